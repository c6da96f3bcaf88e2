//! The engine and the games together, one file for each behaviour.

#![allow(
    clippy::unwrap_used,
    reason = "a test's helpers may fail as the test itself does"
)]

mod chaos;
mod commands;
mod flooding;
mod messages;
mod pack_ballot;
mod panics;
mod practice;
mod presence;
mod rooms;
mod scores;
mod video;

use madang_testkit::Scene;

/// A server on which these players are online.
fn server(names: &[&str]) -> Scene {
    let mut scene = Scene::new(madang_games::all());
    for name in names {
        scene.join(name);
    }
    scene.clear_chat();
    scene
}

/// The first of these players opens a room of the word game, and the rest join it.
fn gather(scene: &mut Scene, names: &[&str]) {
    scene.command(names[0], "ysc");
    for name in &names[1..] {
        scene.press(name, "ysc join");
    }
}
