//! The word game. Ann, Bo, Cy and Di play in that order, and Zed looks on.

mod absence;
mod choosing;
mod ending;
mod judging;
mod secrecy;
mod stopping;
mod turns;

use madang_testkit::Scene;

use crate::{gather, server};

const PLAYERS: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];
const WORDS: [&str; 4] = ["Einstein", "유재석", "Iron Man", "소"];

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
    voters.iter().for_each(|voter| scene.command(voter, "yes"));
    scene.seconds(5);
    scene.tick();
}

fn playing_with(words: [&str; 4]) -> Scene {
    let mut scene = choosing();
    PLAYERS
        .iter()
        .zip(words)
        .for_each(|(target, word)| choose(&mut scene, target, word));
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
            .screen(name)
            .bar_text()
            .starts_with(&format!("{name} is asking")),
        "{}",
        scene.screen(name).bar_text()
    );
}
