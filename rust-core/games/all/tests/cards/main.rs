//! Poker and seotda at a table in the world: what players click, and what their screens show.

#![allow(
    clippy::unwrap_used,
    reason = "a test's helpers may fail as the test itself does"
)]

mod clicking;
mod screens;

use madang_testkit::Scene;

/// These players have begun the game that `command` opens.
fn table(command: &str, names: &[&str]) -> Scene {
    let game = command.split(' ').next().unwrap();
    let mut scene = Scene::new(madang_games::all());
    names.iter().for_each(|name| scene.join(name));
    scene.command(names[0], command);
    names[1..]
        .iter()
        .for_each(|name| scene.press(name, &format!("{game} join")));
    scene.command(names[0], &format!("{game} start"));
    scene
}

fn has_turn(scene: &mut Scene, name: &str) -> bool {
    scene.client(name).bar_text().starts_with("Your move")
}
