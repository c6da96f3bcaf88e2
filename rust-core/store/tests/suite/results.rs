//! Records and results.

use madang_base::Record;
use madang_store::{Change, Day, Error, Finished, Leader, Period, Tally};

use crate::harness::{Backend, apply, finished, game_result, minute, note, player};

on_all!(
    a_record_comes_back_as_it_was_saved,
    results_add_up_for_any_game,
    an_unranked_result_is_in_stats_and_not_in_top,
    a_week_runs_from_monday_to_sunday_and_old_ones_are_removed,
    totals_are_read_without_the_results,
    a_name_finds_its_latest_bearer
);

pub(crate) fn tally(game: &str, played: u64, wins: u64, best: u64) -> Tally {
    Tally {
        game: game.into(),
        played,
        wins,
        best,
    }
}

pub(crate) fn leader(name: &str, played: u64, wins: u64) -> Leader {
    Leader {
        name: name.into(),
        played,
        wins,
    }
}

async fn a_record_comes_back_as_it_was_saved(backend: &Backend) {
    let store = backend.store("lobby");
    let record = Record {
        version: u32::MAX,
        data: "유재석 🎉 '); DROP TABLE madang_records; --\0\\".repeat(5000),
    };
    apply(&store, &note("Table", "")).await;
    let save = Change::SaveRecord {
        kind: "note".into(),
        name: "Table".into(),
        record: record.clone(),
    };
    apply(&store, &save).await;
    assert!(store.load("note", "Table").await == Ok(Some(record)));
    assert_eq!(store.load("note", "table").await, Ok(None));
    assert_eq!(store.load("go", "Table").await, Ok(None));

    let huge = note("Table", &"x".repeat(2 << 20));
    assert_eq!(
        store.apply(&[&huge]).await,
        Err(Error::Refused("a record is too long to store".into()))
    );
}

async fn results_add_up_for_any_game(backend: &Backend) {
    let store = backend.store("lobby");
    let retried = finished("ysc", minute(0), &[(1, "Yuna"), (2, "Minjun"), (3, "Alex")]);
    for result in [
        &retried,
        &retried,
        &finished("ysc", minute(1), &[(2, "Minjun"), (3, "Alex")]),
        &finished("not-yet-invented", minute(2), &[(2, "민준"), (3, "Alex")]),
    ] {
        apply(&store, result).await;
    }

    assert_eq!(
        store.stats(player(2)).await.unwrap(),
        [tally("ysc", 2, 1, 1), tally("not-yet-invented", 1, 1, 1)]
    );
    assert_eq!(
        store.stats(player(3)).await.unwrap(),
        [tally("ysc", 2, 0, 2), tally("not-yet-invented", 1, 0, 2)]
    );
    assert_eq!(store.stats(player(4)).await.unwrap(), []);

    assert_eq!(
        store.top(Period::AllTime, Some("ysc"), 1).await.unwrap(),
        [leader("Yuna", 1, 1)]
    );
    assert_eq!(
        store.top(Period::AllTime, None, 9).await.unwrap(),
        [leader("민준", 3, 2), leader("Yuna", 1, 1)],
        "Alex has no win"
    );
}

async fn an_unranked_result_is_in_stats_and_not_in_top(backend: &Backend) {
    let store = backend.store("lobby");
    let mut result = game_result("chess", &[(1, "Yuna"), (2, "Minjun")]);
    result.ranked = false;
    let result = Change::KeepResult(Finished::new(result, minute(0), Day(0)));
    apply(&store, &result).await;
    assert_eq!(
        store.stats(player(1)).await.unwrap(),
        [tally("chess", 1, 1, 1)]
    );
    assert_eq!(
        store.top(Period::AllTime, Some("chess"), 9).await.unwrap(),
        []
    );
    assert_eq!(store.top(Period::AllTime, None, 9).await.unwrap(), []);
}

async fn a_week_runs_from_monday_to_sunday_and_old_ones_are_removed(backend: &Backend) {
    /// 4 January 2027.
    const MONDAY: i32 = 20_822;
    let store = backend.store("lobby");
    let (yuna, minjun) = ((1, "Yuna"), (2, "Minjun"));
    let play = async |day, game, players: [(u64, &str); 2]| {
        let finished = Finished::new(game_result(game, &players), minute(0), Day(day));
        apply(&store, &Change::KeepResult(finished)).await;
    };
    let top = async |period, game| store.top(period, game, 9).await.unwrap();
    play(MONDAY - 1, "omok", [minjun, yuna]).await;
    play(MONDAY, "omok", [yuna, minjun]).await;
    play(MONDAY + 6, "omok", [yuna, minjun]).await;
    play(MONDAY + 6, "chess", [minjun, yuna]).await;

    let sunday = Day(MONDAY + 6);
    assert_eq!(
        top(Period::Day(sunday), Some("omok")).await,
        [leader("Yuna", 1, 1)]
    );
    assert_eq!(top(Period::Day(Day(MONDAY + 5)), None).await, []);
    assert_eq!(
        top(Period::Week(sunday), None).await,
        [leader("Yuna", 3, 2), leader("Minjun", 3, 1)]
    );
    assert_eq!(
        top(Period::Week(Day(MONDAY - 7)), None).await,
        [leader("Minjun", 1, 1)]
    );

    play(MONDAY + 30, "omok", [yuna, minjun]).await;
    assert_eq!(top(Period::Week(sunday), None).await, []);
    assert_eq!(top(Period::Day(sunday), None).await, []);
    assert_eq!(top(Period::AllTime, None).await[0], leader("Yuna", 5, 3));
}

async fn totals_are_read_without_the_results(backend: &Backend) {
    let store = backend.store("lobby");
    apply(&store, &finished("ysc", minute(0), &[(1, "Yuna")])).await;
    backend.tamper("DELETE FROM madang_results").await;
    assert_eq!(
        store.top(Period::AllTime, None, 9).await.unwrap(),
        [leader("Yuna", 1, 1)]
    );
    assert_eq!(
        store.stats(player(1)).await.unwrap(),
        [tally("ysc", 1, 1, 1)]
    );
}

async fn a_name_finds_its_latest_bearer(backend: &Backend) {
    let store = backend.store("lobby");
    apply(&store, &finished("ysc", minute(0), &[(1, "yuna")])).await;
    apply(&store, &finished("ysc", minute(5), &[(2, "Yuna")])).await;
    assert_eq!(
        store.player_named("YUNA").await,
        Ok(Some((player(2), "Yuna".into())))
    );
    assert_eq!(store.player_named("Y%").await, Ok(None));
}
