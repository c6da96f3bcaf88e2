//! Databases that are new, old, newer and broken.

use std::fs;
use std::time::Instant;

use madang_base::Record;
use madang_store::{Error, Tally};

use crate::harness::{Backend, account, debt, player};

on_all!(
    two_servers_can_start_on_an_empty_database_together,
    a_newer_database_is_refused_untouched,
    a_database_that_lost_a_table_is_refused_untouched,
    a_running_server_stops_writing_when_another_migrates,
    a_migration_that_was_cut_short_is_finished,
);

async fn two_servers_can_start_on_an_empty_database_together(backend: &Backend) {
    let lobby = backend.store("lobby");
    let games = backend.store("games");
    assert_eq!(tokio::join!(lobby.open(), games.open()), (Ok(()), Ok(())));
    assert_eq!(backend.store("third").claim(debt(1)).await, Ok(true));
}

async fn refusal(backend: &Backend) -> Error {
    let before = backend.contents();
    let store = backend.store("lobby");
    let error = store.open().await.unwrap_err();
    assert_eq!(store.claim(debt(1)).await.as_ref(), Err(&error));
    assert!(before == backend.contents(), "the database was touched");
    error
}

async fn a_newer_database_is_refused_untouched(backend: &Backend) {
    backend.store("lobby").open().await.unwrap();
    backend.tamper("UPDATE madang_state SET version = 99").await;
    assert_eq!(
        refusal(backend).await,
        Error::Newer {
            found: 99,
            known: 2
        }
    );
}

async fn a_database_that_lost_a_table_is_refused_untouched(backend: &Backend) {
    backend.store("lobby").open().await.unwrap();
    backend.tamper("DROP TABLE madang_links").await;
    assert_eq!(
        refusal(backend).await,
        Error::Corrupt("it has no table madang_links".into())
    );
}

async fn a_running_server_stops_writing_when_another_migrates(backend: &Backend) {
    let store = backend.store("lobby");
    store.open().await.unwrap();
    backend.tamper("UPDATE madang_state SET version = 3").await;
    assert_eq!(
        store.claim(debt(1)).await,
        Err(Error::Newer { found: 3, known: 2 })
    );
}

async fn a_migration_that_was_cut_short_is_finished(backend: &Backend) {
    backend.store("lobby").open().await.unwrap();
    backend
        .tamper("DROP TABLE madang_results; UPDATE madang_state SET version = 0")
        .await;
    assert_eq!(backend.store("lobby").stats(player(1)).await, Ok(vec![]));
}

const FIXTURE: &[u8] = include_bytes!("../fixtures/version-1.db");

#[tokio::test]
async fn a_damaged_file_is_refused_untouched() {
    let mut scribbled = FIXTURE.to_vec();
    scribbled[FIXTURE.len() / 2..].fill(0xAB);
    for bytes in [
        &[][..],
        &b"This is no database, and it is long enough to show."[..],
        &FIXTURE[..FIXTURE.len() / 2],
        &scribbled,
    ] {
        let backend = Backend::sqlite();
        fs::write(backend.address(), bytes).unwrap();
        assert!(matches!(refusal(&backend).await, Error::Corrupt(_)));
    }
}

#[tokio::test]
async fn another_programs_file_is_refused_untouched() {
    let backend = Backend::sqlite();
    backend.tamper("CREATE TABLE homes (name TEXT)").await;
    assert!(matches!(refusal(&backend).await, Error::Corrupt(_)));
}

/// The fixture is never regenerated: every later version must read it.
#[tokio::test]
async fn a_database_of_version_1_is_read() {
    let backend = Backend::sqlite();
    fs::write(backend.address(), FIXTURE).unwrap();
    let store = backend.store("local");
    assert_eq!(
        store.links().await.unwrap().accounts,
        [(player(1), account(1))].into()
    );
    assert_eq!(store.debts(Instant::now(), None).await, Ok(vec![debt(1)]));
    assert_eq!(
        store.load("chess", "table").await,
        Ok(Some(Record {
            version: 3,
            data: "e4 e5".into()
        }))
    );
    assert_eq!(
        store.stats(player(2)).await,
        Ok(vec![Tally {
            game: "ysc".into(),
            played: 1,
            wins: 0,
            best: 2
        }])
    );
    assert_eq!(
        store.player_named("yuna").await,
        Ok(Some((player(1), "Yuna".into())))
    );
}

#[tokio::test]
async fn a_copy_of_the_file_alone_is_whole_even_after_a_crash() {
    let backend = Backend::sqlite();
    let running = backend.store("local");
    running.claim(debt(1)).await.unwrap();

    let backup = Backend::sqlite();
    fs::copy(backend.address(), backup.address()).unwrap();
    assert_eq!(backup.store("local").debt_count().await, Ok(1));
}
