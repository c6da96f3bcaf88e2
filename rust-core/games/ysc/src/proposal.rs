//! Reading `[제안] 유재석` and `[suggest] Einstein`, however a keyboard happens to write them.

use unicode_normalization::UnicodeNormalization;

const TAGS: [&str; 2] = ["제안", "suggest"];
const OPENING: [char; 4] = ['[', '［', '【', '〔'];
const CLOSING: [char; 4] = [']', '］', '】', '〕'];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// What follows the tag, if `line` is a proposal.
pub(super) fn read(line: &str) -> Option<&str> {
    let (tag, rest) = line
        .trim_start()
        .strip_prefix(OPENING)?
        .split_once(CLOSING)?;
    let tag: String = tag
        .nfkc()
        .filter(|c| !c.is_whitespace())
        .flat_map(char::to_lowercase)
        .collect();
    let rest = rest.strip_prefix(": ").unwrap_or(rest);
    TAGS.contains(&tag.as_str()).then(|| unquoted(rest))
}

pub(super) fn unquoted(typed: &str) -> &str {
    let typed = typed.trim();
    QUOTES
        .iter()
        .find_map(|&(open, close)| typed.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(typed)
}
