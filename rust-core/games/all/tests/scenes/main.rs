//! What can only be checked with every game on one server.

#![allow(
    clippy::unwrap_used,
    reason = "a test's helpers may fail as the test itself does"
)]

mod chaos;
mod commands;
mod flooding;
mod guides;
mod messages;
mod party_chaos;

use madang_testkit::Scene;

/// A server with every game, on which these players are online.
fn server(names: &[&str]) -> Scene {
    Scene::new(madang_games::all()).with_players(names)
}
