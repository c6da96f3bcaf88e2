//! A title, or an artist's credit, taken apart into names and remarks.
//!
//! `달빛 (Blue Moon) (Feat. 가나) - Radio Edit` has the plain name `달빛`, the translation `Blue Moon`
//! and two remarks.

use super::reading::sounds_alike;
use super::remark::{credit_in, is_remark};
use crate::keys::{normalise, script_of};

const OPENING: [char; 9] = ['(', '[', '{', '【', '〔', '〈', '《', '「', '『'];
const CLOSING: [char; 9] = [')', ']', '}', '】', '〕', '〉', '》', '」', '』'];
/// With their spaces: `Ob-La-Di` and `AC/DC` are one name each.
const DASHES: [&str; 7] = [" - ", " – ", " — ", " ― ", " − ", " / ", " | "];
/// Japanese titles put these round a subtitle or an edition: `青い月 ~Blue Moon~`, `青い月 -Live-`.
const TWINS: [(&str, char); 3] = [("~", '~'), ("〜", '〜'), (" -", '-')];
/// What stands between two artists of one song.
const BETWEEN_ARTISTS: [&str; 8] = [",", ";", "、", " & ", " x ", " X ", "×", " / "];
/// In a credit, though not in a title, it always brings in a guest.
const WITH: [&str; 3] = [" with ", " With ", " WITH "];

pub(super) struct Title {
    /// As it was written, but normalised.
    whole: String,
    /// Without anything in brackets or after a dash. It is empty only if the whole is.
    pub(super) plain: String,
    /// The same in other scripts.
    translations: Vec<String>,
    /// All but the remarks, in order: `I Can't Get No Satisfaction`.
    long: String,
}

/// A stretch of a title.
#[derive(Clone, Copy)]
enum Piece<'a> {
    /// It stands before any dash or credit, and outside all brackets.
    Plain(&'a str),
    Bracketed(&'a str),
    AfterDash(&'a str),
}

impl Title {
    /// `is_artist` knows the song's own artist, whose name is a remark wherever it is added.
    pub(super) fn parse(written: &str, is_artist: impl Fn(&str) -> bool) -> Self {
        let whole = normalise(written);
        let pieces = pieces(without_artist(&whole, &is_artist));
        let mut plain = plain_part(&pieces);
        let mut translations = Vec::new();
        let mut long = Vec::new();
        for piece in pieces {
            let added = match piece {
                Piece::Plain(text) => {
                    long.push(text.to_owned());
                    continue;
                }
                Piece::Bracketed(added) | Piece::AfterDash(added) => added,
            };
            let name = plain_part(&self::pieces(added));
            // In `(가나 feat. 다라)` both are singers.
            let is_credit = outer_credit(added).is_some();
            // 라디오 (Radio) is no radio edit.
            let is_reading = sounds_alike(&plain, &name);
            let is_by = is_artist(&name) && !is_artist(&plain);
            if !is_reading && (is_remark(&name) || is_credit || is_by) {
                continue;
            }
            if plain.is_empty() {
                plain.clone_from(&name);
            } else if script_of(&name) != script_of(&plain) {
                translations.push(name.clone());
            }
            long.push(name);
        }
        if plain.is_empty() {
            plain.clone_from(&whole);
        }
        Self {
            whole,
            plain,
            translations,
            long: long.join(" "),
        }
    }

    /// Each way to say it.
    pub(super) fn names(&self) -> Vec<String> {
        let mut names = vec![self.plain.clone()];
        // Marks are not typed, so all that `?! (feat. 가나)` would ask for is its remark.
        if self.plain.contains(char::is_alphanumeric) {
            names.extend([self.long.clone(), self.whole.clone()]);
        }
        for translation in &self.translations {
            names.push(translation.clone());
            names.push(format!("{} {translation}", self.plain));
            names.push(format!("{translation} {}", self.plain));
        }
        names
    }
}

/// Each way to name the artists of a credit, together or one alone. A guest is not one of them.
pub(super) fn names_in_credit(written: &str) -> Vec<String> {
    let whole = normalise(written);
    let leads = split(&whole, &WITH)[0];
    let leads = &leads[..outer_credit(leads).unwrap_or(leads.len())];
    let parse = |name| Title::parse(name, |_| false);
    let artists: Vec<_> = split(leads, &BETWEEN_ARTISTS)
        .into_iter()
        .map(parse)
        .collect();

    let mut names = parse(leads).names();
    let translated = artists.iter().map(|artist| {
        artist
            .translations
            .first()
            .unwrap_or(&artist.plain)
            .as_str()
    });
    names.push(translated.collect::<Vec<_>>().join(" & "));
    names.extend(artists.iter().flat_map(Title::names));
    names.push(whole);
    names
}

/// A video's title often begins with its artist and a dash.
fn without_artist(title: &str, is_artist: impl Fn(&str) -> bool) -> &str {
    let [first, second, ..] = split(title, &DASHES)[..] else {
        return title;
    };
    let plain = |text| plain_part(&pieces(text));
    if !is_artist(&plain(first)) || is_remark(&plain(second)) {
        return title;
    }
    let rest = &title[first.len()..];
    let after_dash = DASHES.iter().find_map(|dash| rest.strip_prefix(dash));
    after_dash.unwrap_or(rest)
}

/// Credits outside brackets, and remarks after a dash, are left out.
fn pieces(title: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    for (index, part) in split(title, &DASHES).into_iter().enumerate() {
        // Brackets after a credit are the guest's: `달빛 feat. 가나 (GANA)`.
        let part = part[..outer_credit(part).unwrap_or(part.len())].trim_end();
        let (part, twinned) = split_twins(part);
        let mut own: Vec<_> = stretches(part).into_iter().map(|(_, it)| it).collect();
        if index > 0 {
            // So are those in a remark: `달빛 - 가나 (GANA) Remix`.
            if is_remark(&plain_part(&own)) {
                continue;
            }
            pieces.push(Piece::AfterDash(part));
            own.retain(|piece| matches!(piece, Piece::Bracketed(_)));
        }
        pieces.extend(own);
        pieces.extend(twinned.map(Piece::Bracketed));
    }
    pieces
}

fn plain_part(pieces: &[Piece<'_>]) -> String {
    let mut words = Vec::new();
    for piece in pieces {
        if let Piece::Plain(text) = piece {
            words.extend(text.split_whitespace());
        }
    }
    words.join(" ")
}

fn split_twins(text: &str) -> (&str, Option<&str>) {
    for (opening, closing) in TWINS {
        if let Some(unclosed) = text.strip_suffix(closing)
            && let Some((before, inside)) = unclosed.split_once(opening)
            && [before, inside].iter().all(|it| script_of(it).is_some())
        {
            return (before, Some(inside));
        }
    }
    (text, None)
}

/// What is outside brackets and what is in each outermost pair, with the byte at which it begins.
/// A bracket that is never closed runs to the end, as in a title that was cut short.
fn stretches(text: &str) -> Vec<(usize, Piece<'_>)> {
    let mut stretches = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    for (at, c) in text.char_indices() {
        if OPENING.contains(&c) {
            depth += 1;
            if depth == 1 {
                stretches.push((start, Piece::Plain(&text[start..at])));
                start = at + c.len_utf8();
            }
        } else if CLOSING.contains(&c) && depth > 0 {
            depth -= 1;
            if depth == 0 {
                stretches.push((start, Piece::Bracketed(&text[start..at])));
                start = at + c.len_utf8();
            }
        }
    }
    let rest = match depth {
        0 => Piece::Plain(&text[start..]),
        _ => Piece::Bracketed(&text[start..]),
    };
    stretches.push((start, rest));
    stretches
}

/// Splits at the separators that stand outside brackets. There is always a first part.
fn split<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (offset, piece) in stretches(text) {
        let Piece::Plain(outside) = piece else {
            continue;
        };
        for (at, _) in outside.char_indices() {
            let separator = separators.iter().find(|it| outside[at..].starts_with(**it));
            if let Some(separator) = separator
                && offset + at >= start
            {
                parts.push(&text[start..offset + at]);
                start = offset + at + separator.len();
            }
        }
    }
    parts.push(&text[start..]);
    parts
}

/// Where the first credit outside brackets begins. None opens a title: `Ft. Worth Blues`.
fn outer_credit(text: &str) -> Option<usize> {
    stretches(text).into_iter().find_map(|(offset, piece)| {
        let Piece::Plain(outside) = piece else {
            return None;
        };
        let at = offset + credit_in(outside)?;
        (at > 0).then_some(at)
    })
}
