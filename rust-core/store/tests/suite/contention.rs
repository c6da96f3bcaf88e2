//! Who waits for whom.

use std::cell::RefCell;

use futures::future::join_all;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Executor};

use crate::harness::{Backend, apply, debt, note, record};

on_all!(a_debt_overtakes_the_writes_that_wait);

async fn a_debt_overtakes_the_writes_that_wait(backend: &Backend) {
    let store = backend.store("lobby");
    store.open().await.unwrap();
    let order = RefCell::new(Vec::new());
    let saves = join_all((0..10).map(async |number| {
        apply(&store, &note(&number.to_string(), "")).await;
        order.borrow_mut().push("save");
    }));
    let claim = async {
        store.claim(debt(1)).await.unwrap();
        order.borrow_mut().push("debt");
    };
    tokio::join!(biased; saves, claim);
    assert_eq!(order.take()[..3], ["save", "debt", "save"]);
}

#[tokio::test]
async fn a_read_that_never_ends_holds_up_no_write_and_a_lock_no_read() {
    let backend = Backend::sqlite();
    let store = backend.store("lobby");
    store.open().await.unwrap();
    let options = SqliteConnectOptions::new().filename(backend.address());
    let mut tool = options.connect().await.unwrap();

    let endless_read = "BEGIN; SELECT * FROM madang_state";
    tool.execute(endless_read).await.unwrap();
    assert_eq!(store.claim(debt(1)).await, Ok(true));
    apply(&store, &note("a", "saved")).await;

    tool.execute("COMMIT; BEGIN EXCLUSIVE").await.unwrap();
    assert!(store.claim(debt(2)).await.is_err());
    assert_eq!(store.load("note", "a").await, Ok(Some(record("saved"))));
}
