//! The engine on a make-believe server with toy games, one file for each behaviour.

#![allow(
    clippy::unwrap_used,
    reason = "a test's helpers may fail as the test itself does"
)]

mod access;
mod ballots;
mod clicks;
mod commands;
mod flooding;
mod messages;
mod motion;
mod pack_ballot;
mod panics;
mod pen;
mod placing;
mod practice;
mod presence;
mod rooms;
mod saving;
mod scores;
mod sheet;
mod surroundings;
mod toys;
mod video;
mod voices;

use madang_testkit::Scene;

/// A server with the toy games, on which these players are online.
fn server(names: &[&str]) -> Scene {
    Scene::new(toys::all()).with_players(names)
}

/// The first of these players opens a room of the riddle, and the rest join it.
fn gather(scene: &mut Scene, names: &[&str]) {
    scene.gather("riddle", names);
}
