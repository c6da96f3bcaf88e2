//! Stopping, and what is kept of a game.

use madang_engine::Permissions;
use madang_testkit::Scene;

use crate::{FIVE, omok, play, server, sit};

fn standings(scene: &Scene) -> Vec<(&str, u32, bool)> {
    let [result] = &scene.results[..] else {
        panic!("there is not one result, but {:?}", scene.results);
    };
    let standings = result.standings.iter();
    standings.map(|it| (&*it.name, it.place, it.won)).collect()
}

fn holdem(choices: &str) -> Scene {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    scene.command("Ann", &format!("poker holdem {choices}"));
    scene.command("Bo", "poker join");
    scene.command("Cy", "poker join");
    scene.command("Ann", "poker start");
    scene
}

#[test]
fn stop_resigns_for_the_host_for_a_guest_and_for_an_admin_who_is_playing() {
    for (loser, winner) in [("Ann", "Bo"), ("Bo", "Ann")] {
        for permissions in [Permissions::PLAYER, Permissions::ADMIN] {
            let mut scene = server(&[]);
            scene.join_as("Ann", "en_us", permissions);
            scene.join_as("Bo", "en_us", permissions);
            sit(&mut scene, "");
            play(&mut scene, "a1 a2 b1 b2 c1 c2 d1 d2");
            scene.command(loser, "omok stop");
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
    scene.command("Cy", "omok watch");
    scene.command("Cy", "omok stop");
    scene.assert_told("Cy", "Only the host");
    scene.console_command("omok stop");
    scene.assert_told("Bo", "The game was stopped.");
    assert!(scene.results.is_empty() && scene.saved_rooms.is_empty());
}

#[test]
fn stop_ends_a_practice_game_with_no_result() {
    for game in ["omok", "poker"] {
        let mut scene = server(&["Ann"]);
        scene.command("Ann", game);
        scene.command("Ann", &format!("{game} start"));
        scene.command("Ann", &format!("{game} stop"));
        scene.assert_told("Ann", "The game was stopped.");
        assert!(scene.results.is_empty() && scene.saved_rooms.is_empty());
    }
}

#[test]
fn at_cards_the_others_play_on_after_a_stop() {
    let mut scene = holdem("");
    scene.command("Ann", "poker stop");
    scene.command("Ann", "poker stop");
    scene.assert_told("Ann", "You are already out of this game.");
    assert!(scene.results.is_empty() && scene.client("Bo").bar.is_some());
}

#[test]
fn a_card_table_that_is_stopped_ranks_by_the_chips_of_the_hands_that_were_finished() {
    let mut scene = holdem("");
    scene.console_command("poker stop");
    assert!(scene.results.is_empty(), "blinds put nobody ahead");

    let mut scene = holdem("");
    scene.command("Ann", "move fold");
    scene.command("Bo", "move fold");
    scene.seconds(4);
    scene.command("Bo", "move fold");
    scene.command("Cy", "move allin");
    assert!(scene.client("Ann").bar_text().starts_with("Your move"));
    scene.console_command("poker stop");
    scene.assert_told("Bo", "Cy won! The game was cut short");
    assert_eq!(
        standings(&scene),
        [("Cy", 1, true), ("Ann", 2, false), ("Bo", 3, false)]
    );
}

#[test]
fn a_card_table_that_is_only_put_away_has_no_result() {
    let mut scene = holdem("");
    scene.command("Cy", "poker resign");
    scene.shut_down();
    assert!(scene.results.is_empty());
    assert_eq!(scene.saved_rooms.len(), 1);
}

#[test]
fn a_game_of_hardly_any_moves_is_not_for_the_leaderboard() {
    for (moves, ranked) in [("a1 a2 b1 b2 c1 c2", false), ("a1 a2 b1 b2 c1 c2 d1", true)] {
        let mut scene = omok("");
        play(&mut scene, moves);
        scene.command("Bo", "omok resign");
        assert_eq!(scene.results[0].ranked, ranked);
        assert_eq!(scene.client("Ann").was_told("So short a game"), !ranked);
    }
}

#[test]
fn a_rematch_counts_its_own_moves() {
    let mut scene = omok("");
    play(&mut scene, FIVE);
    scene.command("Ann", "omok rematch");
    scene.command("Bo", "omok rematch");
    scene.command("Bo", "omok resign");
    let ranked: Vec<_> = scene.results.iter().map(|it| it.ranked).collect();
    assert_eq!(ranked, [true, false]);
}

#[test]
fn marking_stones_does_not_make_a_game_long() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.command("Ann", "baduk 9");
    scene.command("Bo", "baduk join");
    play(&mut scene, "a1 e5 pass pass");
    for _ in 0..8 {
        scene.command("Ann", "move mark-E5");
    }
    play(&mut scene, "done done");
    assert!(!scene.results[0].ranked);
}

#[test]
fn a_game_with_a_practice_opponent_is_not_for_the_leaderboard() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "omok bots=1");
    for point in ["a1", "c1", "e1", "g1"] {
        scene.command("Ann", &format!("move {point}"));
        scene.seconds(1);
    }
    scene.command("Ann", "omok resign");
    assert!(!scene.results[0].ranked);

    let mut scene = holdem("bots=1");
    for name in ["Ann", "Bo", "Cy"] {
        scene.command(name, "poker resign");
    }
    scene.assert_told("Bo", "A game with a practice opponent does not count");
    assert!(!scene.results[0].ranked);
}

#[test]
fn time_that_runs_out_against_a_bare_king_is_a_draw_and_no_move() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.command("Ann", "chess turn=10");
    scene.command("Bo", "chess join");
    for (_, record) in scene.saved_rooms.values_mut() {
        let data = record.data.replace("rnbqkbnr/pppppppp", "4k3/8");
        record.data = data.replace("KQkq", "KQ").replace("HAha", "HA");
    }
    scene.restart();
    scene.join("Ann");
    scene.join("Bo");
    scene.seconds(11);
    scene.assert_told(
        "Bo",
        "It is a draw. Time ran out, but the other side has too little",
    );
    assert!(!scene.client("Bo").was_told("a move was made"));
    assert_eq!(standings(&scene), [("Ann", 1, false), ("Bo", 1, false)]);
}
