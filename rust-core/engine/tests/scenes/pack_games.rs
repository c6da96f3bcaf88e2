//! Any game, started and stopped by a datapack.

use madang_engine::{Permissions, SettingValue};
use madang_testkit::Scene;

use crate::server;

const DUEL: &str = "madang.duel";

fn with_pack(names: &[&str]) -> Scene {
    let mut scene = server(names);
    scene.create(&[DUEL]);
    scene.ticks(3);
    scene
}

fn request(scene: &mut Scene, holder: &str) {
    scene.set_score(DUEL, holder, 1);
    scene.ticks(3);
    assert_eq!(scene.score(DUEL, holder), Some(0));
}

fn playing(scene: &Scene) -> Vec<&str> {
    let scores = scene.board[DUEL].iter();
    scores
        .filter(|(_, score)| **score == 1)
        .map(|(name, _)| name.as_str())
        .collect()
}

#[test]
fn a_game_for_two_pairs_everybody_off_and_the_odd_one_watches() {
    let names = ["Ann", "Bo", "Cy", "Di", "Ed"];
    let mut scene = with_pack(&names);
    scene.join_as("Kid", "en_us", Permissions::PLAYER.without_game("duel"));
    request(&mut scene, "#start");
    let seated = playing(&scene);
    assert!(seated.len() == 4 && !seated.contains(&"Kid"), "{seated:?}");
    let odd = names.into_iter().find(|name| !seated.contains(name));
    scene.assert_told(odd.unwrap(), "You are watching");

    request(&mut scene, "#stop");
    assert_eq!(playing(&scene), [""; 0]);
}

#[test]
fn a_start_that_fails_tells_the_console_and_leaves_a_lobby_alone() {
    let mut scene = with_pack(&["Ann"]);
    scene.command("Ann", "duel");
    request(&mut scene, "#start");
    assert!(scene.console.was_told("fewer than 2 players are free"));
    assert!(scene.client("Ann").bar.is_some());

    scene.join("Bo");
    scene.set(
        "games.disabled",
        SettingValue::List(vec!["duel".to_owned()]),
    );
    request(&mut scene, "#start");
    assert!(scene.console.was_told("games.disabled"));
    assert_eq!(playing(&scene), [""; 0]);
}

#[test]
fn a_start_that_the_last_run_left_is_not_obeyed() {
    let mut scene = with_pack(&[]);
    scene.set_score(DUEL, "#start", 1);
    scene.restart();
    let mut scene = scene.with_players(&["Ann", "Bo"]);
    scene.seconds(1);
    assert_eq!(playing(&scene), [""; 0]);
}
