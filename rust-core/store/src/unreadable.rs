//! What is stored but cannot be used. It is left where it is, holds nothing else up, and is made
//! known: once in the log, and to whoever asks for the list.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fmt, fs, io};

use parking_lot::Mutex;

/// Of each sort of item. A table of a million bad rows should not fill the log.
const MOST_LOGGED: usize = 20;

/// A sort of stored thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    /// A row of `madang_debts` or `madang_mutes`.
    Debt,
    /// A row of `madang_links`.
    Link,
    /// A row of `madang_rooms`.
    Room,
    /// A row of `madang_records`.
    Record,
    /// A row of any other table.
    Row,
    /// A write that never reached the database.
    Write,
}

/// The items that could not be read, each by its key.
#[derive(Default)]
pub struct Unreadable(Mutex<BTreeMap<Item, BTreeSet<String>>>);

impl Unreadable {
    /// Adds one.
    pub fn note(&self, item: Item, key: &str) {
        let mut all = self.0.lock();
        let keys = all.entry(item).or_default();
        let is_news = keys.insert(key.to_owned()) && keys.len() <= MOST_LOGGED;
        drop(all);
        if is_news {
            tracing::warn!(
                "Cannot use {item} ({key}): it is damaged, or from a newer Madang. It is kept as \
                 it is. Type /madang doctor for what to do."
            );
        }
    }

    /// Every sort that has any, with their keys.
    pub fn list(&self) -> Vec<(Item, Vec<String>)> {
        let all = self.0.lock();
        all.iter()
            .filter(|(_, keys)| !keys.is_empty())
            .map(|(&item, keys)| (item, keys.iter().cloned().collect()))
            .collect()
    }

    /// Takes one off the list, since it has been read, replaced or removed.
    pub(crate) fn clear(&self, item: Item, key: &str) {
        if let Some(keys) = self.0.lock().get_mut(&item) {
            keys.remove(key);
        }
    }

    /// Takes the outcome of reading every item of one sort.
    pub(crate) fn replace(&self, item: Item, found: &BTreeSet<String>) {
        if let Some(keys) = self.0.lock().get_mut(&item) {
            keys.retain(|key| found.contains(key));
        }
        for key in found {
            self.note(item, key);
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Debt => "the record of a deafen or mute in madang_debts or madang_mutes",
            Self::Link => "a link in madang_links",
            Self::Room => "a saved game in madang_rooms",
            Self::Record => "a record in madang_records",
            Self::Row => "a row of the database",
            Self::Write => "a write that was waiting",
        })
    }
}

/// Renames a damaged file so that it overwrites no other, and returns its new name.
pub fn set_aside(path: &Path) -> io::Result<String> {
    let mut kept = path.with_added_extension("broken");
    while kept.exists() {
        kept.add_extension("broken");
    }
    fs::rename(path, &kept)?;
    Ok(kept.display().to_string())
}
