//! Themes: a subfolder, or a word in the list's `theme` column.

use std::collections::BTreeMap;

use madang_engine::{Text, text};
use unicode_normalization::UnicodeNormalization;

/// More would not fit in a line of chat.
const MOST_NAMED: usize = 12;

/// Each theme's name by its [`key`].
#[derive(Clone, Default)]
pub(crate) struct Themes(BTreeMap<String, String>);

/// `K-Pop` and `kpop` are one theme.
pub(crate) fn key(name: &str) -> String {
    let letters = name.nfkc().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// A theme's name as one word of a command.
pub(crate) fn word(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join("-")
}

impl Themes {
    pub(crate) fn of<'a>(names: impl Iterator<Item = &'a String>) -> Self {
        let mut themes = BTreeMap::new();
        for name in names {
            themes.entry(key(name)).or_insert_with(|| name.clone());
        }
        themes.remove("");
        Self(themes)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(String::as_str)
    }

    /// The theme that these words end with. A name may have spaces, and a later one wins.
    pub(crate) fn named_by(&self, words: &[String]) -> Option<&str> {
        let endings = (0..words.len()).map(|from| key(&words[from..].concat()));
        endings
            .filter_map(|key| self.0.get(&key))
            .map(String::as_str)
            .next()
    }

    /// The names, unless there are none.
    pub(crate) fn listed(&self) -> Option<Text> {
        let names = self.names().take(MOST_NAMED).map(Text::literal);
        let more = (self.0.len() > MOST_NAMED).then(|| Text::literal("…"));
        (!self.0.is_empty()).then(|| Text::join(names.chain(more), ", "))
    }

    /// Says that these words name none of them.
    pub(crate) fn refusal(&self, words: &[String]) -> Text {
        let theme = words.join(" ");
        match self.listed() {
            Some(themes) => text!("quiz-no-such-theme", theme = theme, themes = themes),
            None => text!("quiz-no-themes", theme = theme),
        }
    }
}
