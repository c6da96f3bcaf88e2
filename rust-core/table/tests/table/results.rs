//! Stopping, and what is kept of a game.

use madang_engine::Permissions;
use madang_testkit::Scene;

use crate::{FIVE, duel, play, server, sit};

fn standings(scene: &Scene) -> Vec<(&str, u32, bool)> {
    let [result] = &scene.results[..] else {
        panic!("there is not one result, but {:?}", scene.results);
    };
    let standings = result.standings.iter();
    standings.map(|it| (&*it.name, it.place, it.won)).collect()
}

#[test]
fn stop_resigns_for_the_host_for_a_guest_and_for_an_admin_who_is_playing() {
    for (loser, winner) in [("Ann", "Bo"), ("Bo", "Ann")] {
        for permissions in [Permissions::PLAYER, Permissions::ADMIN] {
            let mut scene = server(&[]);
            scene.join_as("Ann", "en_us", permissions.clone());
            scene.join_as("Bo", "en_us", permissions);
            sit(&mut scene, "");
            play(&mut scene, "a1 a2 b1 b2 c1 c2 d1 d2");
            scene.command(loser, "row stop");
            scene.assert_told(winner, &format!("{winner} won! {loser} resigned"));
            assert_eq!(standings(&scene), [(winner, 1, true), (loser, 2, false)]);
            assert!(scene.results[0].ranked);
        }
    }
}

#[test]
fn a_spectator_cannot_stop_a_board_game_and_the_console_calls_it_off() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    sit(&mut scene, "");
    play(&mut scene, "h8 h9");
    scene.command("Cy", "row watch");
    scene.command("Cy", "row stop");
    scene.assert_told("Cy", "already started");
    scene.console_command("row stop");
    scene.assert_told("Bo", "The game was stopped.");
    assert!(scene.results.is_empty() && scene.saved_rooms.is_empty());
}

#[test]
fn stop_ends_a_practice_game_with_no_result() {
    for game in ["row", "claim"] {
        let mut scene = server(&["Ann"]);
        scene.command("Ann", game);
        scene.command("Ann", &format!("{game} start"));
        scene.command("Ann", &format!("{game} stop"));
        scene.assert_told("Ann", "The game was stopped.");
        assert!(scene.results.is_empty() && scene.saved_rooms.is_empty());
    }
}

#[test]
fn a_game_of_hardly_any_moves_is_not_for_the_leaderboard() {
    for (moves, ranked) in [("a1 a2 b1 b2 c1 c2", false), ("a1 a2 b1 b2 c1 c2 d1", true)] {
        let mut scene = duel("");
        play(&mut scene, moves);
        scene.command("Bo", "row resign");
        assert_eq!(scene.results[0].ranked, ranked);
        assert_eq!(scene.client("Ann").was_told("too short to count"), !ranked);
    }
}

#[test]
fn a_rematch_counts_its_own_moves() {
    let mut scene = duel("");
    play(&mut scene, FIVE);
    scene.command("Ann", "row rematch");
    scene.command("Bo", "row rematch");
    scene.command("Bo", "row resign");
    let ranked: Vec<_> = scene.results.iter().map(|it| it.ranked).collect();
    assert_eq!(ranked, [true, false]);
}

#[test]
fn a_game_with_a_bot_is_not_for_the_leaderboard() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "row bots=1");
    for point in ["a1", "c1", "e1", "g1"] {
        scene.command("Ann", &format!("move {point}"));
        scene.seconds(1);
    }
    scene.command("Ann", "row resign");
    assert!(!scene.results[0].ranked);

    let mut scene = server(&["Ann", "Bo"]);
    scene.command("Ann", "row party bots=1");
    scene.command("Bo", "row join");
    scene.command("Ann", "row start");
    for name in ["Ann", "Bo"] {
        scene.command(name, "row resign");
    }
    scene.assert_told("Bo", "with a bot, it does not count");
    assert!(!scene.results[0].ranked);
}
