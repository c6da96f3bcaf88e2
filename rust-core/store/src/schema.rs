//! The tables, and bringing a database up to them.

use std::path::Path;
use std::{fs, io};

use sqlx::ConnectOptions;

use crate::connection::{Connection, sqlite_options, values};
use crate::{Error, Location, set_aside};

/// Entry `n` takes a database from version `n` to `n + 1`. Append only.
///
/// MySQL commits each `CREATE` and `ALTER` on its own, so those come first and must be safe to run
/// again. What follows a line `-- rows` is one transaction with the change of version.
const MIGRATIONS: [&str; 2] = [
    include_str!("../migrations/1.sql"),
    include_str!("../migrations/2.sql"),
];

const VERSION: i64 = MIGRATIONS.len() as i64;

/// Each table, and the version that brought it.
const TABLES: [(&str, i64); 13] = [
    ("madang_codes", 1),
    ("madang_debts", 1),
    ("madang_guesses", 1),
    ("madang_links", 1),
    ("madang_players", 1),
    ("madang_records", 1),
    ("madang_results", 1),
    ("madang_leaders", 2),
    ("madang_members", 2),
    ("madang_mutes", 2),
    ("madang_rooms", 2),
    ("madang_servers", 2),
    ("madang_totals", 2),
];

/// One row: the schema's version, and a count of the changes to links. Writers take turns by
/// locking it.
const STATE: &str = "CREATE TABLE IF NOT EXISTS madang_state (
    id BIGINT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,
    links_revision BIGINT NOT NULL
) /* options */";

/// Checks the database, and only then migrates it.
pub(crate) async fn prepare(location: &Location) -> Result<(), Error> {
    if let Location::File(path) = location {
        match fs::metadata(path) {
            // SQLite would take it for a new database, and nobody would learn of the loss.
            Ok(file) if file.len() == 0 => {
                return Err(Error::Corrupt("the file is empty".to_owned()));
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => create(path).await?,
            _ => {}
        }
    }
    let mut connection = Connection::open(location).await?;
    let outcome = check_and_migrate(&mut connection).await;
    connection.close().await;
    outcome
}

/// Refuses a version that is newer than ours.
pub(crate) fn accept(found: i64) -> Result<(), Error> {
    if found > VERSION {
        return Err(Error::Newer {
            found,
            known: VERSION,
        });
    }
    Ok(())
}

pub(crate) async fn read_version(connection: &mut Connection) -> Result<i64, Error> {
    fetch_number(connection, "SELECT version FROM madang_state").await
}

/// Begins a transaction that no other server can write beside, and returns the version.
pub(crate) async fn begin_writing(connection: &mut Connection) -> Result<i64, Error> {
    let begin = connection.pick("BEGIN IMMEDIATE", "BEGIN");
    connection.run(begin).await?;
    let sql = connection.pick(
        "SELECT version FROM madang_state",
        "SELECT version FROM madang_state FOR UPDATE",
    );
    fetch_number(connection, sql).await
}

/// 0 if there is no row.
async fn fetch_number(connection: &mut Connection, sql: &'static str) -> Result<i64, Error> {
    let rows: Vec<(i64,)> = connection.fetch(sql, values![]).await?;
    Ok(rows.first().map_or(0, |row| row.0))
}

/// Makes the file under another name, so that a crash or a full disk leaves no empty database.
async fn create(path: &Path) -> Result<(), Error> {
    let down = |error: io::Error| Error::Down(error.to_string());
    // The log of a file that was moved away would be replayed onto the new one.
    for ending in ["-wal", "-journal"] {
        let mut log = path.as_os_str().to_owned();
        log.push(ending);
        if fs::metadata(&log).is_ok_and(|log| log.len() > 0) {
            set_aside(log.as_ref()).map_err(down)?;
        }
    }
    let draft = tempfile::Builder::new()
        .suffix(".tmp")
        .make_in(path.parent().unwrap_or(path), |name| {
            fs::File::create_new(name)
        })
        .map_err(down)?
        .into_temp_path();
    let mut connection = Connection::Sqlite(sqlite_options(&draft).connect().await?);
    let outcome = check_and_migrate(&mut connection).await;
    connection.close().await;
    outcome?;
    match draft.persist_noclobber(path) {
        Err(failure) if !path.exists() => Err(down(failure.error)),
        _ => Ok(()),
    }
}

async fn check_and_migrate(connection: &mut Connection) -> Result<(), Error> {
    let is_sqlite = matches!(connection, Connection::Sqlite(_));
    if is_sqlite {
        let verdict: Vec<(String,)> = connection.fetch("PRAGMA quick_check(1)", values![]).await?;
        if let Some((damage,)) = verdict.iter().find(|(verdict,)| verdict != "ok") {
            let last_line = damage.lines().last().unwrap_or_default();
            return Err(Error::Corrupt(last_line.to_owned()));
        }
    }
    let found = checked_version(connection).await?;
    if found < VERSION {
        if found > 0 {
            tracing::info!(
                "Updating the database from schema {found} to {VERSION}. With a million results \
                 this can take a minute."
            );
        }
        if is_sqlite {
            connection.run("BEGIN IMMEDIATE").await?;
            migrate(connection).await?;
            connection.run("COMMIT").await?;
        } else {
            // Closing the connection releases it.
            let lock = "SELECT GET_LOCK(SHA2(CONCAT('madang migration ', DATABASE()), 256), 4)";
            if fetch_number(connection, lock).await? != 1 {
                return Err(Error::Down("another server is updating it".to_owned()));
            }
            migrate(connection).await?;
        }
    }
    if is_sqlite {
        // With a write-ahead log, no reader holds up a writer: neither ours, nor an owner's tool.
        connection.run("PRAGMA journal_mode = WAL").await?;
    }
    Ok(())
}

/// 0 for a database with nothing of ours in it yet.
async fn checked_version(connection: &mut Connection) -> Result<i64, Error> {
    let lacks = |table: &str| Err(Error::Corrupt(format!("it has no table {table}")));
    let tables = list_tables(connection).await?;
    if !tables.iter().any(|table| table == "madang_state") {
        // A MySQL database is often shared with other plugins; the file is ours alone.
        let has_ours = TABLES
            .iter()
            .any(|(ours, _)| tables.iter().any(|table| table == ours));
        let is_in_use = connection.pick(!tables.is_empty(), has_ours);
        return if is_in_use {
            lacks("madang_state")
        } else {
            Ok(0)
        };
    }
    let found = read_version(connection).await?;
    accept(found)?;
    // Asked again, as another server may have finished its migration since the list was made.
    let tables = list_tables(connection).await?;
    for (needed, since) in TABLES {
        if since <= found && !tables.iter().any(|table| table == needed) {
            return lacks(needed);
        }
    }
    Ok(found)
}

async fn list_tables(connection: &mut Connection) -> Result<Vec<String>, Error> {
    let sql = connection.pick(
        "SELECT name FROM sqlite_master WHERE type = 'table'",
        "SELECT CAST(table_name AS CHAR) FROM information_schema.tables
            WHERE table_schema = DATABASE()",
    );
    let rows: Vec<(String,)> = connection.fetch(sql, values![]).await?;
    Ok(rows.into_iter().map(|(name,)| name).collect())
}

/// On SQLite the caller has begun one transaction for all of it.
async fn migrate(connection: &mut Connection) -> Result<(), Error> {
    let is_mysql = matches!(connection, Connection::MySql(_));
    run_script(connection, STATE).await?;
    let first_row = connection.pick(
        "INSERT OR IGNORE INTO madang_state VALUES (1, 0, 0)",
        "INSERT IGNORE INTO madang_state VALUES (1, 0, 0)",
    );
    connection.run(first_row).await?;
    let found = checked_version(connection).await?;
    for (reached, migration) in (1_i64..).zip(MIGRATIONS) {
        if reached <= found {
            continue;
        }
        let (tables, rows) = migration.split_once("-- rows").unwrap_or((migration, ""));
        run_script(connection, tables).await?;
        if is_mysql {
            begin_writing(connection).await?;
        }
        run_script(connection, rows).await?;
        let sql = "UPDATE madang_state SET version = ?";
        connection.execute(sql, values![reached]).await?;
        if is_mysql {
            connection.run_migration("COMMIT").await?;
        }
    }
    Ok(())
}

async fn run_script(connection: &mut Connection, script: &str) -> Result<(), Error> {
    let options = connection.pick(
        "",
        "ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin",
    );
    let script = script.replace("/* options */", options);
    for statement in script.trim().split_terminator(';') {
        if !is_done(connection, statement).await {
            connection.run_migration(statement).await?;
        }
    }
    Ok(())
}

/// Whether the statement adds a column that is there: MySQL has no `ADD COLUMN IF NOT EXISTS`.
async fn is_done(connection: &mut Connection, statement: &str) -> bool {
    let words: Vec<_> = statement.split_whitespace().collect();
    let ["ALTER", "TABLE", table, "ADD", "COLUMN", column, ..] = words[..] else {
        return false;
    };
    let probe = format!("SELECT {column} FROM {table} LIMIT 0");
    connection.run(&probe).await.is_ok()
}
