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
mod idling;
mod kicking;
mod latecomers;
mod menu;
mod messages;
mod motion;
mod opening_for_others;
mod pack_ballot;
mod pack_games;
mod panics;
mod party;
mod pen;
mod placing;
mod posts;
mod practice;
mod presence;
mod results;
mod rooms;
mod saving;
mod scores;
mod sheet;
mod surroundings;
mod toys;
mod video;
mod voices;

use std::sync::Arc;

use madang_testkit::Scene;

/// A server with the toy games, on which these players are online.
fn server(names: &[&str]) -> Scene {
    Scene::new(toys::all()).with_players(names)
}

/// The first of these players opens a room of the riddle, and the rest join it.
fn gather(scene: &mut Scene, names: &[&str]) {
    scene.gather("riddle", names);
}

/// A server with the two races, on which these players are online.
fn track(names: &[&str]) -> Scene {
    Scene::new(vec![Arc::new(toys::DASH), Arc::new(toys::RELAY)]).with_players(names)
}

/// These players begin a relay, and what they were told of it is forgotten.
fn start_relay(scene: &mut Scene, names: &[&str]) {
    scene.gather("relay", names);
    scene.command(names[0], "relay start");
    scene.clear_chat();
}

/// Those of `names` whose bar says this.
fn with_bar<'a>(scene: &mut Scene, names: &[&'a str], text: &str) -> Vec<&'a str> {
    let mut names = names.to_vec();
    names.retain(|name| scene.is_online(name) && scene.client(name).bar_text() == text);
    names
}
