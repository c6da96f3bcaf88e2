//! Whether a line of chat names the song.

use std::ops::Range;

use super::keys::{Key, has_hangul, keys};
use crate::song::Song;

/// In keys. A shorter answer turns up by chance in ordinary talk, and is one slip from many other
/// words.
const DISTINCT: usize = 5;
/// What is in a title's brackets is a name of the song, unless it begins or ends like a remark.
const REMARK_BEGINNINGS: [&str; 6] = ["feat", "ft", "prod", "with", "part", "pt"];
const REMARK_ENDINGS: [&str; 11] = [
    "ver",
    "version",
    "remix",
    "live",
    "inst",
    "ost",
    "mv",
    "remastered",
    "acoustic",
    "mix",
    "edit",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Guess {
    /// Talk, or another song.
    Wrong,
    /// One slip away, or the answer among other words. It would give the song away.
    Close,
    Right,
}

/// A line of chat, ready to be compared with many titles.
pub(super) struct Typed {
    keys: Vec<Key>,
    /// The keys of each word, and where they stand among the line's.
    words: Vec<(Vec<Key>, Range<usize>)>,
}

impl Typed {
    pub(super) fn new(line: &str) -> Self {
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

/// Every accepted name of one song.
pub(super) struct Answers(Vec<Vec<Key>>);

impl Answers {
    pub(super) fn of(song: &Song) -> Self {
        let mut answers = Vec::new();
        for name in [&song.title].into_iter().chain(&song.answers) {
            for form in forms(name) {
                let keys = keys(&form);
                if !keys.is_empty() && !answers.contains(&keys) {
                    answers.push(keys);
                }
            }
        }
        Self(answers)
    }

    pub(super) fn judge(&self, line: &Typed) -> Guess {
        let against = |answer: &Vec<Key>| {
            let is_slip = || answer.len() >= DISTINCT && is_one_slip(answer, &line.keys);
            if same(answer, &line.keys) {
                Guess::Right
            } else if is_slip() || !line.places_of(answer).is_empty() {
                Guess::Close
            } else {
                Guess::Wrong
            }
        };
        self.0.iter().map(against).max().unwrap_or(Guess::Wrong)
    }

    /// Each stretch of keys at which a name of the song stands in the line.
    pub(super) fn places_in(&self, line: &Typed) -> Vec<Range<usize>> {
        self.0.iter().flat_map(|it| line.places_of(it)).collect()
    }
}

/// A title without what follows in brackets.
pub(super) fn bare(name: &str) -> String {
    let mut depth = 0u32;
    let outside = name.chars().filter(|&c| {
        let before = depth;
        match c {
            '(' | '[' | '（' => depth += 1,
            ')' | ']' | '）' => depth = depth.saturating_sub(1),
            _ => {}
        }
        before == 0 && depth == 0
    });
    let bare = outside
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    if bare.is_empty() {
        name.to_owned()
    } else {
        bare
    }
}

/// The ways in which people say one name: `봄날 (Spring Day)` is also `봄날` and `Spring Day`.
fn forms(name: &str) -> Vec<String> {
    let bare = bare(name);
    let is_translation =
        |inside: &&str| has_hangul(inside) != has_hangul(&bare) && !is_remark(inside);
    let inside = name
        .split(['(', '（'])
        .skip(1)
        .filter_map(|rest| rest.split([')', '）']).next())
        .filter(is_translation);
    let mut forms: Vec<_> = [name, &bare]
        .into_iter()
        .chain(inside)
        .map(str::to_owned)
        .collect();
    forms.extend(
        ["the ", "The ", "THE "]
            .iter()
            .filter_map(|article| bare.strip_prefix(article))
            .map(str::to_owned),
    );
    forms.extend([bare.replace('&', "and"), bare.replace(" and ", "&")]);
    forms
}

/// `feat. IU`, `Piano Ver.`, `2018` or `Live 2018`.
fn is_remark(inside: &str) -> bool {
    let inside = inside.to_lowercase();
    let words: Vec<_> = inside
        .split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.chars().all(char::is_numeric))
        .collect();
    words
        .first()
        .is_none_or(|word| REMARK_BEGINNINGS.contains(word))
        || words
            .last()
            .is_some_and(|word| REMARK_ENDINGS.contains(word))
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

#[cfg(test)]
mod tests {
    use super::Guess::{Close, Right, Wrong};
    use super::{Answers, Song, Typed};

    #[test]
    fn an_answer_counts_however_it_is_typed() {
        for (title, line, guess) in [
            ("아리랑", " 아 리 랑!! ", Right),
            ("아리랑", "dkflfkd", Right),
            ("아리랑", "DKFLFKD", Right),
            (
                "아리랑",
                "\u{110B}\u{1161}\u{1105}\u{1175}\u{1105}\u{1161}\u{11BC}",
                Right,
            ),
            ("아리랑", "ㅇㅏㄹㅣㄹㅏㅇ", Right),
            ("아리랑", "아리랄", Close),
            ("아리랑", "dkflfdk", Close),
            ("아리랑", "이거 아리랑 아니야?", Close),
            ("아리랑", "ㅇㄹㄹ", Wrong),
            ("괜찮아", "rhoscksgdk", Right),
            ("없어", "djqtdj", Right),
            ("딸", "Ekf", Right),
            ("딸", "eKF", Right),
            ("딸", "ekf", Wrong),
            ("딸", "달", Wrong),
            ("봄", "봄이 오나 봐", Wrong),
            ("Hello", "ㅗ디ㅣㅐ", Right),
            ("Hello", "ＨＥＬＬＯ", Right),
            ("Für Elise", "fur-elise", Right),
            ("Don’t Stop Me Now", "dont stop me now", Right),
            ("The Scientist", "scientist", Right),
            ("Me & You", "me and you", Right),
            ("봄날 (Spring Day)", "springday", Right),
            ("봄날 (Spring Day)", "qhaskf", Right),
            ("에잇 (Prod. SUGA)", "에잇", Right),
            ("좋은 날 (Live)", "live", Wrong),
            ("너와 함께 (Be With You)", "be with you", Right),
            ("좋은 날 (2018)", "2018", Wrong),
            ("좋은 날 (Official MV)", "official mv", Wrong),
            ("좋은 날 (Piano Version)", "piano version", Wrong),
            ("좋은 날 (with IU)", "with iu", Wrong),
            ("DNA", "dna ㅋㅋ", Close),
            ("꽃", "정답 꽃", Close),
            ("꽃", "정답:꽃", Close),
            ("Song 2", "song 3", Close),
            ("かぜ", "かせ", Wrong),
            ("!!!", "! ! !", Right),
            ("!!!", "???", Wrong),
            ("Go", "", Wrong),
        ] {
            let answers = Answers::of(&Song {
                title: title.to_owned(),
                ..Song::default()
            });
            assert_eq!(
                answers.judge(&Typed::new(line)),
                guess,
                "{line} for {title}"
            );
        }
    }
}
