//! A secret word, and finding it in a line of chat.

use std::ops::Range;
use std::sync::Arc;

use madang_engine::{Color, Secret, Text, is_blank, text};
use unicode_normalization::UnicodeNormalization;

/// In characters. A boss bar cannot show more.
pub(super) const LONGEST: usize = 40;

/// The same whatever it hides, so that it tells nothing of the word's length.
const MASK: &str = "■■■";

/// Its Korean form, its English form and its aliases, in that order. One that a player proposed has
/// only the first.
#[derive(Clone, Debug)]
pub(super) struct Word(Secret<Arc<[String]>>);

/// A character that counts when words are compared.
struct Letter {
    folded: char,
    bytes: Range<usize>,
    /// Whether it begins a word: it follows a space, a mark, or a letter of another script.
    first: bool,
    /// Whether a space or a mark stands before it.
    after_gap: bool,
}

impl Word {
    /// # Errors
    /// The refusal for a word that shows nothing or is too long.
    pub(super) fn new(typed: &str) -> Result<Self, Text> {
        Ok(Self(Secret::new([tidy(typed)?].into())))
    }

    /// # Errors
    /// As for [`Self::new`], of any of the names.
    pub(super) fn with_names(korean: &str, english: &str, aliases: &[&str]) -> Result<Self, Text> {
        if korean == english && aliases.is_empty() {
            return Self::new(korean);
        }
        let names = [korean, english].into_iter().chain(aliases.iter().copied());
        Ok(Self(Secret::new(
            names.map(tidy).collect::<Result<_, _>>()?,
        )))
    }

    /// Its first name.
    pub(super) fn as_str(&self) -> &str {
        &self.0.expose()[0]
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.expose().iter().map(String::as_str)
    }

    pub(super) fn shares_a_name_with(&self, other: &Self) -> bool {
        let theirs: Vec<_> = other.names().map(fold).collect();
        self.names().any(|name| theirs.contains(&fold(name)))
    }

    /// In each reader's language.
    pub(super) fn plain_text(&self) -> Text {
        match &self.0.expose()[..] {
            [korean, english, ..] => Text::bilingual(korean, english),
            _ => Text::literal(self.as_str()),
        }
    }

    /// As it stands in a sentence.
    pub(super) fn text(&self) -> Text {
        self.plain_text().color(Color::Gold)
    }

    /// With all its names in a tooltip, for those who must judge an answer.
    pub(super) fn text_with_aliases(&self) -> Text {
        match self.names().count() {
            1 => self.text(),
            _ => self
                .text()
                .hover(Text::join(self.names().map(Text::literal), ", ")),
        }
    }

    /// Whether it could run off the screen as a title, in either language.
    pub(super) fn is_longer_than(&self, characters: usize) -> bool {
        self.names()
            .take(2)
            .any(|name| name.chars().count() > characters)
    }

    pub(super) fn is_in(&self, line: &str) -> bool {
        let line: String = line.nfc().collect();
        self.names().any(|name| !find(name, &line).is_empty())
    }

    pub(super) fn masked_in(&self, line: &str) -> String {
        let mut masked: String = line.nfc().collect();
        let mut found: Vec<_> = self.names().flat_map(|name| find(name, &masked)).collect();
        if found.is_empty() {
            return line.to_owned();
        }
        // Names that overlap, as 산타 does 산타클로스, share one mask.
        found.sort_by_key(|bytes| bytes.start);
        found.dedup_by(|later, earlier| {
            let overlaps = later.start < earlier.end;
            if overlaps {
                earlier.end = earlier.end.max(later.end);
            }
            overlaps
        });
        for bytes in found.into_iter().rev() {
            masked.replace_range(bytes, MASK);
        }
        masked
    }
}

fn tidy(typed: &str) -> Result<String, Text> {
    let parts: Vec<_> = typed
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|part| !part.is_empty())
        .collect();
    let name: String = parts.join(" ").nfc().collect();
    if name.chars().all(is_blank) {
        return Err(text!("ysc-word-empty"));
    }
    if name.chars().count() > LONGEST {
        return Err(text!("ysc-word-too-long", most = LONGEST));
    }
    Ok(name)
}

/// What is left of a name without its case, spacing and punctuation.
pub(super) fn fold(name: &str) -> String {
    let name: String = name.nfc().collect();
    let letters = letters(&name, what_counts_in(&name));
    letters.iter().map(|letter| letter.folded).collect()
}

/// A name such as `?!` has nothing but marks to go by.
fn what_counts_in(name: &str) -> fn(char) -> bool {
    if name.chars().any(is_letter) {
        is_letter
    } else {
        |c| !is_blank(c)
    }
}

/// Where a name stands in `line`, whatever its case, spacing and punctuation there.
fn find(name: &str, line: &str) -> Vec<Range<usize>> {
    let counts = what_counts_in(name);
    let word = letters(name, counts);
    let line = letters(line, counts);
    let whole_only = is_one_syllable(&word);
    let mut found: Vec<Range<usize>> = Vec::new();
    for (start, window) in line.windows(word.len().max(1)).enumerate() {
        let pairs = || window.iter().zip(&word);
        let begins_a_word = window[0].first;
        let ends_a_word = line.get(start + word.len()).is_none_or(|next| next.first);
        // 사과 is in "사 과", but not in "회사 과장".
        let spaced_anew = pairs()
            .skip(1)
            .any(|(seen, own)| seen.after_gap && !own.after_gap);
        let fits = if whole_only {
            begins_a_word && ends_a_word
        } else {
            begins_a_word || !spaced_anew
        };
        let bytes = window[0].bytes.start..window[window.len() - 1].bytes.end;
        if fits
            && !word.is_empty()
            && pairs().all(|(seen, own)| seen.folded == own.folded)
            && found.last().is_none_or(|last| last.end <= bytes.start)
        {
            found.push(bytes);
        }
    }
    found
}

/// To Unicode the Hangul fillers are letters, though they show nothing.
fn is_letter(c: char) -> bool {
    c.is_alphanumeric() && !is_blank(c)
}

fn letters(text: &str, counts: fn(char) -> bool) -> Vec<Letter> {
    let mut letters: Vec<Letter> = Vec::new();
    for (start, c) in text.char_indices().filter(|&(_, c)| counts(c)) {
        let folded = std::iter::once(c)
            .nfkc()
            .flat_map(char::to_lowercase)
            .next()
            .unwrap_or(c);
        let after_gap = letters.last().is_none_or(|last| last.bytes.end < start);
        let first = after_gap
            || letters
                .last()
                .is_some_and(|last| script(last.folded) != script(folded));
        letters.push(Letter {
            folded,
            bytes: start..start + c.len_utf8(),
            first,
            after_gap,
        });
    }
    letters
}

/// Enough to see where `cat` ends in `cat이야`, and `소` in `소ㅋㅋ`.
fn script(c: char) -> (bool, bool) {
    (c.is_ascii(), ('가'..='힣').contains(&c))
}

/// 소 is in 소리 and cat in education, so such a word counts only when it stands alone.
fn is_one_syllable(word: &[Letter]) -> bool {
    let text: String = word.iter().map(|letter| letter.folded).collect();
    if !text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return word.len() == 1;
    }
    let sounded = text
        .strip_suffix('e')
        .filter(|rest| !rest.ends_with('l') || rest.len() < 4)
        .unwrap_or(&text);
    sounded
        .split(|c| !"aeiouy".contains(c))
        .filter(|vowels| !vowels.is_empty())
        .count()
        <= 1
}

#[cfg(test)]
mod tests {
    use super::Word;

    #[test]
    fn a_word_is_masked_however_it_is_written() {
        for (word, line, masked) in [
            ("유재석", "유재석이 유 재 석 맞아?", "■■■이 ■■■ 맞아?"),
            ("사과", "\u{1109}\u{1161}\u{1100}\u{116A}?", "■■■?"),
            ("사과", "회사 과장", "회사 과장"),
            ("아이언 맨", "난아이언 맨, 넌 아이언맨", "난■■■, 넌 ■■■"),
            ("Iron Man", "IRON-MAN, ｉｒｏｎｍａｎ", "■■■, ■■■"),
            ("apple", "pineapples", "pine■■■s"),
            ("소", "소리 내는 소ㅋㅋ, 미소", "소리 내는 ■■■ㅋㅋ, 미소"),
            ("cat", "education: a Cat이야", "education: a ■■■이야"),
            ("cake", "pancakes and cake", "pancakes and ■■■"),
            ("사\u{3164}과", "사과 맞아", "■■■ 맞아"),
            ("사과", "사\u{3164}과\u{200B}", "■■■\u{200B}"),
            ("❤\u{FE0F}", "I ❤ it", "I ■■■ it"),
            ("하하", "하하하", "■■■하"),
            ("?!", "what?! no!", "what■■■ no!"),
        ] {
            let word = Word::new(word).unwrap();
            assert_eq!(word.masked_in(line), masked);
            assert_eq!(word.is_in(line), line != masked, "{line}");
        }
    }

    #[test]
    fn a_word_must_show_something() {
        for blank in [
            "\u{200B}",
            "\u{3164}",
            "\u{115F}\u{1160}",
            "\u{FFA0} \u{2060}",
            "\u{2800}",
            "\u{AD}",
            "\u{FE0F}\u{E0041}",
            "\u{301}",
            "\u{202E}",
            "§",
        ] {
            assert!(Word::new(blank).is_err(), "{blank:?}");
        }
        for word in ["👩\u{200D}🚀", "?", "ㅋ", "⠁"] {
            assert_eq!(Word::new(word).unwrap().as_str(), word);
        }
    }

    #[test]
    fn every_name_of_a_word_is_masked() {
        let word = Word::with_names("산타클로스", "Santa Claus", &["산타", "Santa"]).unwrap();
        let line = "산타클로스, 산타랑 SANTA claus? santa!";
        assert_eq!(word.masked_in(line), "■■■, ■■■랑 ■■■? ■■■!");
    }

    #[test]
    fn debug_output_does_not_show_it() {
        assert_eq!(
            format!("{:?}", Word::new("유재석").unwrap()),
            "Word(Secret)"
        );
    }
}
