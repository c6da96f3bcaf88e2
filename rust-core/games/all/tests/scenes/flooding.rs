//! Nothing that one player does over and over fills another's chat.

use madang_testkit::Scene;

use crate::{gather, server};

/// Ann does these things twenty times over, within the limit on commands. Bo reads a few lines.
#[track_caller]
fn assert_quiet(scene: &mut Scene, acts: &[&str], most: usize) {
    scene.clear_chat();
    for act in acts.repeat(20) {
        match act {
            "(quit)" => scene.quit("Ann"),
            "(join)" => scene.join("Ann"),
            line => scene.command("Ann", line),
        }
        scene.tick();
    }
    let screen = scene.screen("Bo");
    assert!(screen.chat.len() <= most, "{}", screen.transcript());
}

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
    assert_quiet(&mut scene, &acts, 2);
    assert_eq!(scene.screen("Bo").sounds.len(), 2);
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
    assert_eq!(scene.screen("Bo").chat.len(), 1);
    scene.press("Bo", "ysc join");
    scene.assert_told("Ann", "Bo joined.");
}

#[test]
fn a_friend_who_accepts_is_always_invited_and_that_does_not_flood_the_rest() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    for _ in 0..10 {
        scene.command("Ann", "ysc");
        scene.press("Cy", "ysc join");
        assert!(scene.screen("Cy").bar_text().contains("2 players"));
        scene.command("Ann", "ysc stop");
    }
    assert_eq!(scene.screen("Bo").chat.len(), 2);
}

#[test]
fn games_that_are_played_keep_inviting_a_bystander_though_not_without_end() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    for game in 1..=30 {
        scene.command("Ann", "omok");
        scene.command("Cy", "omok join");
        scene.command("Ann", "omok resign");
        assert_eq!(scene.screen("Bo").chat.len(), game.min(10));
    }
}

#[test]
fn joining_and_leaving() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.command("Bo", "ysc");
    assert_quiet(&mut scene, &["ysc join", "ysc leave"], 4);
    assert_eq!(scene.screen("Bo").sounds.len(), 2);
    assert_eq!(scene.screen("Ann").chat.len(), 40, "she is always answered");
    scene.seconds(30);
    scene.clear_chat();
    scene.command("Ann", "ysc join");
    scene.assert_told("Bo", "Ann joined.");
}

#[test]
fn watching_and_leaving() {
    let mut scene = table("omok", "Bo", "Cy");
    assert_quiet(&mut scene, &["omok watch", "omok leave"], 2);
}

#[test]
fn changing_the_options() {
    let mut scene = table("poker", "Ann", "Bo");
    assert_quiet(&mut scene, &["poker omaha", "poker holdem"], 2);
}

#[test]
fn reconnecting_to_a_table() {
    let mut scene = table("omok", "Bo", "Ann");
    assert_quiet(&mut scene, &["(quit)", "(join)"], 4);
}

#[test]
fn offering_a_draw_between_marks() {
    let mut scene = table("baduk 9", "Ann", "Bo");
    for (name, typed) in [("Ann", "a1"), ("Bo", "e5"), ("Ann", "pass"), ("Bo", "pass")] {
        scene.command(name, &format!("move {typed}"));
    }
    assert_quiet(&mut scene, &["move mark-E5", "baduk draw"], 1);
}

#[test]
fn asking_for_a_rematch_that_was_refused() {
    let mut scene = table("omok", "Ann", "Bo");
    scene.command("Ann", "omok resign");
    scene.command("Ann", "omok rematch");
    scene.command("Bo", "no");
    assert_quiet(&mut scene, &["omok rematch"], 0);
    scene.command("Bo", "omok rematch");
    scene.assert_told("Ann", "Bo wants a rematch.");
}

#[test]
fn starting_again_before_a_spectator() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.command("Ann", "omok bots=1");
    scene.command("Bo", "omok watch");
    assert_quiet(&mut scene, &["omok resign", "omok rematch"], 6);
}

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
    assert_quiet(&mut last_one_guessing(), &["ysc stop", "no"], 4);
}

#[test]
fn reconnecting_as_the_last_one_guessing() {
    let mut scene = last_one_guessing();
    assert_quiet(&mut scene, &["(quit)", "(join)"], 11);
    scene.seconds(15);
    assert_eq!(scene.deaf(), ["Ann"], "the game goes on once she stays");
}

#[test]
fn passing_as_the_last_one_guessing() {
    let mut scene = last_one_guessing();
    scene.seconds(181);
    assert_quiet(&mut scene, &["pass"], 4);
    scene.assert_told("Bo", "Ann passed.");
}
