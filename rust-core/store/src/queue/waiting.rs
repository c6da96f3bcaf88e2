//! The changes that the database does not have yet, and how far the journal has followed them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use madang_base::PlayerId;

use crate::Change;
use crate::journal::Entry;

#[derive(Default)]
pub(super) struct Waiting {
    /// The latest change of each key.
    latest: BTreeMap<String, Entry>,
    /// Those of them that are still to be tried, by sequence.
    order: BTreeMap<i64, Arc<Change>>,
    /// The keys whose row in the journal is out of date.
    unjournaled: BTreeSet<String>,
    last_sequence: i64,
    /// The journal has had its try at every change up to this one. Only those may go to the
    /// database, or a crash could leave an older change in the journal to be made over a newer.
    released: i64,
}

/// What would bring the journal up to date.
#[derive(Default)]
pub(super) struct JournalUpdate {
    pub(super) entries: Vec<Entry>,
    pub(super) removed: Vec<String>,
    pub(super) last_sequence: i64,
    /// Nothing is left that the journal should hold.
    pub(super) is_all_applied: bool,
}

impl Waiting {
    /// With what the journal holds, oldest first.
    pub(super) fn restored(entries: Vec<Entry>) -> Self {
        let mut waiting = Self::default();
        for entry in entries {
            // A number that a damaged row shares with another must not hide either of them.
            let sequence = entry.sequence.clamp(0, i64::MAX / 2);
            waiting.last_sequence = sequence.max(waiting.last_sequence + 1);
            waiting.insert(entry.change.key(), entry.change);
        }
        waiting.released = waiting.last_sequence;
        waiting
    }

    pub(super) fn len(&self) -> usize {
        self.order.len()
    }

    pub(super) fn last_sequence(&self) -> i64 {
        self.last_sequence
    }

    pub(super) fn released(&self) -> i64 {
        self.released
    }

    pub(super) fn is_journaled(&self) -> bool {
        self.unjournaled.is_empty()
    }

    /// Whether a change is in neither the journal nor the database.
    pub(super) fn has_unsaved(&self) -> bool {
        let mut keys = self.unjournaled.iter();
        keys.any(|key| self.latest.contains_key(key))
    }

    pub(super) fn push(&mut self, change: Change) {
        let key = change.key();
        self.last_sequence += 1;
        self.unjournaled.insert(key.clone());
        self.insert(key, Arc::new(change));
    }

    pub(super) fn get(&self, key: &str) -> Option<Arc<Change>> {
        self.latest.get(key).map(|entry| entry.change.clone())
    }

    pub(super) fn with_prefix(&self, prefix: &str) -> Vec<Arc<Change>> {
        self.latest
            .range(prefix.to_owned()..)
            .take_while(|(key, _)| key.starts_with(prefix))
            .map(|(_, entry)| entry.change.clone())
            .collect()
    }

    /// Whether a win of the player's is still to be tried.
    pub(super) fn has_win_of(&self, player: PlayerId) -> bool {
        self.order.values().any(|change| match &**change {
            Change::KeepResult(finished) => finished.is_won_by(player),
            _ => false,
        })
    }

    pub(super) fn journal_update(&self) -> JournalUpdate {
        let mut update = JournalUpdate {
            last_sequence: self.last_sequence,
            is_all_applied: self.latest.is_empty(),
            ..JournalUpdate::default()
        };
        for key in &self.unjournaled {
            match self.latest.get(key) {
                Some(entry) => update.entries.push(entry.clone()),
                None => update.removed.push(key.clone()),
            }
        }
        update
    }

    /// Takes note of what the journal has stored and removed, unless that is out of date already.
    pub(super) fn journaled(&mut self, entries: &[Entry], removed: &[String]) {
        for entry in entries {
            let key = entry.change.key();
            if self.is_latest(&key, entry) {
                self.unjournaled.remove(&key);
            }
        }
        for key in removed {
            if !self.latest.contains_key(key) {
                self.unjournaled.remove(key);
            }
        }
    }

    pub(super) fn release(&mut self, up_to: i64) {
        self.released = up_to;
    }

    /// The oldest changes that may go to the database.
    pub(super) fn next_batch(&self, most: usize) -> Vec<Entry> {
        self.order
            .range(..=self.released)
            .take(most)
            .map(|(&sequence, change)| Entry {
                sequence,
                change: change.clone(),
            })
            .collect()
    }

    pub(super) fn applied(&mut self, entry: &Entry) {
        let key = entry.change.key();
        self.order.remove(&entry.sequence);
        if self.is_latest(&key, entry) {
            self.latest.remove(&key);
            self.unjournaled.insert(key);
        }
    }

    /// Stops trying a change. It stays in the journal, and reads still see it.
    pub(super) fn set_aside(&mut self, entry: &Entry) {
        self.order.remove(&entry.sequence);
    }

    fn is_latest(&self, key: &str, entry: &Entry) -> bool {
        let latest = self.latest.get(key);
        latest.is_some_and(|latest| latest.sequence == entry.sequence)
    }

    fn insert(&mut self, key: String, change: Arc<Change>) {
        let sequence = self.last_sequence;
        self.order.insert(sequence, change.clone());
        if let Some(older) = self.latest.insert(key, Entry { sequence, change }) {
            self.order.remove(&older.sequence);
        }
    }
}
