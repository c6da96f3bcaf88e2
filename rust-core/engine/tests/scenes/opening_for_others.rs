//! `/madang open`.

use crate::{track, with_bar};

const ALL: [&str; 5] = ["Ann", "Bo", "Cy", "Di", "Ed"];

#[test]
fn the_console_starts_a_game_for_the_players_that_it_names() {
    for players in ["ann,Bo,Cy", "Ann Bo Cy", "Ann, Bo, Cy, Ann"] {
        let mut scene = track(&ALL);
        scene.console_command(&format!("madang open relay {players}"));
        assert_eq!(with_bar(&mut scene, &ALL, "Running"), ALL[..3], "{players}");
    }
}

#[test]
fn everybody_is_paired_off_and_the_odd_one_watches() {
    let mut scene = track(&ALL);
    scene.console_command("마당 열기 달리기 @a");

    assert_eq!(with_bar(&mut scene, &ALL, "Running"), ALL[..4]);
    assert_eq!(with_bar(&mut scene, &ALL, "Watching"), ["Ed"]);
    assert_eq!(scene.saved_rooms.len(), 2);
}

#[test]
fn one_player_is_given_a_room_that_recruits() {
    let mut scene = track(&ALL);
    scene.console_command("madang open relay Bo");

    scene.assert_told("Ann", "Bo is gathering players for Relay");
}

#[test]
fn nobody_is_pulled_out_of_another_game() {
    let mut scene = track(&ALL);
    scene.gather("dash", &["Ann", "Bo"]);
    scene.console_command("madang open relay @a");

    assert!(scene.console.was_told("Ann is busy"));
    assert_eq!(with_bar(&mut scene, &ALL, "Running"), ALL);
    assert_eq!(scene.saved_rooms.len(), 2);
}

#[test]
fn a_mistake_is_named_and_starts_nothing() {
    let mut scene = track(&ALL);
    for (line, reason) in [
        ("madang open", "Name a game and its players"),
        ("madang open relay", "Name a game and its players"),
        ("madang open golf Ann", "“golf” is not one of: dash, relay"),
        ("madang open relay Ann,Zed,Bo", "Zed is not online"),
        ("madang open relay Ann Bo Cy Zed", "Zed is not online"),
        ("madang open relay @p", "does not understand @p"),
        ("madang open relay Ann,Bo", "It takes at least 3"),
    ] {
        scene.clear_chat();
        scene.console_command(line);
        let said = scene.console.transcript();
        assert!(said.contains(reason), "{line}: {said}");
    }
    scene.command("Ann", "madang open dash Ann,Bo");
    scene.assert_told("Ann", "madang.admin");
    assert!(scene.saved_rooms.is_empty());
}
