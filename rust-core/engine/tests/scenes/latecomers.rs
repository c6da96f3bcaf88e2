//! Joining a game that has begun.

use crate::{start_relay, track};

const ALL: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];

#[test]
fn a_latecomer_plays_where_the_game_takes_them() {
    let mut scene = track(&ALL);
    start_relay(&mut scene, &ALL[..3]);
    scene.command("Di", "relay join");

    assert_eq!(scene.client("Di").bar_text(), "Running");
    scene.assert_told("Di", "You have joined Relay");
    scene.assert_told("Ann", "Di has joined");
}

#[test]
fn a_latecomer_to_a_full_game_watches() {
    let mut scene = track(&ALL);
    scene.gather("dash", &ALL[..2]);
    scene.command("Cy", "dash join");

    assert_eq!(scene.client("Cy").bar_text(), "Watching");
    scene.assert_told(
        "Cy",
        "That game has already started. You are watching Dash.",
    );
}

#[test]
fn one_whom_the_game_refuses_watches_and_is_told_why() {
    let mut scene = track(&ALL);
    start_relay(&mut scene, &ALL);
    scene.command("Di", "relay leave");
    scene.command("Di", "relay join");

    scene.assert_told("Di", "You have had your run. You are watching");
    scene.command("Di", "done");
    scene.assert_told("Di", "You are not in a game");
}

#[test]
fn someone_who_comes_online_is_told_of_the_game_in_progress() {
    let mut scene = track(&ALL[..3]);
    start_relay(&mut scene, &ALL[..3]);
    scene.join("Di");
    scene.press("Di", "relay join");

    assert_eq!(scene.client("Di").bar_text(), "Running");
}
