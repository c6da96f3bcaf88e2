//! `games.disabled` and `madang.game.<id>`.

use madang_engine::{Permissions, SettingValue};
use madang_testkit::Scene;

use crate::server;
use crate::toys::Puppet;

fn disable(scene: &mut Scene, ids: &[&str]) {
    let ids = ids.iter().map(|&id| id.to_owned()).collect();
    scene.set("games.disabled", SettingValue::List(ids));
    scene.tick();
}

#[test]
fn a_disabled_game_cannot_be_opened_joined_or_watched() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    scene.gather("duel", &["Ann", "Bo"]);
    disable(&mut scene, &["duel"]);
    let refusal = "Duel is turned off on this server (games.disabled).";
    scene.assert_told("Bo", refusal);
    for line in ["duel", "duel join", "duel join room.next", "duel watch Ann"] {
        scene.clear_chat();
        scene.command("Cy", line);
        scene.assert_told("Cy", refusal);
    }
    scene.command("Ann", "riddle");
    scene.assert_told("Ann", "You opened a room");
}

#[test]
fn the_saved_table_of_a_disabled_game_waits_until_it_is_enabled() {
    let (mut scene, puppet) = Puppet::start(&["Ann", "Bo"]);
    puppet.step(&mut scene, |room| room.save_room(1, String::new));
    disable(&mut scene, &["puppet"]);
    scene.assert_told("Bo", "The game is saved.");
    scene.restart();
    scene.join("Ann");
    assert_eq!(puppet.seen().resumed_from, None);
    scene.assert_never_sent("Ann", "cannot open");

    disable(&mut scene, &[]);
    scene.join_as("Bo", "en_us", Permissions::PLAYER.without_game("puppet"));
    assert_eq!(puppet.seen().resumed_from, None);
    scene.join("Bo");
    assert!(puppet.seen().resumed_from.is_some());
}

#[test]
fn a_player_without_a_games_permission_is_kept_out_of_that_game_alone() {
    let mut scene = server(&["Ann", "Bo"]);
    let nodes = r#"["madang.play", "-madang.admin", "madang.game.riddle", "-madang.game.duel"]"#;
    scene.join_as("Kid", "en_us", serde_json::from_str(nodes).unwrap());
    scene.command("Ann", "duel");
    scene.assert_never_sent("Kid", "is gathering");
    let assert_refused = |scene: &mut Scene, line| {
        scene.clear_chat();
        scene.command("Kid", line);
        scene.assert_told("Kid", "You need the permission madang.game.duel");
    };
    assert_refused(&mut scene, "duel");
    assert_refused(&mut scene, "duel join");
    scene.command("Bo", "duel join");
    assert_refused(&mut scene, "duel watch");
    scene.command("Kid", "riddle");
    scene.assert_told("Kid", "You opened a room");
}
