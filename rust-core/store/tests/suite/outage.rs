//! A database that goes away and comes back.

use std::time::{Duration, Instant};

use madang_store::{Error, Store};

use crate::database_server::{Brand, Database, PASSWORD};
use crate::harness::{debt, location};

async fn recovery(store: &Store) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while store.probe().await.is_err() {
        assert!(Instant::now() < deadline, "the store never came back");
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    assert!(!store.is_down());
}

#[tokio::test]
async fn an_outage_is_waited_out_at_the_start_and_later() {
    let Some(database) = Database::create(Brand::MariaDb) else {
        return;
    };
    let store = Store::new(location(&database.url()), "lobby");
    database.unplug();
    assert_eq!(store.open().await, Ok(()));
    assert!(store.is_down());
    database.plug_in();
    recovery(&store).await;
    store.claim(debt(1)).await.unwrap();

    database.unplug();
    assert!(matches!(store.claim(debt(2)).await, Err(Error::Down(_))));
    database.plug_in();
    recovery(&store).await;
    assert_eq!(store.debts(Instant::now(), None).await, Ok(vec![debt(1)]));
}

#[tokio::test]
async fn a_connection_that_was_dropped_while_idle_is_no_outage() {
    let Some(database) = Database::create(Brand::MariaDb) else {
        return;
    };
    let store = Store::new(location(&database.url()), "lobby");
    store.open().await.unwrap();
    database.unplug();
    database.plug_in();
    assert_eq!(store.claim(debt(1)).await, Ok(true));
}

#[tokio::test]
async fn a_wrong_password_is_explained_and_not_repeated() {
    let Some(database) = Database::create(Brand::MariaDb) else {
        return;
    };
    let store = Store::new(
        location(&database.url().replace(PASSWORD, "hunter3")),
        "lobby",
    );
    let line = store.location().explain(&store.probe().await.unwrap_err());
    assert!(
        line.contains("Access denied")
            && line.contains("`storage.url`")
            && !line.contains("hunter"),
        "{line}"
    );
}
