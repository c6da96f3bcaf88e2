//! What can go wrong, in words that an owner can act on.

use sqlx::error::DatabaseError;
use sqlx::mysql::MySqlDatabaseError;
use sqlx::sqlite::SqliteError;

/// Why the store could not do something. No variant holds the database's password.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The database cannot be reached or written for now. A write may have been made all the same.
    #[error("{0}")]
    Down(String),
    /// MySQL answers, but no secure connection to it can be made.
    #[error("{0}")]
    Tls(TlsFault),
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
    /// The database works, but will not take this value however often it is tried.
    #[error("{0}")]
    Refused(String),
}

/// What is wrong with a MySQL server's certificate. Each has a remedy of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TlsFault {
    /// As OpenSSL before 3.2 makes them when given no extensions.
    #[error("its TLS certificate is of the obsolete X.509 version 1")]
    OldCertificate,
    /// As is the one that MySQL makes for itself.
    #[error("its TLS certificate is not for that host name")]
    WrongName,
    /// The `ssl-ca` is missing, or is another's.
    #[error("its TLS certificate is not signed by an authority that Madang knows")]
    UnknownIssuer,
}

impl Error {
    /// Refuses `text` when it is longer than `limit` bytes. SQLite would take it, but both
    /// databases must agree.
    pub(crate) fn unless_within(what: &str, text: &str, limit: usize) -> Result<(), Self> {
        if text.len() > limit {
            return Err(Self::Refused(format!("{what} is too long to store")));
        }
        Ok(())
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        if let Some(reply) = error.as_database_error() {
            return classify(reply);
        }
        if let sqlx::Error::ColumnDecode { source, .. } = error {
            return Self::Corrupt(source.to_string());
        }
        // sqlx hands rustls's error on inside an I/O error, and does not export its type.
        let cause = error.to_string();
        if cause.contains("UnsupportedCertVersion") {
            Self::Tls(TlsFault::OldCertificate)
        } else if cause.contains("not valid for name") || cause.contains("NotValidForName") {
            Self::Tls(TlsFault::WrongName)
        } else if cause.contains("UnknownIssuer") {
            Self::Tls(TlsFault::UnknownIssuer)
        } else {
            Self::Down(cause)
        }
    }
}

fn classify(reply: &dyn DatabaseError) -> Error {
    const SQLITE_CORRUPT: u32 = 11;
    const SQLITE_TOOBIG: u32 = 18;
    const SQLITE_CONSTRAINT: u32 = 19;
    const SQLITE_NOTADB: u32 = 26;
    const MYSQL_PACKET_TOO_LARGE: u16 = 1153;
    const MYSQL_WRONG_VALUE: u16 = 1366;

    let message = reply.message().to_owned();
    let code = reply.code().unwrap_or_default();
    if reply.try_downcast_ref::<SqliteError>().is_some() {
        // The high bytes of an extended result code only add detail.
        return match code.parse::<u32>().map(|code| code & 0xff) {
            Ok(SQLITE_CORRUPT | SQLITE_NOTADB) => Error::Corrupt(message),
            Ok(SQLITE_TOOBIG | SQLITE_CONSTRAINT) => Error::Refused(message),
            _ => Error::Down(message),
        };
    }
    // These two classes of SQLSTATE are bad data and broken constraints.
    let is_bad_data = code.starts_with("22") || code.starts_with("23");
    let number = reply
        .try_downcast_ref::<MySqlDatabaseError>()
        .map(MySqlDatabaseError::number);
    if is_bad_data || matches!(number, Some(MYSQL_PACKET_TOO_LARGE | MYSQL_WRONG_VALUE)) {
        Error::Refused(message)
    } else {
        Error::Down(message)
    }
}
