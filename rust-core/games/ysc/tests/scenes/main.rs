//! The word game. Ann, Bo, Cy and Di play in that order, and Zed looks on.

#![allow(
    clippy::unwrap_used,
    reason = "a test's helpers may fail as the test itself does"
)]

mod absence;
mod choosing;
mod comings_and_goings;
mod ending;
mod flooding;
mod guide;
mod idling;
mod judging;
mod latecomers;
mod repeats;
mod scores;
mod secrecy;
mod stopping;
mod topics;
mod turns;

use std::collections::BTreeMap;

use madang_engine::{ContentFile, Language};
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

/// The owner saves these files, each a name and its text, and reloads.
fn add_lists(scene: &mut Scene, files: &[(&str, &str)]) -> Result<(), String> {
    let file = |&(name, text): &(&str, &str)| ContentFile {
        name: name.to_owned(),
        text: text.to_owned(),
    };
    let files: Vec<_> = files.iter().map(file).collect();
    let mut outcome = Ok(());
    scene.reconfigure(|config| {
        let read = config.contents.read(madang_ysc::game().as_ref(), &files);
        outcome = read.map_err(|mistake| config.catalogue.plain(&mistake, Language::English));
    });
    outcome
}

/// Each player's word, if `line` is the list of them.
fn words_in(line: &str) -> BTreeMap<String, String> {
    let list = line.split_once("The words: ").map_or("", |(_, list)| list);
    let entries = list.split(" · ").filter_map(|entry| entry.split_once(": "));
    entries
        .map(|(name, word)| (name.to_owned(), word.to_owned()))
        .collect()
}

fn words_seen_by(scene: &mut Scene, name: &str) -> BTreeMap<String, String> {
    scene.command(name, "ysc words");
    words_in(scene.client(name).chat.last().unwrap())
}

#[track_caller]
fn assert_turn(scene: &mut Scene, name: &str) {
    assert!(
        scene.client(name).bar_text().starts_with("You are asking"),
        "{}",
        scene.client(name).bar_text()
    );
}
