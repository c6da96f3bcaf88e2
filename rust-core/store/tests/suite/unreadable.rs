//! Rows that Madang did not write so. Each is reported, and holds nothing else up.

use std::time::Instant;

use madang_store::{Item, Store};

use crate::harness::{Backend, account, apply, debt, note, player, record, room, rooms_of};

on_all!(
    a_bad_link_or_debt_is_listed_until_it_is_mended,
    a_bad_record_is_left_alone,
    a_room_that_nobody_could_find_is_listed,
);

fn listed(store: &Store, item: Item) -> Vec<String> {
    let mut lists = store.unreadable().list().into_iter();
    let found = lists.find(|(listed, _)| *listed == item);
    found.map(|(_, keys)| keys).unwrap_or_default()
}

async fn a_bad_link_or_debt_is_listed_until_it_is_mended(backend: &Backend) {
    let store = backend.store("lobby");
    store.import(&[(player(1), account(1))]).await.unwrap();
    store.claim(debt(1)).await.unwrap();
    let damage = "INSERT INTO madang_links VALUES ('Notch', 5);
        INSERT INTO madang_debts VALUES (0, 77, 'lobby', 0, 0)";
    backend.tamper(damage).await;

    assert_eq!(store.links().await.unwrap().accounts.len(), 1);
    assert_eq!(store.debts(Instant::now(), None).await, Ok(vec![debt(1)]));
    assert_eq!(listed(&store, Item::Link), ["Notch"]);
    assert_eq!(listed(&store, Item::Debt), ["77"]);

    let repair = "DELETE FROM madang_links WHERE account = 5;
        DELETE FROM madang_debts WHERE guild = 0";
    backend.tamper(repair).await;
    store.links().await.unwrap();
    store.debt_count().await.unwrap();
    assert_eq!(store.unreadable().list(), []);
}

async fn a_bad_record_is_left_alone(backend: &Backend) {
    let store = backend.store("lobby");
    apply(&store, &note("a", "kept")).await;
    backend
        .tamper("UPDATE madang_records SET version = -4")
        .await;
    let loaded = store.load("note", "a").await.unwrap();
    assert_eq!(loaded.unwrap().version, u32::MAX);
    assert_eq!(listed(&store, Item::Record), ["note a"]);
}

async fn a_room_that_nobody_could_find_is_listed(backend: &Backend) {
    let store = backend.store("lobby");
    store.open().await.unwrap();
    let rooms = (0..250).map(|number| format!("('{number:03}', 'lobby', 1, '{}')", number % 120));
    let rooms = rooms.collect::<Vec<_>>().join(", ");
    let insert = format!("INSERT INTO madang_rooms VALUES {rooms}");
    backend.tamper(&insert).await;

    let indexed = store.index_rooms(|room| match room.data.as_str() {
        "7" => None,
        number => Some(vec![player(number.parse().unwrap())]),
    });
    indexed.await.unwrap();
    assert_eq!(rooms_of(&store, 9).await, ["009: 9", "129: 9", "249: 9"]);
    assert_eq!(listed(&store, Item::Room), ["007", "127", "247"]);

    let repair = "DELETE FROM madang_rooms WHERE room = '127'";
    backend.tamper(repair).await;
    store.recheck_rooms().await.unwrap();
    assert_eq!(listed(&store, Item::Room), ["007", "247"]);
}

/// SQLite lets any column hold any type.
#[tokio::test]
async fn a_column_of_the_wrong_type_spoils_only_its_row() {
    let backend = Backend::sqlite();
    let store = backend.store("lobby");
    store.import(&[(player(1), account(1))]).await.unwrap();
    for change in [
        room("good", &[1], "e4"),
        room("bad", &[1], ""),
        note("a", ""),
    ] {
        apply(&store, &change).await;
    }
    let damage = format!(
        "INSERT INTO madang_links VALUES ('{}', 'yuna#1234');
        UPDATE madang_rooms SET data = CAST(X'FFFE' AS TEXT) WHERE room = 'bad';
        INSERT INTO madang_rooms VALUES (X'FF', 'lobby', 1, '');
        UPDATE madang_records SET version = 'one'",
        player(2)
    );
    backend.tamper(&damage).await;

    assert_eq!(store.links().await.unwrap().accounts.len(), 1);
    assert_eq!(rooms_of(&store, 1).await, ["good: e4"]);
    store.index_rooms(|_| None).await.unwrap();
    store.load("note", "a").await.unwrap();
    apply(&store, &note("b", "later")).await;
    assert_eq!(store.load("note", "b").await, Ok(Some(record("later"))));

    assert_eq!(listed(&store, Item::Link), [player(2).to_string()]);
    assert_eq!(listed(&store, Item::Room), ["bad", "\u{FFFD}"]);
    assert_eq!(listed(&store, Item::Record), ["note a"]);
    assert!(!store.is_down());
}
