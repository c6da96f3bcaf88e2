//! The one way by which moves, records and results are written.
//!
//! A change goes to the journal at once, whatever the database is doing, and from there to the
//! database, oldest first. Reads go through the queue too, so they see what is still waiting.

mod waiting;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use madang_base::{PlayerId, Record};
use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use self::waiting::Waiting;
use crate::change::ROOM_KEYS;
use crate::journal::{Contents, Journal};
use crate::{Change, Error, Item, Store, set_aside};

const RETRY: Duration = Duration::from_secs(1);
const LARGEST_BATCH: usize = 500;

/// Changes on their way to a [`Store`]. Nothing moves unless [`Self::run`] is running.
pub struct WriteQueue {
    waiting: Mutex<Waiting>,
    journal: tokio::sync::Mutex<Journal>,
    journal_state: Mutex<JournalState>,
    journal_has_work: Notify,
    /// Sent after each try at the journal or the database.
    progress: watch::Sender<()>,
}

/// How the last write to the journal went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JournalState {
    /// Well.
    Working,
    /// It failed, for this reason. Changes are saved only as the database takes them.
    Failing(Error),
}

impl WriteQueue {
    /// Takes up what the journal at `path` holds. What cannot be read is reported to `store`.
    ///
    /// # Errors
    /// The journal is from a newer Madang, or the file cannot be opened. It was left as it was.
    pub async fn open(path: &Path, store: &Store) -> Result<Self, Error> {
        let mut journal = Journal::new(path);
        let contents = match journal.read().await {
            Ok(contents) => contents,
            Err(error) => {
                journal.close().await;
                if !matches!(error, Error::Corrupt(_)) {
                    return Err(error);
                }
                let kept = set_aside(path).map_err(|cause| Error::Down(cause.to_string()))?;
                store.unreadable().note(Item::Write, &kept);
                Contents::default()
            }
        };
        for key in &contents.unreadable {
            store.unreadable().note(Item::Write, key);
        }
        Ok(Self {
            waiting: Mutex::new(Waiting::restored(contents.entries)),
            journal: tokio::sync::Mutex::new(journal),
            journal_state: Mutex::new(JournalState::Working),
            journal_has_work: Notify::new(),
            progress: watch::Sender::new(()),
        })
    }

    /// Never waits for I/O. It takes the place of a waiting change to the same thing.
    pub fn push(&self, change: Change) {
        self.waiting.lock().push(change);
        self.journal_has_work.notify_one();
    }

    /// Writes to the journal and to `store`, for good.
    pub async fn run(&self, store: &Store) {
        tokio::join!(self.feed_journal(), self.feed_database(store));
    }

    /// How many changes the database has yet to take.
    pub fn waiting(&self) -> usize {
        self.waiting.lock().len()
    }

    /// How the last write to the journal went.
    pub fn journal_state(&self) -> JournalState {
        self.journal_state.lock().clone()
    }

    /// Whether every change so far is in the journal or the database.
    pub fn is_saved(&self) -> bool {
        !self.waiting.lock().has_unsaved()
    }

    /// Waits until [`Self::is_saved`].
    pub async fn saved(&self) {
        self.until(|waiting| !waiting.has_unsaved()).await;
    }

    /// Waits until the journal has had a try at every change so far.
    pub async fn tried(&self) {
        let last = self.waiting.lock().last_sequence();
        self.until(|waiting| waiting.released() >= last).await;
    }

    /// Waits until the database has every change, and the journal has let go of them.
    pub async fn drained(&self) {
        self.until(|waiting| waiting.len() == 0 && waiting.is_journaled())
            .await;
    }

    /// Brings the journal up to date, and closes it. [`Self::run`] must have ended.
    pub async fn close(&self) {
        self.update_journal().await;
        self.journal.lock().await.close().await;
    }

    /// As [`Store::load`], with what is waiting on top.
    pub async fn load(
        &self,
        store: &Store,
        kind: &str,
        name: &str,
    ) -> Result<Option<Record>, Error> {
        let waiting = self.waiting.lock().get(&Change::record_key(kind, name));
        match waiting.as_deref() {
            Some(Change::SaveRecord { record, .. }) => Ok(Some(record.clone())),
            Some(_) => Ok(None),
            None => store.load(kind, name).await,
        }
    }

    /// As [`Store::rooms_of`], with what is waiting on top. A room that is waiting is found even
    /// while the database is down.
    pub async fn rooms_of(
        &self,
        store: &Store,
        player: PlayerId,
    ) -> Result<Vec<(String, Record)>, Error> {
        // Taken first: a change leaves the queue only once the database has it.
        let waiting = self.waiting.lock().with_prefix(ROOM_KEYS);
        let stored = store.rooms_of(player).await;
        let mut rooms: BTreeMap<_, _> = stored.iter().flatten().cloned().collect();
        for change in waiting {
            match &*change {
                Change::SaveRoom {
                    name,
                    members,
                    record,
                } if members.contains(&player) => _ = rooms.insert(name.clone(), record.clone()),
                Change::SaveRoom { name, .. } | Change::RemoveRoom { name } => {
                    rooms.remove(name);
                }
                _ => {}
            }
        }
        match stored {
            Err(error) if rooms.is_empty() => Err(error),
            _ => Ok(rooms.into_iter().collect()),
        }
    }

    /// The sum of the wins in [`Store::stats`], once the database has taken those that are waiting.
    pub async fn wins_of(&self, store: &Store, player: PlayerId) -> Result<u64, Error> {
        self.until(|waiting| !waiting.has_win_of(player)).await;
        let tallies = store.stats(player).await?;
        Ok(tallies.iter().map(|tally| tally.wins).sum())
    }

    async fn until(&self, holds: impl Fn(&Waiting) -> bool) {
        let mut progress = self.progress.subscribe();
        while !holds(&self.waiting.lock()) {
            progress.changed().await.expect("the sender is in `self`");
        }
    }

    async fn feed_journal(&self) {
        loop {
            self.update_journal().await;
            if self.journal_state() == JournalState::Working {
                self.journal_has_work.notified().await;
            } else {
                let more_work = self.journal_has_work.notified();
                tokio::time::timeout(RETRY, more_work).await.ok();
            }
        }
    }

    async fn update_journal(&self) {
        let mut journal = self.journal.lock().await;
        let update = self.waiting.lock().journal_update();
        let outcome = journal.write(&update.entries, &update.removed).await;
        if outcome.is_ok() {
            let mut waiting = self.waiting.lock();
            waiting.journaled(&update.entries, &update.removed);
        } else if !update.removed.is_empty()
            && (journal.write(&[], &update.removed).await.is_ok()
                || (update.is_all_applied && journal.discard().await))
        {
            // A full journal must still let go of what the database has, or it would be made again.
            self.waiting.lock().journaled(&[], &update.removed);
        }
        self.note_journal(journal.path(), outcome);
        self.waiting.lock().release(update.last_sequence);
        self.progress.send_replace(());
    }

    fn note_journal(&self, path: &Path, outcome: Result<(), Error>) {
        let state = outcome.map_or_else(JournalState::Failing, |()| JournalState::Working);
        let before = std::mem::replace(&mut *self.journal_state.lock(), state.clone());
        let path = path.display();
        match (before, state) {
            (JournalState::Working, JournalState::Failing(error)) => tracing::warn!(
                "Cannot write to {path}: {error}. Moves are saved only while the database works. \
                 Check the disk's free space and the file's permissions."
            ),
            (JournalState::Failing(_), JournalState::Working) => {
                tracing::info!("{path} can be written again.");
            }
            _ => {}
        }
    }

    async fn feed_database(&self, store: &Store) {
        loop {
            self.until(|waiting| !waiting.next_batch(1).is_empty())
                .await;
            let batch = self.waiting.lock().next_batch(LARGEST_BATCH);
            let changes: Vec<&Change> = batch.iter().map(|entry| &*entry.change).collect();
            match store.apply(&changes).await {
                Ok(count) => {
                    for entry in &batch[..count] {
                        self.waiting.lock().applied(entry);
                        store.unreadable().clear(Item::Write, &entry.change.key());
                    }
                    self.journal_has_work.notify_one();
                }
                Err(Error::Refused(cause)) => {
                    let key = batch[0].change.key();
                    tracing::error!("The database refuses the {key}: {cause}.");
                    store.unreadable().note(Item::Write, &key);
                    self.waiting.lock().set_aside(&batch[0]);
                }
                // The store has logged it.
                Err(_) => tokio::time::sleep(RETRY).await,
            }
            self.progress.send_replace(());
        }
    }
}
