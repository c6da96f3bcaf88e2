//! What every table game gets from the table, shown with toy games.

#![expect(
    clippy::unwrap_used,
    reason = "a test's helpers may fail as the test itself does"
)]

mod buttons;
mod chaos;
mod chat;
mod clocks;
mod comms;
mod conformance;
mod idlers;
mod latecomers;
mod leavers;
mod menu;
mod offers;
mod opening;
mod panel;
mod panics;
mod pointing;
mod practice;
mod results;
mod resuming;
mod toys;
mod watching;
mod windows;

use madang_testkit::Scene;

/// A server on which these players are online, standing side by side.
fn server(names: &[&str]) -> Scene {
    populate(Scene::new(toys::all()), names)
}

fn populate(mut scene: Scene, names: &[&str]) -> Scene {
    for name in names {
        scene.join(name);
        scene.pose(name).eyes = [0.5, 65.62, 0.5];
    }
    scene.clear_chat();
    scene
}

/// Ann moves first against Bo.
fn duel(choices: &str) -> Scene {
    let mut scene = server(&["Ann", "Bo"]);
    sit(&mut scene, choices);
    scene
}

fn sit(scene: &mut Scene, choices: &str) {
    scene.command("Ann", &format!("row {choices}"));
    scene.command("Bo", "row join");
    scene.settle();
}

/// Checks that a player's screen holds `part`, and that their chat does not.
#[track_caller]
fn assert_shown(scene: &mut Scene, name: &str, part: &str) {
    let reading = scene.reading(name);
    assert!(reading.contains(part), "{name} sees {reading:?}");
    assert!(!scene.client(name).was_told(part), "it is in chat too");
}

/// Checks why a player's last click did nothing.
#[track_caller]
fn assert_refused(scene: &mut Scene, name: &str, why: &str) {
    let client = scene.client(name);
    assert!(client.action_bar.contains(why), "{}", client.action_bar);
    assert!(!client.was_told(why), "it is in chat too");
}

/// Ann and Bo type these moves in turn, at a human pace.
fn play(scene: &mut Scene, moves: &str) {
    for (name, typed) in ["Ann", "Bo"].into_iter().cycle().zip(moves.split(' ')) {
        scene.command(name, &format!("move {typed}"));
        scene.ticks(5);
    }
}

/// The moves with which Ann wins.
const FIVE: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

/// What a player's maps show, once they have caught up.
fn pixels(scene: &mut Scene, name: &str) -> Vec<u8> {
    scene.settle();
    scene
        .client(name)
        .maps
        .as_ref()
        .expect("they have a screen")
        .pixels
        .clone()
}
