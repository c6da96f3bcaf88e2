//! A database as the first release left it.

use std::time::Instant;

use madang_store::Period;

use crate::harness::{Backend, account, debt, player, record, rooms_of};
use crate::results::{leader, tally};

on_all!(
    all_that_version_1_stored_is_there,
    a_second_migration_that_was_cut_short_is_finished
);

async fn fill_as_version_1(backend: &Backend) {
    let options = match backend {
        Backend::Sqlite(_) => "",
        Backend::Server(_) => "ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin",
    };
    let tables = include_str!("../../migrations/1.sql").replace("/* options */", options);
    let [yuna, minjun] = [1, 2].map(player);
    let script = format!(
        "{tables}
        CREATE TABLE madang_state (id BIGINT NOT NULL PRIMARY KEY, version BIGINT NOT NULL,
            links_revision BIGINT NOT NULL) {options};
        INSERT INTO madang_state VALUES (1, 1, 7);
        INSERT INTO madang_players VALUES ('{yuna}', '유나', 1), ('{minjun}', 'Minjun', 1);
        INSERT INTO madang_links VALUES ('{yuna}', -2);
        INSERT INTO madang_debts VALUES (-1, -2, 'lobby', 0, 5);
        INSERT INTO madang_records VALUES ('sensitivity', '{yuna}', 1, 'high'),
            ('room:lobby', 'both', 1, '1 2'), ('room:lobby', 'alone', 1, '2');
        INSERT INTO madang_results VALUES
            ('{yuna}', 'a', 'chess', 1, 1, 1), ('{minjun}', 'a', 'chess', 2, 0, 1),
            ('{yuna}', 'b', 'ysc', 2, 0, 1), ('{minjun}', 'b', 'ysc', 1, 1, 1),
            ('{yuna}', 'against an opponent', 'chess', 1, 1, 1),
            ('{minjun}', 'run', 'director', 1, 1, 1)"
    );
    backend.tamper(&script).await;
}

async fn all_that_version_1_stored_is_there(backend: &Backend) {
    fill_as_version_1(backend).await;
    check(backend).await;
}

async fn a_second_migration_that_was_cut_short_is_finished(backend: &Backend) {
    fill_as_version_1(backend).await;
    let first_statement = include_str!("../../migrations/2.sql").split(';').next();
    backend.tamper(first_statement.unwrap()).await;
    check(backend).await;
}

async fn check(backend: &Backend) {
    let store = backend.store("lobby");
    store.open().await.unwrap();
    let links = store.links().await.unwrap();
    assert_eq!(links.accounts, [(player(1), account(1))].into());
    assert_eq!(store.debts(Instant::now(), None).await, Ok(vec![debt(1)]));
    let sensitivity = store.load("sensitivity", &player(1).to_string()).await;
    assert_eq!(sensitivity, Ok(Some(record("high"))));

    assert_eq!(
        store.stats(player(1)).await.unwrap(),
        [tally("chess", 2, 2, 1), tally("ysc", 1, 0, 2)]
    );
    assert_eq!(
        store.top(Period::AllTime, Some("chess"), 9).await.unwrap(),
        [leader("유나", 1, 1)]
    );
    assert_eq!(
        store.top(Period::AllTime, None, 9).await.unwrap(),
        [leader("Minjun", 3, 2), leader("유나", 2, 1)]
    );

    let indexed = store.index_rooms(|room| {
        let numbers = room.data.split(' ');
        numbers.map(|it| it.parse().ok().map(player)).collect()
    });
    indexed.await.unwrap();
    assert_eq!(rooms_of(&store, 1).await, ["both: 1 2"]);
    assert_eq!(rooms_of(&store, 2).await, ["alone: 2", "both: 1 2"]);
    assert_eq!(store.unreadable().list(), []);

    // The first server to be updated leaves the others' rooms to them.
    assert_eq!(rooms_of(&backend.store("games"), 1).await, [""; 0]);
}
