//! Whether a line of chat names the song.

mod phonics;
mod reading;
mod remark;
#[cfg(test)]
mod tests;
mod title;

pub(crate) use remark::is_remark;

use std::collections::BTreeSet;
use std::ops::Range;

use self::reading::{Sounds, Spelling};
use self::title::{Title, names_in_credit};
use super::keys::{Key, keys, normalise};
use crate::song::Song;

/// In keys. A shorter answer turns up by chance in ordinary talk, and is one slip from many other
/// words.
const DISTINCT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Guess {
    /// Talk, or another song.
    Wrong,
    /// One slip away, read in Hangul, or among other words. It would give the song away.
    Close,
    Right,
}

/// A line of chat, ready to be compared with many titles.
pub(super) struct Typed {
    keys: Vec<Key>,
    /// The keys of each word, and where they stand among the line's.
    words: Vec<(Vec<Key>, Range<usize>)>,
    sounds: Sounds,
}

impl Typed {
    pub(super) fn new(line: &str) -> Self {
        let line = &normalise(line);
        let mut words = Vec::new();
        let boundaries: [fn(char) -> bool; 2] = [char::is_whitespace, |c| !c.is_alphanumeric()];
        for is_boundary in boundaries {
            let mut start = 0;
            for word in line.split(is_boundary).filter(|word| !word.is_empty()) {
                let keys = keys(word);
                // Marks that stand alone are not among the line's keys.
                let has_letters = word.chars().any(char::is_alphanumeric);
                let end = start + if has_letters { keys.len() } else { 0 };
                words.push((keys, start..end));
                start = end;
            }
        }
        Self {
            keys: keys(line),
            words,
            sounds: Sounds::of(line),
        }
    }

    /// Each stretch of keys at which `answer` stands in the line.
    fn places_of(&self, answer: &[Key]) -> Vec<Range<usize>> {
        if answer.len() < DISTINCT {
            let words = self.words.iter().filter(|(word, _)| same(answer, word));
            return words.map(|(_, place)| place.clone()).collect();
        }
        let windows = self.keys.windows(answer.len()).enumerate();
        windows
            .filter(|(_, window)| same(answer, window))
            .map(|(start, _)| start..start + answer.len())
            .collect()
    }
}

/// Every accepted name of one song, or of its artist.
pub(super) struct Answers {
    names: Vec<Vec<Key>>,
    /// Those that can be read in Hangul.
    spellings: Vec<Spelling>,
}

impl Answers {
    pub(super) fn of(song: &Song) -> Self {
        let artist = Self::of_artist(&song.artist);
        let written = [&song.title].into_iter().chain(&song.answers);
        Self::new(written.flat_map(|it| artist.parse_title(it).names()))
    }

    /// For a credit such as `A & B (비) feat. C`: all its artists, or any one, but not the guest.
    /// Nothing matches an empty credit.
    pub(super) fn of_artist(credit: &str) -> Self {
        Self::new(names_in_credit(credit))
    }

    fn new(names: impl IntoIterator<Item = String>) -> Self {
        let mut answers = Self {
            names: Vec::new(),
            spellings: Vec::new(),
        };
        let names: BTreeSet<_> = names.into_iter().collect();
        let forms: BTreeSet<_> = names.iter().flat_map(|name| forms(name)).collect();
        for form in forms {
            let keys = keys(&form);
            if !keys.is_empty() && !answers.names.contains(&keys) {
                answers.names.push(keys);
                answers.spellings.extend(Spelling::of(&form));
            }
        }
        answers
    }

    /// Parses the title of a song by this artist.
    fn parse_title(&self, written: &str) -> Title {
        Title::parse(written, |name| self.has(&keys(name)))
    }

    fn has(&self, typed: &[Key]) -> bool {
        self.names.iter().any(|name| same(name, typed))
    }

    pub(super) fn judge(&self, line: &Typed) -> Guess {
        let is_slip = |name: &Vec<Key>| name.len() >= DISTINCT && is_one_slip(name, &line.keys);
        if self.has(&line.keys) {
            Guess::Right
        } else if self.names.iter().any(is_slip) || !self.places_in(line).is_empty() {
            Guess::Close
        } else {
            Guess::Wrong
        }
    }

    /// Each stretch of keys at which a name stands in the line, as it is written or as it is read.
    pub(super) fn places_in(&self, line: &Typed) -> Vec<Range<usize>> {
        let written = self.names.iter().flat_map(|name| line.places_of(name));
        let read = self
            .spellings
            .iter()
            .flat_map(|it| it.places_in(&line.sounds));
        written.chain(read).collect()
    }
}

/// One of a song's names without anything in brackets, after a dash or in a credit.
pub(super) fn plain_name(written: &str, song: &Song) -> String {
    Answers::of_artist(&song.artist).parse_title(written).plain
}

/// A name with and without its `The`, and with `&` for `and` or the other way round.
fn forms(name: &str) -> Vec<String> {
    let spaced = name.replace('&', " & ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    let is_article = words.len() > 1 && words[0].eq_ignore_ascii_case("the");
    let mut forms = Vec::new();
    for words in [&words[..], &words[usize::from(is_article)..]] {
        forms.push(words.join(" "));
        for and in ["and", "&"] {
            let mut words = words.to_vec();
            // At either end it joins nothing: `And July` is not `July`.
            if let [_, between @ .., _] = &mut words[..] {
                for word in between {
                    if *word == "&" || word.eq_ignore_ascii_case("and") {
                        *word = and;
                    }
                }
            }
            forms.push(words.join(" "));
        }
    }
    forms
}

fn same(answer: &[Key], typed: &[Key]) -> bool {
    answer.len() == typed.len()
        && answer
            .iter()
            .zip(typed)
            .all(|(key, &typed)| key.accepts(typed))
}

/// One key is wrong, missing or extra, or two are swapped.
fn is_one_slip(answer: &[Key], typed: &[Key]) -> bool {
    let agreed = answer
        .iter()
        .zip(typed)
        .take_while(|(key, typed)| key.accepts(**typed))
        .count();
    let answer = &answer[agreed..];
    let typed = &typed[agreed..];
    let goes_on = |(ours, theirs)| {
        answer
            .get(ours..)
            .zip(typed.get(theirs..))
            .is_some_and(|(a, b)| same(a, b))
    };
    let is_swap =
        matches!((answer, typed), ([a, b, ..], [c, d, ..]) if a.accepts(*d) && b.accepts(*c));
    [(1, 1), (1, 0), (0, 1)].into_iter().any(goes_on) || (is_swap && goes_on((2, 2)))
}
