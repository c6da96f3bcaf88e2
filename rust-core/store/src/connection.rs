//! One connection to either database, so that everything above it is written once.

use std::path::Path;
use std::time::{Duration, SystemTime};

use madang_base::PlayerId;
use sqlx::mysql::{MySqlConnection, MySqlRow};
use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection, SqliteRow, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection as _, Executor, FromRow, SqlSafeStr};

use crate::{Error, Location, Snowflake};

/// How long MySQL may take over one statement. SQLite gets as long as the disk needs.
const NETWORK_TIMEOUT: Duration = Duration::from_secs(5);

/// The same for a statement of a migration, which may go through millions of rows.
const MIGRATION_TIMEOUT: Duration = Duration::from_secs(30 * 60);

pub(crate) enum Connection {
    Sqlite(SqliteConnection),
    MySql(MySqlConnection),
}

/// The value of one `?`.
pub(crate) enum Value {
    Number(i64),
    Text(String),
}

/// A tuple that a row of either database can be read into.
pub(crate) trait Row:
    for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, MySqlRow> + Send + Unpin
{
}

impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, MySqlRow> + Send + Unpin> Row for T {}

/// A row that may not be what Madang wrote.
pub(crate) struct Checked<T> {
    /// Its first column as text, by which an owner can find it.
    pub(crate) key: String,
    /// `None` if a column does not hold its type.
    pub(crate) row: Option<T>,
}

macro_rules! read_checked {
    ($database_row:ty) => {
        impl<T: Row> FromRow<'_, $database_row> for Checked<T> {
            fn from_row(row: &$database_row) -> sqlx::Result<Self> {
                let key = match sqlx::Row::try_get::<i64, _>(row, 0) {
                    Ok(number) => number.to_string(),
                    Err(_) => {
                        let bytes: Vec<u8> =
                            sqlx::Row::try_get_unchecked(row, 0).unwrap_or_default();
                        String::from_utf8_lossy(&bytes).chars().take(128).collect()
                    }
                };
                let row = T::from_row(row).ok();
                Ok(Self { key, row })
            }
        }
    };
}
read_checked!(SqliteRow);
read_checked!(MySqlRow);

/// The values of a statement's `?`s, in order.
macro_rules! values {
    ($($value:expr),*) => { vec![$($crate::connection::Value::from($value)),*] };
}
pub(crate) use values;

macro_rules! bound {
    ($query:expr, $values:expr) => {
        $values
            .into_iter()
            .fold($query, |query, value| match value {
                Value::Number(number) => query.bind(number),
                Value::Text(text) => query.bind(text),
            })
    };
}

/// How every SQLite file of Madang's is opened. A commit is on the disk when it returns.
pub(crate) fn sqlite_options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .synchronous(SqliteSynchronous::Extra)
        // In KiB. The default of 2 MB only doubles what the system's own file cache holds.
        .pragma("cache_size", "-128")
        .busy_timeout(Duration::from_secs(1))
        .thread_name(|_| "madang-sqlite".to_owned())
}

impl Connection {
    /// Opening writes nothing, and makes no file.
    pub(crate) async fn open(location: &Location) -> Result<Self, Error> {
        match location {
            Location::File(path) => Ok(Self::Sqlite(sqlite_options(path).connect().await?)),
            Location::MySql(url) => {
                let connection = within(NETWORK_TIMEOUT, url.options()?.connect()).await?;
                let mut connection = Self::MySql(connection);
                // A server that vanishes in mid-transaction must not lock the others out for hours.
                connection
                    .run("SET SESSION wait_timeout = 30, innodb_lock_wait_timeout = 4")
                    .await?;
                Ok(connection)
            }
        }
    }

    pub(crate) fn pick<T>(&self, sqlite: T, mysql: T) -> T {
        match self {
            Self::Sqlite(_) => sqlite,
            Self::MySql(_) => mysql,
        }
    }

    /// Runs statements of our own writing, which have no `?`.
    pub(crate) async fn run(&mut self, sql: &str) -> Result<(), Error> {
        self.run_within(NETWORK_TIMEOUT, sql).await
    }

    /// As [`Self::run`], for statements that may take minutes.
    pub(crate) async fn run_migration(&mut self, sql: &str) -> Result<(), Error> {
        self.run_within(MIGRATION_TIMEOUT, sql).await
    }

    async fn run_within(&mut self, timeout: Duration, sql: &str) -> Result<(), Error> {
        let sql = AssertSqlSafe(sql).into_sql_str();
        match self {
            Self::Sqlite(connection) => Ok(connection.execute(sql).await.map(drop)?),
            Self::MySql(connection) => within(timeout, connection.execute(sql)).await.map(drop),
        }
    }

    /// Returns the number of rows that the statement touched.
    pub(crate) async fn execute(
        &mut self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<u64, Error> {
        match self {
            Self::Sqlite(connection) => {
                let query = bound!(sqlx::query(sql), values);
                Ok(query.execute(connection).await?.rows_affected())
            }
            Self::MySql(connection) => {
                let query = bound!(sqlx::query(sql), values);
                let outcome = within(NETWORK_TIMEOUT, query.execute(connection)).await?;
                Ok(outcome.rows_affected())
            }
        }
    }

    pub(crate) async fn fetch<T: Row>(
        &mut self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<Vec<T>, Error> {
        match self {
            Self::Sqlite(connection) => {
                let query = bound!(sqlx::query_as(sql), values);
                Ok(query.fetch_all(connection).await?)
            }
            Self::MySql(connection) => {
                let query = bound!(sqlx::query_as(sql), values);
                within(NETWORK_TIMEOUT, query.fetch_all(connection)).await
            }
        }
    }

    /// Empties SQLite's write-ahead log into the file, unless someone is reading.
    ///
    /// Owners back up and restore `madang.db` alone, after a crash too. A log with anything in it
    /// would be missing from such a backup, and would be replayed onto a restored one.
    pub(crate) async fn checkpoint(&mut self) -> Result<(), Error> {
        if matches!(self, Self::Sqlite(_)) {
            self.run(
                "PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); \
                 PRAGMA busy_timeout = 1000",
            )
            .await?;
        }
        Ok(())
    }

    /// For SQLite, this also ends the connection's thread.
    pub(crate) async fn close(self) {
        // A connection that cannot say goodbye is gone all the same.
        match self {
            Self::Sqlite(connection) => drop(connection.close().await),
            Self::MySql(connection) => drop(within(NETWORK_TIMEOUT, connection.close()).await),
        }
    }
}

async fn within<T>(
    timeout: Duration,
    call: impl Future<Output = sqlx::Result<T>>,
) -> Result<T, Error> {
    match tokio::time::timeout(timeout, call).await {
        Ok(outcome) => Ok(outcome?),
        Err(_) => Err(Error::Down(format!("no answer in {} s", timeout.as_secs()))),
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<PlayerId> for Value {
    fn from(player: PlayerId) -> Self {
        Self::Text(player.to_string())
    }
}

impl From<Snowflake> for Value {
    fn from(id: Snowflake) -> Self {
        Self::Number(id.get().cast_signed())
    }
}

/// As seconds since 1970.
impl From<SystemTime> for Value {
    fn from(time: SystemTime) -> Self {
        Self::Number(
            time.duration_since(SystemTime::UNIX_EPOCH)
                .unwrap_or_default()
                .as_secs()
                .cast_signed(),
        )
    }
}
