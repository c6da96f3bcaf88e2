//! An empty database of either kind, and people to put in it.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use madang_base::{GameResult, PlayerId, Record, Standing};
use madang_store::{Change, Day, Debt, Finished, LinkCode, Location, Restraint, Snowflake, Store};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Executor};
use tempfile::TempDir;

use crate::database_server::{Brand, Database};

pub(crate) enum Backend {
    Sqlite(TempDir),
    Server(Database),
}

impl Backend {
    pub(crate) fn sqlite() -> Self {
        Self::Sqlite(tempfile::tempdir().unwrap())
    }

    pub(crate) fn server(brand: Brand) -> Option<Self> {
        Database::create(brand).map(Self::Server)
    }

    /// The file's path, or the URL.
    pub(crate) fn address(&self) -> String {
        match self {
            Self::Sqlite(folder) => folder.path().join("madang.db").display().to_string(),
            Self::Server(database) => database.url(),
        }
    }

    /// The store of the server with that id.
    pub(crate) fn store(&self, server: &str) -> Store {
        Store::new(location(&self.address()), server)
    }

    /// Runs `sql` behind Madang's back.
    pub(crate) async fn tamper(&self, sql: &str) {
        match self {
            Self::Sqlite(_) => {
                let options = SqliteConnectOptions::new()
                    .filename(self.address())
                    .create_if_missing(true);
                let mut connection = options.connect().await.unwrap();
                connection.execute(AssertSqlSafe(sql)).await.unwrap();
                connection.close().await.unwrap();
            }
            Self::Server(database) => drop(database.sql(sql)),
        }
    }

    /// Something that changes when the database does.
    pub(crate) fn contents(&self) -> Vec<u8> {
        match self {
            Self::Sqlite(_) => std::fs::read(self.address()).unwrap(),
            Self::Server(database) => database
                .sql("SHOW TABLES; SELECT * FROM madang_state")
                .into_bytes(),
        }
    }
}

pub(crate) fn location(address: &str) -> Location {
    address
        .parse()
        .map_or_else(|_| Location::File(PathBuf::from(address)), Location::MySql)
}

pub(crate) fn player(number: u64) -> PlayerId {
    format!("{number:032x}").parse().unwrap()
}

pub(crate) fn account(number: u64) -> Snowflake {
    Snowflake::new(u64::MAX - number).unwrap()
}

pub(crate) fn debt(number: u64) -> Debt {
    Debt {
        guild: account(0),
        account: account(number),
        restraint: Restraint::Deafen,
    }
}

pub(crate) fn minute(minutes: u64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000 + 60 * minutes)
}

/// A code for that player, given out at minute 0.
pub(crate) async fn code_for(store: &Store, number: u64, name: &str) -> String {
    let code = LinkCode::random();
    store
        .offer(&code, player(number), name, minute(0))
        .await
        .unwrap();
    code.expose().to_owned()
}

/// A game that the first of `players` won.
pub(crate) fn game_result(game: &'static str, players: &[(u64, &str)]) -> GameResult {
    let standing = |(place, &(number, name)): (u32, &(u64, &str))| Standing {
        player: player(number),
        name: name.to_owned(),
        place,
        won: place == 1,
    };
    GameResult {
        game,
        standings: (1..).zip(players).map(standing).collect(),
        ranked: true,
    }
}

pub(crate) fn finished(game: &'static str, at: SystemTime, players: &[(u64, &str)]) -> Change {
    Change::KeepResult(Finished::new(game_result(game, players), at, Day(20_833)))
}

pub(crate) fn record(data: &str) -> Record {
    Record {
        version: 1,
        data: data.to_owned(),
    }
}

/// A record of the kind `note`.
pub(crate) fn note(name: &str, data: &str) -> Change {
    Change::SaveRecord {
        kind: "note".to_owned(),
        name: name.to_owned(),
        record: record(data),
    }
}

pub(crate) fn room(name: &str, members: &[u64], data: &str) -> Change {
    Change::SaveRoom {
        name: name.to_owned(),
        members: members.iter().copied().map(player).collect(),
        record: record(data),
    }
}

pub(crate) async fn apply(store: &Store, change: &Change) {
    assert_eq!(store.apply(&[change]).await, Ok(1));
}

/// Each room as `name: data`.
pub(crate) fn spelt(rooms: Vec<(String, Record)>) -> Vec<String> {
    let spell = |(name, record): (String, Record)| format!("{name}: {}", record.data);
    rooms.into_iter().map(spell).collect()
}

pub(crate) async fn rooms_of(store: &Store, number: u64) -> Vec<String> {
    spelt(store.rooms_of(player(number)).await.unwrap())
}
