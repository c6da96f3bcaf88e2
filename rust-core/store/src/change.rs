//! What games write, as values that can wait in a journal.

use std::time::{Duration, Instant};

use madang_base::{PlayerId, Record};
use serde::{Deserialize, Serialize};

use crate::store::{Access, Transaction};
use crate::{Error, Finished, Store};

/// A transaction takes no further change after this long, since a debt may be waiting for it.
const LONGEST_BATCH: Duration = Duration::from_millis(50);

/// One write. Making it twice is the same as making it once.
///
/// Its JSON is a stored format: see the journal's version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// Keeps a record in place of any other of that kind and name.
    SaveRecord {
        /// What sort of record it is.
        kind: String,
        /// Which one of that sort.
        name: String,
        /// The record.
        record: Record,
    },
    /// Removes a record, if it is there.
    RemoveRecord {
        /// What sort of record it is.
        kind: String,
        /// Which one of that sort.
        name: String,
    },
    /// Keeps a room as this server's, in place of any other of that name.
    SaveRoom {
        /// A name that no other room of any server has.
        name: String,
        /// Those who can find it again.
        members: Vec<PlayerId>,
        /// The room.
        record: Record,
    },
    /// Removes a room, if it is there.
    RemoveRoom {
        /// Its name.
        name: String,
    },
    /// Keeps a finished game.
    KeepResult(Finished),
}

/// The start of the [key](Change::key) of every room.
pub(crate) const ROOM_KEYS: &str = "room ";

impl Change {
    /// What it writes to. Of two changes with one key, only the later matters.
    pub(crate) fn key(&self) -> String {
        match self {
            Self::SaveRecord { kind, name, .. } | Self::RemoveRecord { kind, name } => {
                Self::record_key(kind, name)
            }
            Self::SaveRoom { name, .. } | Self::RemoveRoom { name } => format!("{ROOM_KEYS}{name}"),
            Self::KeepResult(finished) => format!("result {}", finished.id()),
        }
    }

    pub(crate) fn record_key(kind: &str, name: &str) -> String {
        format!("record {kind} {name}")
    }
}

impl Store {
    /// Makes the first of `changes` and as many more as fit in one short transaction, and returns
    /// how many that was.
    ///
    /// # Errors
    /// With [`Error::Refused`], it is the first change that the database will not take.
    pub async fn apply(&self, mut changes: &[&Change]) -> Result<usize, Error> {
        'transaction: loop {
            let mut transaction = self.begin(Access::Write).await?;
            let began = Instant::now();
            let mut made = 0;
            for change in changes {
                match transaction.apply(change).await {
                    Ok(()) => made += 1,
                    Err(Error::Refused(_)) if made > 0 => {
                        changes = &changes[..made];
                        continue 'transaction;
                    }
                    Err(error) => return Err(error),
                }
                if began.elapsed() >= LONGEST_BATCH {
                    break;
                }
            }
            transaction.commit().await?;
            return Ok(made);
        }
    }
}

impl Transaction<'_> {
    async fn apply(&mut self, change: &Change) -> Result<(), Error> {
        match change {
            Change::SaveRecord { kind, name, record } => self.save_record(kind, name, record).await,
            Change::RemoveRecord { kind, name } => self.remove_record(kind, name).await,
            Change::SaveRoom {
                name,
                members,
                record,
            } => self.save_room(name, members, record).await,
            Change::RemoveRoom { name } => self.remove_room(name).await,
            Change::KeepResult(finished) => self.keep_result(finished).await,
        }
    }
}
