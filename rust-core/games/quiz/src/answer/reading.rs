//! English titles as Koreans write them in Hangul: 하입보이 for `Hype Boy`.
//!
//! English spelling does not say how a word sounds, so each group of letters may be read in any way
//! that it ever is. That is loose enough to hide a line by, and too loose to give points for.

use std::collections::BTreeSet;
use std::ops::Range;

use super::phonics::{group_at, name_of, sounds_of, ways_to_read};
use crate::keys::{has_hangul, keys};

/// In sounds. A shorter reading must end where a word does; a longer one may have a particle.
const DISTINCT: usize = 6;
/// In sounds. A shorter reading must be the whole line, or every 이거 would be `Ego`.
const SHORTEST_WORD: usize = 4;

/// A line of chat as sounds.
pub(super) struct Sounds {
    sounds: Vec<char>,
    /// For each place between two sounds, and at both ends.
    gaps: Vec<Gap>,
    /// The places at which words begin.
    starts: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Gap {
    /// How many of the line's keys come before it.
    keys: usize,
    ends_syllable: bool,
    ends_word: bool,
}

impl Sounds {
    /// A line without Hangul has none.
    pub(super) fn of(line: &str) -> Self {
        let mut gap = Gap {
            keys: 0,
            ends_syllable: true,
            ends_word: true,
        };
        let mut heard = Self {
            sounds: Vec::new(),
            gaps: vec![gap],
            starts: Vec::new(),
        };
        if !has_hangul(line) {
            return heard;
        }
        for c in line.chars() {
            let text = c.to_string();
            // ㅋㅋ is laughter, and no part of a word.
            let is_spoken = c.is_alphanumeric() && !('ㄱ'..='ㅣ').contains(&c);
            if c.is_alphanumeric() {
                gap.keys += keys(&text).len();
            }
            if is_spoken {
                heard.add_syllable(&sounds_of(&text), gap.keys);
            } else {
                heard.last_gap().ends_word = true;
            }
        }
        heard.last_gap().ends_word = true;
        heard
    }

    fn add_syllable(&mut self, sounds: &[char], keys: usize) {
        for &sound in sounds {
            if self.last_gap().ends_word {
                self.starts.push(self.sounds.len());
            } else if self.sounds.last() == Some(&sound) {
                continue;
            }
            self.sounds.push(sound);
            self.gaps.push(Gap {
                keys,
                ends_syllable: false,
                ends_word: false,
            });
        }
        self.last_gap().ends_syllable = true;
    }

    fn last_gap(&mut self) -> &mut Gap {
        self.gaps.last_mut().expect("a line begins with a gap")
    }

    /// How far a match has come once it has also had `expected`, if that is what comes next. A
    /// doubled sound may be written once.
    fn after(&self, matched: Range<usize>, expected: impl Iterator<Item = char>) -> Option<usize> {
        let mut end = matched.end;
        for sound in expected {
            if self.sounds.get(end) == Some(&sound) {
                end += 1;
            } else if end == matched.start || self.sounds[end - 1] != sound {
                return None;
            }
        }
        Some(end)
    }
}

/// A name with Latin letters in it.
#[derive(PartialEq, Eq)]
pub(super) struct Spelling {
    letters: Vec<char>,
    /// Whether it may be read letter by letter, as `DNA` is.
    is_capitals: bool,
}

impl Spelling {
    pub(super) fn of(name: &str) -> Option<Self> {
        let letters = sounds_of(name);
        letters
            .iter()
            .any(char::is_ascii_alphanumeric)
            .then(|| Self {
                letters,
                is_capitals: !name.contains(char::is_lowercase),
            })
    }

    /// Each stretch of the line's keys that reads this name.
    pub(super) fn places_in(&self, line: &Sounds) -> Vec<Range<usize>> {
        let stands_apart = |read: &Range<usize>| match read.len() {
            DISTINCT.. => line.gaps[read.end].ends_syllable,
            SHORTEST_WORD.. => line.gaps[read.end].ends_word,
            length => length == line.sounds.len(),
        };
        let readings = self.readings_in(line).into_iter().filter(stands_apart);
        readings
            .map(|read| line.gaps[read.start].keys..line.gaps[read.end].keys)
            .collect()
    }

    /// Each stretch of sounds that reads it from the beginning of a word.
    fn readings_in(&self, line: &Sounds) -> Vec<Range<usize>> {
        let mut readings = Vec::new();
        // How many letters have been read, and how many sounds. Taking the least first means that
        // no pair comes up twice.
        let mut open = BTreeSet::new();
        for &start in &line.starts {
            open.insert((0, start));
            while let Some((read, end)) = open.pop_first() {
                let Some(&letter) = self.letters.get(read) else {
                    readings.push(start..end);
                    continue;
                };
                if let Some(end) = line.after(start..end, [letter].into_iter()) {
                    open.insert((read + 1, end));
                }
                let name = if self.is_capitals {
                    name_of(letter)
                } else {
                    &[]
                };
                let group = group_at(&self.letters[read..]);
                for (length, ways) in [(1, ways_to_read(letter)), (1, name), group] {
                    for way in ways {
                        if let Some(end) = line.after(start..end, way.chars()) {
                            open.insert((read + length, end));
                        }
                    }
                }
            }
        }
        readings
    }
}

/// Whether one of two names is the other's reading.
pub(super) fn sounds_alike(a: &str, b: &str) -> bool {
    [(a, b), (b, a)].into_iter().any(|(spelt, read)| {
        if has_hangul(spelt) || !has_hangul(read) {
            return false;
        }
        let read = Sounds::of(read);
        let whole = 0..read.sounds.len();
        Spelling::of(spelt).is_some_and(|it| it.readings_in(&read).contains(&whole))
    })
}
