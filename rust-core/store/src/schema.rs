//! The tables, and bringing a database up to them.

use crate::Error;
use crate::connection::{Connection, values};

/// Entry `n` takes a database from version `n` to `n + 1`. Append only. MySQL commits each `CREATE` and `ALTER` on its
/// own, so an entry must be safe to run again after a crash halfway.
const MIGRATIONS: [&str; 1] = [include_str!("../migrations/1.sql")];

const VERSION: i64 = MIGRATIONS.len() as i64;

const TABLES: [&str; 7] = [
    "madang_codes",
    "madang_debts",
    "madang_guesses",
    "madang_links",
    "madang_players",
    "madang_records",
    "madang_results",
];

/// One row: the schema's version, and a count of the changes to links. Writers take turns by locking it.
const STATE: &str = "CREATE TABLE IF NOT EXISTS madang_state (
    id BIGINT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,
    links_revision BIGINT NOT NULL
) /* options */";

/// Checks the database, and only then migrates it.
pub(crate) async fn prepare(connection: &mut Connection) -> Result<(), Error> {
    if matches!(connection, Connection::Sqlite(_)) {
        let verdict: Vec<(String,)> = connection.fetch("PRAGMA quick_check(1)", values![]).await?;
        if let Some((damage,)) = verdict.iter().find(|(verdict,)| verdict != "ok") {
            return Err(Error::Corrupt(
                damage.lines().last().unwrap_or_default().to_owned(),
            ));
        }
    }
    if version(connection).await? < VERSION {
        connection
            .run(connection.pick("BEGIN IMMEDIATE", "DO GET_LOCK('madang_migration', 4)"))
            .await?;
        migrate(connection).await?;
        connection
            .run(connection.pick("COMMIT", "DO RELEASE_LOCK('madang_migration')"))
            .await?;
    }
    Ok(())
}

/// Refuses a version that is newer than ours.
pub(crate) fn accept(found: i64) -> Result<(), Error> {
    if found > VERSION {
        Err(Error::Newer {
            found,
            known: VERSION,
        })
    } else {
        Ok(())
    }
}

/// 0 for a database with nothing of ours in it yet.
async fn version(connection: &mut Connection) -> Result<i64, Error> {
    let list = connection.pick(
        "SELECT name FROM sqlite_master WHERE type = 'table'",
        "SELECT CAST(table_name AS CHAR) FROM information_schema.tables WHERE table_schema = DATABASE()",
    );
    let tables: Vec<(String,)> = connection.fetch(list, values![]).await?;
    let has = |table: &str| tables.iter().any(|(name,)| name == table);
    let lacks = |table: &str| Err(Error::Corrupt(format!("it has no table {table}")));
    if !has("madang_state") {
        // A MySQL database is often shared with other plugins; the file is ours alone.
        let in_use = connection.pick(!tables.is_empty(), TABLES.into_iter().any(has));
        return if in_use { lacks("madang_state") } else { Ok(0) };
    }
    let rows: Vec<(i64,)> = connection
        .fetch("SELECT version FROM madang_state", values![])
        .await?;
    let found = rows.first().map_or(0, |&(version,)| version);
    accept(found)?;
    // Asked again, as another server may have finished its migration since the list was made.
    let tables: Vec<(String,)> = connection.fetch(list, values![]).await?;
    match TABLES
        .into_iter()
        .find(|table| tables.iter().all(|(name,)| name != table))
    {
        Some(table) if found == VERSION => lacks(table),
        _ => Ok(found),
    }
}

async fn migrate(connection: &mut Connection) -> Result<(), Error> {
    let options = connection.pick(
        "",
        "ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin",
    );
    let insert = connection.pick("INSERT OR IGNORE", "INSERT IGNORE");
    connection
        .run(&STATE.replace("/* options */", options))
        .await?;
    connection
        .run(&format!("{insert} INTO madang_state VALUES (1, 0, 0)"))
        .await?;
    let found = version(connection).await?;
    for (reached, migration) in (1_i64..)
        .zip(MIGRATIONS)
        .filter(|&(reached, _)| reached > found)
    {
        for statement in migration
            .replace("/* options */", options)
            .trim()
            .split_terminator(';')
        {
            connection.run(statement).await?;
        }
        connection
            .execute("UPDATE madang_state SET version = ?", values![reached])
            .await?;
    }
    Ok(())
}
