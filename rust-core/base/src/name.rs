//! Words that players type.

use crate::Language;

/// A word of a command in both languages. Either works for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    /// In English: lower-case ASCII, since buttons carry it in a key.
    pub en: &'static str,
    /// In Korean.
    pub ko: &'static str,
}

impl Name {
    /// `/madang`, under which everything lives that is not a game.
    pub const MADANG: Self = Self::new("madang", "마당");

    /// Both spellings.
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en, ko }
    }

    /// Whether `word` is either spelling, in any case.
    pub fn is(self, word: &str) -> bool {
        word.eq_ignore_ascii_case(self.en) || word == self.ko
    }

    /// The spelling in one language.
    pub fn spelt(self, language: Language) -> &'static str {
        language.pick(self.ko, self.en)
    }
}
