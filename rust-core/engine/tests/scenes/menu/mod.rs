//! `/games` and `/<game> rules`, on a server with 29 games.

mod choosing;
mod closing;
mod in_chat;
mod offers;
mod rules;
mod toys;

use madang_engine::Abilities;
use madang_testkit::Scene;

/// It reads blocks and turns players, as the real hosts do.
const HOST: Abilities = Abilities {
    reads_blocks: true,
    turns_players: true,
    partial_maps: true,
    ..crate::toys::WHOLE_MAPS
};

fn server(names: &[&str]) -> Scene {
    Scene::with(toys::all(), HOST, 0).with_players(names)
}

/// A player types a command, and their screen has time to follow.
fn ask(scene: &mut Scene, name: &str, line: &str) {
    scene.command(name, line);
    scene.ticks(6);
}

#[track_caller]
fn assert_shown(scene: &mut Scene, name: &str, words: &str) {
    let reading = scene.reading(name);
    assert!(reading.contains(words), "no {words:?} in: {reading}");
}

fn has_screen(scene: &mut Scene, name: &str) -> bool {
    scene.settle();
    scene.client(name).maps.is_some()
}

/// A player looks at the words of a button, and clicks.
#[track_caller]
fn click_on(scene: &mut Scene, name: &str, words: &str) {
    let picture = scene.picture(name);
    let found = picture.lines().filter(|(_, line)| *line == words).last();
    let (rect, _) = found.unwrap_or_else(|| panic!("no {words:?} in: {}", scene.reading(name)));
    scene.click_pixel(name, rect.centre());
}
