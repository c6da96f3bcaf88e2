//! Text that Discord shows as it is.

/// Keeps a name such as `_Steve_` from being read as Markdown, a link or a mention.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii_punctuation() {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
