//! Sitting down in mid-game.

use madang_table::testing::{PLAYERS, scene};
use madang_testkit::Scene;

use crate::toys::ante::Ante;
use crate::toys::row::Row;

fn arrive(scene: &mut Scene, name: &str, game: &str) {
    scene.join(name);
    scene.command(name, &format!("{game} join"));
}

fn go_round(scene: &mut Scene, names: &[&str]) {
    for name in names {
        scene.command(name, "move 1");
        scene.ticks(4);
    }
}

#[test]
fn a_latecomer_gets_a_new_seat_that_outlasts_a_restart() {
    let mut scene = scene::<Ante>("rounds=2", 2);
    go_round(&mut scene, &["Ann"]);
    scene.seconds(10);
    arrive(&mut scene, "Zed", "ante");
    assert_eq!(scene.client("Bob").bar_text(), "Your move · 1:20");
    assert!(scene.reading("Zed").contains("Ann stakes 1"));
    scene.restart();
    for name in ["Zed", "Ann", "Bob"] {
        scene.join(name);
    }
    go_round(&mut scene, &["Bob", "Ann", "Bob", "Zed"]);
    scene.assert_told("Ann", "1. Zed (2) · 2. Bob (0) · 3. Ann (-2)");
}

#[test]
fn at_a_full_table_a_latecomer_takes_a_leavers_seat_and_the_leaver_comes_last() {
    let mut scene = scene::<Ante>("rounds=2", 6);
    go_round(&mut scene, &PLAYERS[..2]);
    scene.command("Bob", "ante leave");
    arrive(&mut scene, "Zed", "ante");
    let reading = scene.reading("Ann");
    assert!(reading.contains("Zed") && !reading.contains("stakes"));
    go_round(&mut scene, &PLAYERS[2..6]);
    go_round(&mut scene, &["Ann", "Zed", "Cy", "Dee", "Eun", "Flo"]);
    let last = scene.results[0].standings.last().unwrap();
    assert_eq!((&*last.name, last.place), ("Bob", 7));
}

#[test]
fn a_leaver_who_comes_back_has_their_old_seat() {
    let mut scene = scene::<Ante>("", 3);
    scene.command("Bob", "ante leave");
    scene.command("Bob", "ante join");
    let reading = scene.reading("Bob");
    assert!(reading.matches("Bob").count() == 1 && !reading.contains("Left"));
}

#[test]
fn practice_gets_clocks_when_a_friend_sits_down() {
    let mut scene = scene::<Ante>("bots=1", 1);
    scene.seconds(100);
    arrive(&mut scene, "Zed", "ante");
    assert_eq!(scene.client("Ann").bar_text(), "Your move · 1:30");
}

#[test]
fn where_the_rules_take_nobody_a_latecomer_watches() {
    for (mut scene, game) in [
        (scene::<Row>("party", 3), "row"),
        (scene::<Ante>("rounds=1", 2), "ante"),
    ] {
        arrive(&mut scene, "Zed", game);
        assert!(scene.reading("Zed").contains("Watching"));
    }
}
