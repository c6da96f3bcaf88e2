//! The engine's saves and loads, on their way to and from the store.

mod encoder;
mod old_file;
mod report;
mod unsaved_file;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use madang_engine::{
    Answer, GameResult, LazyRecord, Messages, PlayerId, Record, RecordKey, members_of_saved_room,
};
use madang_store::{Change, Day, Error, Finished, JournalState, Location, Store, WriteQueue};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use self::encoder::{Encoder, Write};
use self::unsaved_file::UnsavedFile;
use crate::folder::Folder;
use crate::mailbox::Mailbox;
use crate::start_error::StartError;

pub(crate) const MESSAGES: Messages = Messages {
    ko: include_str!("lang/ko.ftl"),
    en: include_str!("lang/en.ftl"),
};

const JOURNAL: &str = "journal.db";
const RETRY: Duration = Duration::from_secs(1);

/// How long to wait for the database before looking whether the answer is still wanted.
const PATIENCE: Duration = Duration::from_secs(30);

/// How long a stop waits for the database. What that does not take stays in the journal.
const LAST_DRAIN: Duration = Duration::from_millis(1200);

pub(crate) struct Storage {
    store: Arc<Store>,
    encoder: Encoder,
    queue: WriteQueue,
    folder: Folder,
    mailbox: Arc<Mailbox>,
    unsaved_file: Option<UnsavedFile>,
    /// Whether every saved room can be found by its members.
    is_indexed: watch::Sender<bool>,
    is_closing: watch::Sender<bool>,
}

impl Storage {
    /// Opens the database and the journal. A database that is only down is no error.
    pub(crate) async fn open(
        folder: &Folder,
        store: Arc<Store>,
        mailbox: Arc<Mailbox>,
    ) -> Result<Self, StartError> {
        if let Err(error) = store.open().await {
            return Err(StartError(store.location().explain(&error)));
        }
        let journal = folder.join(JOURNAL);
        let queue = match WriteQueue::open(&journal, &store).await {
            Ok(queue) => queue,
            Err(error) => return Err(StartError(Location::File(journal).explain(&error))),
        };
        let unsaved_file = UnsavedFile::take_over(folder, &queue);
        Ok(Self {
            store,
            encoder: Encoder::default(),
            queue,
            folder: folder.clone(),
            mailbox,
            is_indexed: watch::Sender::new(false),
            is_closing: watch::Sender::new(false),
            unsaved_file,
        })
    }

    /// Does the writing, until [`Self::close`].
    pub(crate) async fn run(&self) {
        let work = async {
            tokio::join!(
                self.encoder.run(&self.queue),
                self.queue.run(&self.store),
                self.stay_known(),
                self.remove_unsaved_file(),
                self.index_rooms(),
                self.watch_saving(),
            )
        };
        let mut is_closing = self.is_closing.subscribe();
        tokio::select! {
            _ = work => {}
            _ = is_closing.wait_for(|&is_closing| is_closing) => {}
        }
    }

    /// Whether the journal or the database takes what is written.
    pub(crate) fn is_saving(&self) -> bool {
        self.queue.is_saved()
            || self.queue.journal_state() == JournalState::Working
            || !self.store.is_down()
    }

    /// Whether everything so far is on a disk, after the journal has had its try.
    pub(crate) async fn flush(&self) -> bool {
        self.encoder.catch_up(&self.queue);
        self.queue.tried().await;
        if !self.store.is_down() {
            // If the journal has failed, the database may still take it.
            timeout(LAST_DRAIN / 4, self.queue.saved()).await.ok();
        }
        self.queue.is_saved()
    }

    /// Gives the database a moment to take what is waiting, and closes the journal.
    pub(crate) async fn close(&self) {
        self.encoder.catch_up(&self.queue);
        self.queue.tried().await;
        if !self.store.is_down() {
            timeout(LAST_DRAIN, self.queue.drained()).await.ok();
        }
        self.is_closing.send_replace(true);
        self.queue.close().await;
        if !self.queue.is_saved() {
            tracing::error!(
                "Neither the database nor {JOURNAL} could be written, so the latest moves and \
                 results are lost. Check the disk's free space."
            );
        }
    }

    pub(crate) fn save(&self, key: RecordKey, record: Record) {
        self.write(Change::SaveRecord {
            kind: key.kind.to_owned(),
            name: key.name,
            record,
        });
    }

    pub(crate) fn forget(&self, key: RecordKey) {
        self.write(Change::RemoveRecord {
            kind: key.kind.to_owned(),
            name: key.name,
        });
    }

    pub(crate) fn save_room(&self, name: String, members: Vec<PlayerId>, record: LazyRecord) {
        self.encoder.push(Write::Room {
            name,
            members,
            record,
        });
    }

    pub(crate) fn remove_room(&self, name: String) {
        self.write(Change::RemoveRoom { name });
    }

    pub(crate) fn keep_result(&self, result: GameResult, day: Day) {
        let finished = Finished::new(result, SystemTime::now(), day);
        self.write(Change::KeepResult(finished));
    }

    pub(crate) async fn read(&self, key: &RecordKey) -> Result<Option<Record>, Error> {
        self.encoder.catch_up(&self.queue);
        self.queue.load(&self.store, key.kind, &key.name).await
    }

    /// Answers the engine as soon as storage can say.
    pub(crate) async fn load(&self, key: RecordKey) {
        loop {
            match self.read(&key).await {
                Ok(record) => return self.mailbox.post(Answer::Loaded { key, record }),
                Err(_) => sleep(RETRY).await,
            }
        }
    }

    /// Answers the engine as soon as storage can say, unless the player has left by then.
    pub(crate) async fn load_rooms(
        &self,
        player: PlayerId,
        ticket: u64,
        is_online: impl Fn() -> bool,
    ) {
        while is_online() {
            self.encoder.catch_up(&self.queue);
            let is_indexed = *self.is_indexed.borrow();
            match self.queue.rooms_of(&self.store, player).await {
                Ok(rooms) if is_indexed || !rooms.is_empty() => {
                    return self.mailbox.post(Answer::Rooms {
                        player,
                        ticket,
                        rooms,
                    });
                }
                Ok(_) => {
                    let mut is_indexed = self.is_indexed.subscribe();
                    timeout(RETRY, is_indexed.wait_for(|&it| it)).await.ok();
                }
                Err(_) => sleep(RETRY).await,
            }
        }
    }

    /// Answers the engine as soon as storage can say, unless the player has left by then.
    pub(crate) async fn count_wins(
        &self,
        player: PlayerId,
        ticket: u64,
        is_online: impl Fn() -> bool,
    ) {
        while is_online() {
            self.encoder.catch_up(&self.queue);
            match timeout(PATIENCE, self.queue.wins_of(&self.store, player)).await {
                Ok(Ok(wins)) => {
                    let total = wins.try_into().unwrap_or(u32::MAX);
                    return self.mailbox.post(Answer::Wins {
                        player,
                        ticket,
                        total,
                    });
                }
                _ => sleep(RETRY).await,
            }
        }
    }

    fn write(&self, change: Change) {
        self.encoder.push(Write::Ready(change));
    }

    /// Lets the other servers on the database know that this one runs, and counts their absence.
    async fn stay_known(&self) {
        loop {
            for _ in 0..3600 {
                self.store.check_in().await.ok();
                sleep(Duration::from_secs(1)).await;
            }
            self.store.count_hour().await.ok();
        }
    }

    async fn remove_unsaved_file(&self) {
        if let Some(file) = &self.unsaved_file {
            self.queue.saved().await;
            file.remove(self.store.unreadable());
        }
    }

    async fn index_rooms(&self) {
        while self.store.index_rooms(members_of_saved_room).await.is_err() {
            sleep(RETRY).await;
        }
        self.is_indexed.send_replace(true);
    }

    /// Keeps the engine told whether moves reach a disk, so that it can tell the players.
    async fn watch_saving(&self) {
        let mut was_saving = true;
        loop {
            sleep(RETRY).await;
            if self.is_saving() != was_saving {
                was_saving = !was_saving;
                self.mailbox.post(Answer::Saving(was_saving));
            }
        }
    }
}
