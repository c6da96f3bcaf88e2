//! What is told of a title as time passes.

use madang_engine::{Color, Text, text};

use super::answer::{Answers, Guess, Typed, plain_name};
use super::keys::{has_hangul, initial};
use crate::song::Song;

const BLANK: char = '○';

/// Each hint tells all that the one before it did.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hint {
    /// `○○ ○`
    Shape,
    /// `ㅈㅇ ㅂ`, or each word's first letter.
    Initials,
    /// `작ㅇ ㅂ`, or every other letter, and the artist.
    Start,
}

impl Hint {
    pub(super) const ALL: [Self; 3] = [Self::Shape, Self::Initials, Self::Start];

    pub(super) fn of(self, song: &Song) -> Text {
        let [korean, other] = names(song).map(|name| self.mask(&plain_name(name, song)));
        let letters = Text::bilingual(korean, other).color(Color::Yellow);
        // A song may be named after its artist.
        let may_name_artist = || {
            !song.artist.is_empty()
                && Answers::of(song).judge(&Typed::new(&song.artist)) == Guess::Wrong
        };
        match self {
            Self::Start if may_name_artist() => {
                text!("quiz-by", title = letters, artist = &*song.artist)
            }
            _ => letters,
        }
    }

    fn mask(self, name: &str) -> String {
        // No hint may be the whole answer.
        let is_long = name
            .chars()
            .filter(|c| c.is_alphanumeric())
            .nth(1)
            .is_some();
        let has_letters = name.chars().any(char::is_alphanumeric);
        let mut seen = 0;
        let mut in_word = 0;
        let mask = |c: char| {
            if c.is_whitespace() || (has_letters && !c.is_alphanumeric()) {
                in_word *= usize::from(!c.is_whitespace());
                return c;
            }
            seen += 1;
            in_word += 1;
            match (self, initial(c)) {
                (Self::Shape, _) => BLANK,
                (Self::Start, Some(_)) if is_long && seen == 1 => c,
                (_, Some(initial)) => initial,
                (Self::Initials, None) if is_long && in_word == 1 => c,
                (Self::Start, None) if is_long && in_word % 2 == 1 => c,
                _ => BLANK,
            }
        };
        let masked: String = name.chars().map(mask).collect();
        if masked == name {
            Self::Shape.mask(name)
        } else {
            masked
        }
    }
}

/// What Korean readers know a song as, and what the others do: its first name in their own script,
/// or else its title.
pub(super) fn names(song: &Song) -> [&str; 2] {
    let all = || [&song.title].into_iter().chain(&song.answers);
    [true, false].map(|korean| {
        &**all()
            .find(|name| has_hangul(&plain_name(name, song)) == korean)
            .unwrap_or(&song.title)
    })
}

#[cfg(test)]
mod tests {
    use super::Hint;

    #[test]
    fn hints_tell_more_and_more_but_never_all() {
        for (title, hints) in [
            ("작은 별", ["○○ ○", "ㅈㅇ ㅂ", "작ㅇ ㅂ"]),
            ("꽃", ["○", "ㄲ", "ㄲ"]),
            ("Don't Go", ["○○○'○ ○○", "D○○'○ G○", "D○n'○ G○"]),
            ("8282 빨리", ["○○○○ ○○", "8○○○ ㅃㄹ", "8○8○ ㅃㄹ"]),
            ("I", ["○", "○", "○"]),
            ("A B C", ["○ ○ ○", "○ ○ ○", "○ ○ ○"]),
            ("!!!", ["○○○", "○○○", "○○○"]),
        ] {
            assert_eq!(Hint::ALL.map(|hint| hint.mask(title)), hints);
        }
    }
}
