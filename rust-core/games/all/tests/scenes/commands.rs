//! No game's commands get in the way of another's.

use std::collections::BTreeSet;

use crate::server;

#[test]
fn no_two_games_share_an_id_or_a_label() {
    let mut ids = BTreeSet::new();
    let mut labels = BTreeSet::new();
    for game in madang_games::all() {
        let info = game.info();
        assert!(ids.insert(info.id), "{}", info.id);
        for label in [info.label.en, info.label.ko] {
            assert!(labels.insert(label), "{label}");
        }
    }
}

#[test]
fn each_games_label_opens_that_game_in_both_languages() {
    for game in madang_games::all() {
        let info = game.info();
        for label in [info.label.en, info.label.ko] {
            let mut scene = server(&["Ann"]);
            scene.command("Ann", label);
            scene.console_command(&format!("{} stop", info.label.en));
            assert!(scene.console.was_told("Done, for room 1."), "/{label}");
        }
    }
}
