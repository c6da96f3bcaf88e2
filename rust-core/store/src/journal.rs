//! The journal: a small SQLite file beside the server that holds each change until the database
//! has it. Nothing else uses the file, so writing to it waits only for the disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sqlx::sqlite::{SqliteConnection, SqliteJournalMode, SqliteLockingMode};
use sqlx::{ConnectOptions, Connection, Executor};

use crate::connection::{Checked, sqlite_options};
use crate::{Change, Error};

/// Of the table and of the JSON of a [`Change`]. It is the file's `user_version`.
const VERSION: i64 = 1;

const CREATE: &str = "CREATE TABLE IF NOT EXISTS changes (
    key TEXT NOT NULL PRIMARY KEY,
    sequence INTEGER NOT NULL,
    change TEXT NOT NULL
); PRAGMA user_version = 1";

/// Grows the file and its log by 2 MiB, and frees that space inside them. SQLite reuses it, so
/// hundreds of games are still saved after the disk has filled up.
const RESERVE: &str = "REPLACE INTO changes VALUES ('', 0, zeroblob(2 * 1024 * 1024));
    DELETE FROM changes WHERE key = ''";

pub(crate) struct Journal {
    path: PathBuf,
    /// Kept open through failures: closing it would give the log's reserve back to the disk.
    connection: Option<SqliteConnection>,
    has_reserve: bool,
    has_unreadable_rows: bool,
}

/// A change, and its place in the order of writing.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) sequence: i64,
    pub(crate) change: Arc<Change>,
}

/// What a journal holds.
#[derive(Default)]
pub(crate) struct Contents {
    pub(crate) entries: Vec<Entry>,
    /// The keys of the rows that are no changes. They stay in the file.
    pub(crate) unreadable: Vec<String>,
}

impl Journal {
    pub(crate) fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            connection: None,
            has_reserve: false,
            has_unreadable_rows: false,
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) async fn read(&mut self) -> Result<Contents, Error> {
        let mut contents = Contents::default();
        if !self.path.exists() {
            return Ok(contents);
        }
        let connection = self.connect().await?;
        let found: i64 = sqlx::query_scalar("PRAGMA user_version")
            .fetch_one(&mut *connection)
            .await?;
        if found > VERSION {
            let known = VERSION;
            return Err(Error::Newer { found, known });
        }
        if found == 0 {
            return Ok(contents);
        }
        let sql = "SELECT key, sequence, change FROM changes WHERE key <> '' ORDER BY sequence";
        let rows: Vec<Checked<(String, i64, String)>> =
            sqlx::query_as(sql).fetch_all(connection).await?;
        for Checked { key, row } in rows {
            let entry = row.and_then(|(_, sequence, json)| {
                let change = Arc::new(serde_json::from_str::<Change>(&json).ok()?);
                (change.key() == key).then_some(Entry { sequence, change })
            });
            match entry {
                Some(entry) => contents.entries.push(entry),
                None => contents.unreadable.push(key),
            }
        }
        self.has_unreadable_rows = !contents.unreadable.is_empty();
        Ok(contents)
    }

    /// In one transaction, stores `entries` and removes the rows with the keys in `removed`.
    pub(crate) async fn write(
        &mut self,
        entries: &[Entry],
        removed: &[String],
    ) -> Result<(), Error> {
        if !self.has_reserve {
            let connection = self.connect().await?;
            connection.execute(CREATE).await?;
            // The disk may have room for the entries, though not for the reserve.
            self.has_reserve = connection.execute(RESERVE).await.is_ok();
        }
        let mut transaction = self.connect().await?.begin().await?;
        for key in removed {
            sqlx::query("DELETE FROM changes WHERE key = ?")
                .bind(key)
                .execute(&mut *transaction)
                .await?;
        }
        for Entry { sequence, change } in entries {
            sqlx::query("REPLACE INTO changes (key, sequence, change) VALUES (?, ?, ?)")
                .bind(change.key())
                .bind(sequence)
                .bind(serde_json::to_string(change).expect("a change is plain data"))
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn close(&mut self) {
        if let Some(connection) = self.connection.take() {
            // What was committed is in the file or its log either way.
            connection.close().await.ok();
        }
    }

    /// Empties the journal by removing its files, which takes no free space. It does not while they
    /// hold a row that could not be read.
    pub(crate) async fn discard(&mut self) -> bool {
        if self.has_unreadable_rows {
            return false;
        }
        self.close().await;
        self.has_reserve = false;
        // Without the file, SQLite ignores its log.
        fs::remove_file(&self.path).is_ok() || !self.path.exists()
    }

    async fn connect(&mut self) -> Result<&mut SqliteConnection, Error> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => {
                sqlite_options(&self.path)
                    .create_if_missing(true)
                    // So that the log needs no shared memory, which a full disk cannot give.
                    .locking_mode(SqliteLockingMode::Exclusive)
                    .journal_mode(SqliteJournalMode::Wal)
                    // In pages: the log starts over long before it has used up its reserve.
                    .pragma("wal_autocheckpoint", "64")
                    .connect()
                    .await?
            }
        };
        Ok(self.connection.insert(connection))
    }
}
