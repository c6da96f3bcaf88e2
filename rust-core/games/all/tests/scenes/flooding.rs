//! Nothing that one player does over and over fills another's chat.

use madang_testkit::Scene;

use crate::server;

fn table(game: &str, host: &str, guest: &str) -> Scene {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    scene.command(host, game);
    let (label, _) = game.split_once(' ').unwrap_or((game, ""));
    scene.command(guest, &format!("{label} join"));
    scene
}

#[test]
fn opening_and_closing_rooms() {
    let acts = [
        "ysc",
        "ysc stop",
        "chess",
        "chess leave",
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
    for line in ["omok", "omok stop", "chess", "chess stop", "ysc"] {
        scene.command("Ann", line);
    }
    scene.assert_told("Ann", "get this one in a moment");
    scene.command("Cy", "othello");
    scene.assert_told("Bo", "Cy is gathering");
    scene.clear_chat();
    scene.seconds(50);
    assert_eq!(scene.client("Bo").chat.len(), 1);
    scene.press("Bo", "ysc join");
    scene.assert_told("Ann", "Bo joined.");
}

#[test]
fn a_friend_who_accepts_is_always_invited_and_that_does_not_flood_the_rest() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    for _ in 0..10 {
        scene.command("Ann", "ysc");
        scene.press("Cy", "ysc join");
        assert!(scene.client("Cy").bar_text().contains("2 players"));
        scene.command("Ann", "ysc stop");
    }
    assert_eq!(scene.client("Bo").chat.len(), 2);
}

#[test]
fn games_that_are_played_keep_inviting_a_bystander_though_not_without_end() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    for game in 1..=30 {
        scene.command("Ann", "omok");
        scene.command("Cy", "omok join");
        scene.command("Ann", "omok resign");
        assert_eq!(scene.client("Bo").chat.len(), game.min(10));
    }
}

#[test]
fn joining_and_leaving() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.command("Bo", "ysc");
    scene.assert_no_flood("Ann", "Bo", &["ysc join", "ysc leave"], 4);
    assert_eq!(scene.client("Bo").sounds.len(), 2);
    assert_eq!(scene.client("Ann").chat.len(), 40, "she is always answered");
    scene.seconds(30);
    scene.clear_chat();
    scene.command("Ann", "ysc join");
    scene.assert_told("Bo", "Ann joined.");
}

#[test]
fn watching_and_leaving() {
    let mut scene = table("omok", "Bo", "Cy");
    scene.assert_no_flood("Ann", "Bo", &["omok watch", "omok leave"], 2);
}

#[test]
fn changing_the_options() {
    let mut scene = table("poker", "Ann", "Bo");
    scene.assert_no_flood("Ann", "Bo", &["poker omaha", "poker holdem"], 2);
}

#[test]
fn reconnecting_to_a_table() {
    let mut scene = table("omok", "Bo", "Ann");
    scene.assert_no_flood("Ann", "Bo", &["(quit)", "(join)"], 4);
}

#[test]
fn offering_a_draw_between_marks() {
    let mut scene = table("baduk 9", "Ann", "Bo");
    for (name, typed) in [("Ann", "a1"), ("Bo", "e5"), ("Ann", "pass"), ("Bo", "pass")] {
        scene.command(name, &format!("move {typed}"));
    }
    scene.assert_no_flood("Ann", "Bo", &["move mark-E5", "baduk draw"], 1);
}

#[test]
fn asking_for_a_rematch_that_was_refused() {
    let mut scene = table("omok", "Ann", "Bo");
    scene.command("Ann", "omok resign");
    scene.command("Ann", "omok rematch");
    scene.command("Bo", "no");
    scene.assert_no_flood("Ann", "Bo", &["omok rematch"], 0);
    scene.command("Bo", "omok rematch");
    scene.assert_told("Ann", "Bo wants a rematch.");
}

#[test]
fn starting_again_before_a_spectator() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.command("Ann", "omok bots=1");
    scene.command("Bo", "omok watch");
    scene.assert_no_flood("Ann", "Bo", &["omok resign", "omok rematch"], 6);
}
