//! Nothing that the last one guessing does over and over fills another's chat.

use madang_testkit::Scene;

use crate::{gather, server};

/// Ann is the last one guessing, and her word is being chosen.
fn last_one_guessing() -> Scene {
    let mut scene = server(&["Ann", "Bo"]);
    gather(&mut scene, &["Bo", "Ann"]);
    scene.command("Bo", "ysc start");
    scene.command("Bo", "ysc giveup");
    scene.tick();
    scene
}

#[test]
fn asking_to_stop_and_thinking_better_of_it() {
    last_one_guessing().assert_no_flood("Ann", "Bo", &["ysc stop", "no"], 6);
}

#[test]
fn reconnecting_as_the_last_one_guessing() {
    let mut scene = last_one_guessing();
    scene.assert_no_flood("Ann", "Bo", &["(quit)", "(join)"], 11);
    scene.seconds(15);
    assert_eq!(scene.deaf(), ["Ann"], "the game goes on once she stays");
}

#[test]
fn passing_as_the_last_one_guessing() {
    let mut scene = last_one_guessing();
    scene.seconds(181);
    scene.assert_no_flood("Ann", "Bo", &["pass"], 4);
    scene.assert_told("Bo", "Ann passed.");
}
