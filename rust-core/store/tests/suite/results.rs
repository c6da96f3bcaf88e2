//! Records and results.

use madang_engine::Record;
use madang_store::{Error, Leader, Tally};

use crate::harness::{Backend, finished, minute, player};

on_both!(
    a_record_comes_back_as_it_was_saved,
    results_add_up_for_any_game,
    a_name_finds_its_latest_bearer
);

async fn a_record_comes_back_as_it_was_saved(backend: &Backend) {
    let store = backend.store("lobby");
    let record = Record {
        version: u32::MAX,
        data: "유재석 🎉 '); DROP TABLE madang_records; --\0\\".repeat(5000),
    };
    store
        .save(
            "chess",
            "Table",
            &Record {
                version: 1,
                data: String::new(),
            },
        )
        .await
        .unwrap();
    store.save("chess", "Table", &record).await.unwrap();
    assert!(store.load("chess", "Table").await == Ok(Some(record)));
    assert_eq!(store.load("chess", "table").await, Ok(None));
    assert_eq!(store.load("go", "Table").await, Ok(None));

    let huge = Record {
        version: 1,
        data: "x".repeat(2 << 20),
    };
    assert_eq!(
        store.save("chess", "Table", &huge).await,
        Err(Error::TooLong("a record"))
    );
}

async fn results_add_up_for_any_game(backend: &Backend) {
    let store = backend.store("lobby");
    let retried = finished("ysc", minute(0), &[(1, "Yuna"), (2, "Minjun"), (3, "Alex")]);
    store.keep(&retried).await.unwrap();
    store.keep(&retried).await.unwrap();
    store
        .keep(&finished("ysc", minute(1), &[(2, "Minjun"), (3, "Alex")]))
        .await
        .unwrap();
    store
        .keep(&finished(
            "not-yet-invented",
            minute(2),
            &[(2, "민준"), (3, "Alex")],
        ))
        .await
        .unwrap();

    let tally = |game: &str, played, wins, best| Tally {
        game: game.into(),
        played,
        wins,
        best,
    };
    assert_eq!(
        store.stats(player(2)).await,
        Ok(vec![
            tally("ysc", 2, 1, 1),
            tally("not-yet-invented", 1, 1, 1)
        ])
    );
    assert_eq!(
        store.stats(player(3)).await,
        Ok(vec![
            tally("ysc", 2, 0, 2),
            tally("not-yet-invented", 1, 0, 2)
        ])
    );
    assert_eq!(store.stats(player(4)).await, Ok(vec![]));

    let leader = |name: &str, played, wins| Leader {
        name: name.into(),
        played,
        wins,
    };
    assert_eq!(
        store.top(Some("ysc"), 2).await,
        Ok(vec![leader("Yuna", 1, 1), leader("민준", 2, 1)])
    );
    assert_eq!(
        store.top(None, 9).await,
        Ok(vec![
            leader("민준", 3, 2),
            leader("Yuna", 1, 1),
            leader("Alex", 3, 0)
        ])
    );
}

async fn a_name_finds_its_latest_bearer(backend: &Backend) {
    let store = backend.store("lobby");
    store
        .keep(&finished("ysc", minute(0), &[(1, "yuna")]))
        .await
        .unwrap();
    store
        .keep(&finished("ysc", minute(5), &[(2, "Yuna")]))
        .await
        .unwrap();
    assert_eq!(
        store.player_named("YUNA").await,
        Ok(Some((player(2), "Yuna".into())))
    );
    assert_eq!(store.player_named("Y%").await, Ok(None));
}
