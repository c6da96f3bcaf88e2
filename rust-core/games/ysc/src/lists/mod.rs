//! The words that can be drawn: the built-in topics, and the owner's lists in `words/*.csv`.

mod deck;
mod file;
#[cfg(test)]
mod tests;
mod topic;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use madang_engine::{Content, ContentFile, Text, text};
use unicode_normalization::UnicodeNormalization;

pub(crate) use self::deck::Deck;
pub(crate) use self::topic::{TOPICS, Topic};
use crate::word::{Word, fold};

/// In all of the owner's files together.
const MOST_WORDS: usize = 10_000;

pub(crate) static CONTENT: Content = Content {
    folder: "words",
    extension: "csv",
    example: include_str!("example.csv"),
    read: |files| Ok(Arc::new(Lists::read(files)?)),
};

/// A list for each of the [`TOPICS`].
static BUILT_IN: LazyLock<Vec<List>> = LazyLock::new(|| {
    let read = |topic: &Topic| {
        let words = file::read(topic.file, MOST_WORDS).ok();
        List::new(topic.word.en, words.expect("a built-in list is sound"))
    };
    TOPICS.iter().map(read).collect()
});

/// The owner's lists. None is empty.
pub(crate) struct Lists(Vec<List>);

struct List {
    name: String,
    words: Vec<Word>,
    /// The index of the word that has each name, [folded](fold).
    by_name: HashMap<String, usize>,
}

impl List {
    /// A word that is listed twice counts once.
    fn new(name: &str, listed: Vec<Word>) -> Self {
        let mut words: Vec<Word> = Vec::new();
        let mut by_name = HashMap::new();
        for word in listed {
            let earlier = by_name.get(&fold(word.as_str()));
            if earlier.is_some_and(|&index: &usize| words[index].as_str() == word.as_str()) {
                continue;
            }
            for name in word.names() {
                by_name.insert(fold(name), words.len());
            }
            words.push(word);
        }
        Self {
            name: name.nfc().collect(),
            words,
            by_name,
        }
    }
}

impl Lists {
    fn read(files: &[ContentFile]) -> Result<Self, Text> {
        let mut lists = Vec::new();
        let mut left = MOST_WORDS;
        for ContentFile { name, text } in files {
            let words = file::read(text, left).map_err(|mistake| {
                text!(
                    "ysc-list-mistake",
                    file = name.as_str(),
                    line = mistake.line,
                    cause = mistake.cause
                )
            })?;
            left -= words.len();
            if !words.is_empty() {
                let stem = Path::new(name).file_stem().unwrap_or_default();
                lists.push(List::new(&stem.to_string_lossy(), words));
            }
        }
        Ok(Self(lists))
    }

    /// A word that was typed, with the other names that any list gives it.
    pub(crate) fn look_up<'a>(&'a self, word: &'a Word) -> &'a Word {
        let name = fold(word.as_str());
        let mut lists = self.0.iter().chain(BUILT_IN.iter());
        lists
            .find_map(|list| Some(&list.words[*list.by_name.get(&name)?]))
            .unwrap_or(word)
    }
}
