//! Nothing that one player does over and over fills another's chat.

use madang_testkit::Scene;

use crate::server;

fn duel(host: &str, guest: &str) -> Scene {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    scene.gather("duel", &[host, guest]);
    scene
}

#[test]
fn opening_and_closing_rooms() {
    let acts = [
        "riddle",
        "riddle stop",
        "duel",
        "duel leave",
        "(quit)",
        "(join)",
    ];
    let mut scene = server(&["Ann", "Bo"]);
    scene.assert_no_flood("Ann", "Bo", &acts, 2);
    assert_eq!(scene.client("Bo").sounds.len(), 2);
}

#[test]
fn an_invitation_that_was_held_back_comes_if_its_room_stays_open() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    for line in ["duel", "duel stop", "duel", "duel stop", "riddle"] {
        scene.command("Ann", line);
    }
    scene.assert_told("Ann", "get this one in a moment");
    scene.command("Cy", "duel");
    scene.assert_told("Bo", "Cy is gathering");
    scene.clear_chat();
    scene.seconds(50);
    assert_eq!(scene.client("Bo").chat.len(), 1);
    scene.press("Bo", "riddle join");
    scene.assert_told("Ann", "Bo joined.");
}

#[test]
fn a_friend_who_accepts_is_always_invited_and_that_does_not_flood_the_rest() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    for _ in 0..10 {
        scene.command("Ann", "riddle");
        scene.press("Cy", "riddle join");
        assert!(scene.client("Cy").bar_text().contains("2 players"));
        scene.command("Ann", "riddle stop");
    }
    assert_eq!(scene.client("Bo").chat.len(), 2);
}

#[test]
fn games_that_are_played_keep_inviting_a_bystander_though_not_without_end() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    for game in 1..=30 {
        scene.command("Ann", "duel");
        scene.command("Cy", "duel join");
        scene.command("Ann", "duel stop");
        assert_eq!(scene.client("Bo").chat.len(), game.min(10));
    }
}

#[test]
fn joining_and_leaving() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.command("Bo", "riddle");
    scene.assert_no_flood("Ann", "Bo", &["riddle join", "riddle leave"], 4);
    assert_eq!(scene.client("Bo").sounds.len(), 2);
    assert_eq!(scene.client("Ann").chat.len(), 40, "she is always answered");
    scene.seconds(30);
    scene.clear_chat();
    scene.command("Ann", "riddle join");
    scene.assert_told("Bo", "Ann joined.");
}

#[test]
fn watching_and_leaving() {
    let mut scene = duel("Bo", "Cy");
    scene.assert_no_flood("Ann", "Bo", &["duel watch", "duel leave"], 2);
}

#[test]
fn changing_the_options() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.gather("duel melee", &["Ann", "Bo"]);
    scene.assert_no_flood("Ann", "Bo", &["duel brawl", "duel melee"], 2);
    scene.assert_told("Bo", "Duel brawl");
}

#[test]
fn reconnecting_to_a_game() {
    let mut scene = duel("Bo", "Ann");
    scene.assert_no_flood("Ann", "Bo", &["(quit)", "(join)"], 4);
}
