//! The word game. Ann, Bo, Cy and Di play in that order, and Zed looks on.

#![allow(
    clippy::unwrap_used,
    reason = "a test's helpers may fail as the test itself does"
)]

mod absence;
mod choosing;
mod ending;
mod flooding;
mod judging;
mod scores;
mod secrecy;
mod stopping;
mod turns;

use madang_testkit::Scene;

const PLAYERS: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];
const WORDS: [&str; 4] = ["Einstein", "유재석", "Iron Man", "소"];

/// A server on which these players are online.
fn server(names: &[&str]) -> Scene {
    Scene::new(vec![madang_ysc::game()]).with_players(names)
}

/// The first of these players opens a room, and the rest join it.
fn gather(scene: &mut Scene, names: &[&str]) {
    scene.gather("ysc", names);
}

fn others(name: &str) -> Vec<&'static str> {
    PLAYERS.into_iter().filter(|&other| other != name).collect()
}

/// Everyone has joined the room, which has not started.
fn gathered() -> Scene {
    let mut scene = server(&["Ann", "Bo", "Cy", "Di", "Zed"]);
    gather(&mut scene, &PLAYERS);
    scene
}

fn start(mut scene: Scene) -> Scene {
    scene.clear_chat();
    scene.command("Ann", "ysc start");
    scene.tick();
    scene
}

/// Ann is deaf, and the others may talk.
fn choosing() -> Scene {
    start(gathered())
}

/// The others agree on `word` for `target`.
fn choose(scene: &mut Scene, target: &str, word: &str) {
    let voters: Vec<_> = others(target)
        .into_iter()
        .filter(|name| scene.is_online(name))
        .collect();
    scene.say(voters[0], &format!("[suggest] {word}"));
    agree(scene, &voters);
}

/// The open ballot passes, and the next phase has had one tick.
fn agree(scene: &mut Scene, voters: &[&str]) {
    for voter in voters {
        scene.command(voter, "yes");
    }
    scene.seconds(5);
    scene.tick();
}

fn playing_with(words: [&str; 4]) -> Scene {
    let mut scene = choosing();
    for (target, word) in PLAYERS.iter().zip(words) {
        choose(&mut scene, target, word);
    }
    scene.clear_chat();
    scene
}

/// Everyone has their word, and Ann's first turn has just begun.
fn playing() -> Scene {
    playing_with(WORDS)
}

fn succeed(scene: &mut Scene, name: &str) {
    scene.command(name, "guess");
    agree(scene, &others(name));
}

#[track_caller]
fn assert_turn(scene: &mut Scene, name: &str) {
    assert!(
        scene
            .client(name)
            .bar_text()
            .starts_with(&format!("{name} is asking")),
        "{}",
        scene.client(name).bar_text()
    );
}
