//! What is done to an owner's file before Fluent's parser sees it.

use super::{Cause, MOST_PLACEABLES, Mistake};

/// The file with spaces for its tabs, and with no indent before a message's own id: Fluent would
/// take that line for more of the message above. Every line keeps its number.
pub(super) fn tidy(source: &str, is_message: impl Fn(&str) -> bool) -> String {
    let mut tidy = String::with_capacity(source.len());
    for line in source.lines() {
        let text = line.trim_start();
        if !entry_id(text).is_some_and(&is_message) {
            for blank in line[..line.len() - text.len()].chars() {
                tidy.push_str(if blank == '\t' { "    " } else { " " });
            }
        }
        tidy.push_str(&text.replace('\t', " "));
        tidy.push('\n');
    }
    tidy
}

/// Refuses what the parser would not survive. It calls itself for each `{` and `(` with no limit of
/// its own, and an overflowing stack cannot be caught. Counting them all needs none of its grammar.
pub(super) fn check_before_parsing(source: &str) -> Result<(), Mistake<'_>> {
    let mut opened = 0;
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if entry_id(line).is_some() {
            opened = 0;
        }
        opened += line.matches(['{', '(']).count();
        let cause = if opened > MOST_PLACEABLES {
            Cause::new(
                format!("한 문구에 `{{`와 `(`는 합쳐서 {MOST_PLACEABLES}개까지 쓸 수 있어요"),
                format!("a message may have at most {MOST_PLACEABLES} of `{{` and `(` together"),
            )
        } else if has_escape_that_panics(line) {
            Cause::new(
                r"`\u` 뒤에는 16진수 네 자리, `\U` 뒤에는 여섯 자리가 와야 해요",
                r"`\u` takes four hexadecimal digits, and `\U` six",
            )
        } else {
            continue;
        };
        return Err(Mistake { at: line, cause });
    }
    Ok(())
}

/// The id of the message or term that begins on this line.
fn entry_id(line: &str) -> Option<&str> {
    let id = line.split_once('=')?.0.trim_end();
    let name = id.strip_prefix('-').unwrap_or(id);
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    (name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.chars().all(is_part)).then_some(id)
}

/// The parser quotes a short escape up to the next byte, which may be in the middle of a character.
fn has_escape_that_panics(line: &str) -> bool {
    [(r"\u", 4), (r"\U", 6)]
        .into_iter()
        .any(|(escape, digits)| {
            line.split(escape).skip(1).any(|rest| {
                let stop = rest.chars().take(digits).find(|c| !c.is_ascii_hexdigit());
                stop.is_some_and(|c| !c.is_ascii())
            })
        })
}
