//! Poker in a room: chat buttons, clocks, leavers and results.

use madang_table::testing::{chat_scene, scene};
use madang_testkit::Scene;

use super::Game;

const NAMES: [&str; 3] = ["Ann", "Bob", "Cy"];

fn holdem(choices: &str) -> Scene {
    scene::<Game>(&format!("holdem {choices}"), NAMES.len())
}

fn standings(scene: &Scene) -> Vec<(&str, u32, bool)> {
    let standings = scene.results[0].standings.iter();
    standings.map(|it| (&*it.name, it.place, it.won)).collect()
}

fn mover(scene: &mut Scene) -> &'static str {
    NAMES
        .into_iter()
        .find(|name| scene.client(name).bar_text().starts_with("Your move"))
        .expect("someone is to move")
}

#[test]
fn chat_buttons_bet_and_an_old_one_says_so() {
    let mut scene = chat_scene::<Game>("holdem", 3);
    let first = mover(&mut scene);
    let fold = scene.button(first, "poker button 1");
    scene.press(first, "poker button 2");
    for _ in 0..6 {
        let name = mover(&mut scene);
        if name == first {
            scene.click(first, &fold);
            return scene.assert_told(first, "That button's moment has passed.");
        }
        scene.press(name, "poker button 2");
    }
    panic!("the turn never came back");
}

#[test]
fn a_late_seat_is_played_for_and_stays_at_the_table() {
    let mut scene = holdem("turn=5");
    let late = mover(&mut scene);
    scene.seconds(5);
    assert!(scene.reading("Bob").contains(&format!("{late}: Fold")));
    assert_ne!(mover(&mut scene), late);
    assert!(scene.results.is_empty());
}

#[test]
fn an_idle_player_costs_the_others_one_time_out_in_a_whole_game() {
    let mut scene = holdem("hands=3 turn=20 clock=0");
    let mut waited = 0;
    while scene.results.is_empty() {
        for name in ["Ann", "Bob"] {
            if scene.client(name).bar_text().starts_with("Your move") {
                scene.command(name, "move call");
                scene.command(name, "move check");
            }
        }
        scene.seconds(1);
        waited += u32::from(scene.client("Ann").bar_text().starts_with("Cy"));
        assert!(waited <= 22, "{}", scene.client("Ann").transcript());
    }
    assert!(waited >= 19);
}

#[test]
fn the_others_play_on_when_one_leaves_and_a_restart_does_not_call_them_back() {
    let mut scene = holdem("");
    scene.command("Cy", "poker resign");
    scene.command("Cy", "poker leave");
    scene.restart();
    scene.join("Cy");
    scene.join("Ann");
    scene.settle();
    assert!(scene.client("Cy").maps.is_none() && scene.client("Ann").maps.is_some());
    scene.command("Ann", "poker resign");
    let places: Vec<_> = scene.results[0]
        .standings
        .iter()
        .map(|standing| &*standing.name)
        .collect();
    assert_eq!(places, ["Bob", "Ann", "Cy"]);
}

#[test]
fn nothing_is_taken_back_where_cards_are_hidden() {
    let mut scene = holdem("");
    scene.command("Ann", "poker undo");
    scene.assert_told("Ann", "“undo” is not one of");
}

#[test]
fn draw_is_a_mode_of_poker_and_not_an_offer() {
    let mut scene = Scene::new(vec![crate::table()]);
    scene.join("Ann");
    scene.command("Ann", "poker draw bots=1");
    scene.assert_told("Ann", "You opened a room for Poker (draw, 1 bot)");
}

#[test]
fn a_chat_button_is_stale_once_its_turn_was_played_on_the_screen() {
    let mut scene = holdem("");
    let first = mover(&mut scene);
    scene.command(first, "poker chat");
    let call = scene.button(first, "poker button 2");
    scene.pick(first, "call");
    while mover(&mut scene) != first {
        let name = mover(&mut scene);
        scene.command(name, "move min");
    }
    scene.click(first, &call);
    scene.assert_told(first, "That button's moment has passed.");
}

#[test]
fn after_a_restart_nobody_is_played_for_at_once_and_an_empty_table_waits() {
    let mut scene = holdem("");
    let absent = mover(&mut scene);
    let early = NAMES.into_iter().find(|&name| name != absent).unwrap();
    scene.restart();
    scene.join(early);
    scene.seconds(290);
    assert!(
        scene
            .client(early)
            .bar_text()
            .starts_with(&format!("Waiting for {absent}"))
    );
    assert!(!scene.client(early).was_told("ran out of time"));
    scene.command(early, "poker leave");
    let shelf = scene.saved_rooms.clone();
    scene.seconds(600);
    assert_eq!((shelf.len(), &scene.saved_rooms), (1, &shelf));
}

#[test]
fn at_cards_the_others_play_on_after_a_stop() {
    let mut scene = holdem("");
    scene.command("Ann", "poker stop");
    scene.command("Ann", "poker stop");
    scene.assert_told("Ann", "You are already out of this game.");
    assert!(scene.results.is_empty() && scene.client("Bob").bar.is_some());
}

#[test]
fn a_card_table_that_is_stopped_ranks_by_the_chips_of_the_hands_that_were_finished() {
    let mut scene = holdem("");
    scene.console_command("poker stop");
    assert!(scene.results.is_empty(), "blinds put nobody ahead");

    let mut scene = holdem("");
    scene.command("Ann", "move fold");
    scene.command("Bob", "move fold");
    scene.seconds(4);
    scene.command("Bob", "move fold");
    scene.command("Cy", "move allin");
    assert!(scene.client("Ann").bar_text().starts_with("Your move"));
    scene.console_command("poker stop");
    scene.assert_told("Bob", "Cy won! The game was cut short");
    assert_eq!(
        standings(&scene),
        [("Cy", 1, true), ("Ann", 2, false), ("Bob", 3, false)]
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
fn with_no_screen_a_player_reads_their_own_cards_and_a_spectator_the_moves() {
    let mut scene = chat_scene::<Game>("holdem position=Kh Tc As Qd Ts Ks Js Qs 7d 2c Th", 3);
    scene.join("Di");
    scene.command("Di", "poker watch");
    assert_eq!(mover(&mut scene), "Ann");
    scene.command("Ann", "move call");

    let cards = |scene: &mut Scene, name| {
        let chat = &scene.client(name).chat;
        let line = chat.iter().find_map(|line| line.split_once("Your cards: "));
        line.map(|(_, cards)| cards.replace(|it: char| !it.is_alphanumeric(), ""))
    };
    assert_eq!(cards(&mut scene, "Ann").unwrap(), "AK");
    assert_eq!(cards(&mut scene, "Bob").unwrap(), "KQ");
    assert_eq!(cards(&mut scene, "Di"), None);
    scene.assert_told("Di", "Ann: Call");
}
