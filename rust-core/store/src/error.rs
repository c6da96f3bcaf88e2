//! What can go wrong, in words that an owner can act on.

use sqlx::sqlite::SqliteError;

/// Why the store could not do something. No variant holds the database's password.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The database cannot be reached or written for now. A write may have been made all the same.
    #[error("{0}")]
    Down(String),
    /// A later Madang has migrated the database.
    #[error("it was written by a newer Madang (schema {found}, and this one knows {known})")]
    Newer {
        /// The database's version.
        found: i64,
        /// Ours.
        known: i64,
    },
    /// The database is damaged, or is not Madang's.
    #[error("it is damaged ({0})")]
    Corrupt(String),
    /// What was to be written does not fit, and never will.
    #[error("{0} is too long to store")]
    TooLong(&'static str),
}

impl Error {
    /// Refuses `text` when it is longer than `limit` bytes. SQLite would take it, but both databases must agree.
    pub(crate) fn unless_within(what: &'static str, text: &str, limit: usize) -> Result<(), Self> {
        if text.len() > limit {
            Err(Self::TooLong(what))
        } else {
            Ok(())
        }
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        const SQLITE_CORRUPT: u32 = 11;
        const SQLITE_NOTADB: u32 = 26;

        let Some(refusal) = error.as_database_error() else {
            return Self::Down(error.to_string());
        };
        let sqlite_code = refusal
            .try_downcast_ref::<SqliteError>()
            .and_then(|_| refusal.code()?.parse::<u32>().ok());
        // The high bytes of an extended result code only add detail.
        match sqlite_code.map(|code| code & 0xff) {
            Some(SQLITE_CORRUPT | SQLITE_NOTADB) => Self::Corrupt(refusal.message().to_owned()),
            _ => Self::Down(refusal.message().to_owned()),
        }
    }
}
