//! A party, from its gathering to its podium.

mod choosing;
mod membership;
mod points;
mod restarting;
mod seating;

use madang_testkit::Scene;

const FIVE: [&str; 5] = ["Ann", "Bo", "Cy", "Di", "Ed"];

/// A server on which these players are the party of the first.
fn party(names: &[&str]) -> Scene {
    let mut scene = crate::track(names);
    scene.gather("party", names);
    scene.clear_chat();
    scene
}

/// These players finish in this order.
fn finish(scene: &mut Scene, names: &[&str]) {
    for name in names {
        scene.command(name, "done");
    }
}

/// The points, as the console is shown them.
fn scores(scene: &mut Scene) -> String {
    scene.clear_chat();
    scene.console_command("party score Ann");
    let line = scene.console.transcript();
    line.split_once("Party points: ").expect(&line).1.to_owned()
}
