//! The Director as a player and an owner meet it. The rule book's tests are beside the rules.

#![allow(clippy::unwrap_used, reason = "the scenes' helpers are test code too")]

mod balance;
mod content;
mod desk;
mod records;
mod screens;

use madang_engine::{ContentFile, Contents, Game, RecordKey};
use madang_testkit::{Scene, id};

const ANN: &str = "Ann";

fn director() -> std::sync::Arc<dyn Game> {
    madang_director::game()
}

fn server() -> Scene {
    Scene::new(vec![director()])
}

/// Ann joins and sits down at the title screen.
fn arrive(scene: &mut Scene) {
    scene.join(ANN);
    scene.command(ANN, "director");
    scene.ticks(3);
}

/// A server on which Ann has her first card before her.
fn first_card() -> Scene {
    let mut scene = server();
    arrive(&mut scene);
    pick(&mut scene, "new");
    scene
}

/// Ann turns to a spot and clicks, and the screen has time to settle.
fn pick(scene: &mut Scene, name: &str) {
    scene.pick(ANN, name);
    scene.look_at(ANN, (256, 180));
    scene.ticks(15);
}

#[track_caller]
fn assert_shown(scene: &mut Scene, words: &str) {
    let reading = scene.reading(ANN);
    assert!(
        reading.contains(words),
        "the screen does not say {words:?}, but: {reading}"
    );
}

fn key(kind: &'static str) -> RecordKey {
    RecordKey {
        kind,
        name: id(ANN).to_string(),
    }
}

fn stored(scene: &Scene, kind: &'static str) -> serde_json::Value {
    serde_json::from_str(&scene.records[&key(kind)].data).unwrap()
}

fn signatures(scene: &Scene) -> u64 {
    stored(scene, "director-run")["signatures"]
        .as_u64()
        .unwrap()
}

fn file(text: &str) -> ContentFile {
    ContentFile {
        name: "mine.toml".to_owned(),
        text: text.to_owned(),
    }
}

/// The owner reloads with these files. Says whether they were accepted.
fn reload(scene: &mut Scene, files: &[ContentFile]) -> bool {
    let mut accepted = false;
    scene.reconfigure(|config| {
        accepted = Contents::read(&mut config.contents, director().as_ref(), files).is_ok()
    });
    accepted
}
