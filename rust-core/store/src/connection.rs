//! One connection to either database, so that everything above it is written once.

use std::time::{Duration, SystemTime};

use madang_engine::PlayerId;
use sqlx::mysql::{MySqlConnection, MySqlRow};
use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection, SqliteRow, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection as _, Executor, FromRow, SqlSafeStr};

use crate::{Error, Location, Snowflake};

/// How long MySQL may take over one statement. SQLite gets as long as the disk needs.
const NETWORK_PATIENCE: Duration = Duration::from_secs(5);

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

impl Connection {
    pub(crate) async fn open(location: &Location) -> Result<Self, Error> {
        match location {
            // The default rollback journal keeps the database in one file, and opening it writes nothing.
            Location::File(path) => {
                let options = SqliteConnectOptions::new()
                    .filename(path)
                    .create_if_missing(true)
                    .synchronous(SqliteSynchronous::Extra)
                    // In KiB. The default of 2 MB only doubles what the system's own file cache holds.
                    .pragma("cache_size", "-128")
                    .busy_timeout(Duration::from_secs(1))
                    .thread_name(|_| "madang-sqlite".to_owned());
                Ok(Self::Sqlite(options.connect().await?))
            }
            Location::MySql(url) => {
                let mut connection = Self::MySql(in_time(url.options()?.connect()).await?);
                // A server that vanishes in mid-transaction must not keep the others locked out for hours.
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
        let sql = AssertSqlSafe(sql).into_sql_str();
        match self {
            Self::Sqlite(connection) => Ok(connection.execute(sql).await.map(drop)?),
            Self::MySql(connection) => in_time(connection.execute(sql)).await.map(drop),
        }
    }

    /// Returns the number of rows that the statement touched.
    pub(crate) async fn execute(
        &mut self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<u64, Error> {
        Ok(match self {
            Self::Sqlite(connection) => bound!(sqlx::query(sql), values)
                .execute(connection)
                .await?
                .rows_affected(),
            Self::MySql(connection) => {
                in_time(bound!(sqlx::query(sql), values).execute(connection))
                    .await?
                    .rows_affected()
            }
        })
    }

    pub(crate) async fn fetch<T: Row>(
        &mut self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<Vec<T>, Error> {
        match self {
            Self::Sqlite(connection) => Ok(bound!(sqlx::query_as(sql), values)
                .fetch_all(connection)
                .await?),
            Self::MySql(connection) => {
                in_time(bound!(sqlx::query_as(sql), values).fetch_all(connection)).await
            }
        }
    }

    /// For SQLite, this also ends the connection's thread.
    pub(crate) async fn close(self) {
        // A connection that cannot say goodbye is gone all the same.
        match self {
            Self::Sqlite(connection) => drop(connection.close().await),
            Self::MySql(connection) => drop(in_time(connection.close()).await),
        }
    }
}

async fn in_time<T>(call: impl Future<Output = sqlx::Result<T>>) -> Result<T, Error> {
    let late = |_| Error::Down(format!("no answer in {} s", NETWORK_PATIENCE.as_secs()));
    Ok(tokio::time::timeout(NETWORK_PATIENCE, call)
        .await
        .map_err(late)??)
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
