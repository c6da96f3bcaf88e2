//! Secret claims and races.

use madang_table::testing::{PLAYERS, scene};
use madang_testkit::Scene;

use crate::toys::bell::Bell;
use crate::toys::claim::Claim;

/// Ann has called the number that most of the other eleven hold. Gives who those are.
fn called() -> (Scene, Vec<&'static str>) {
    let mut scene = scene::<Claim>("", 12);
    let mut holders = |number| {
        let mut names = PLAYERS[1..].to_vec();
        names.retain(|name| scene.reading(name).contains(&format!("You hold {number}")));
        (number, names)
    };
    let candidates = [0, 1, 2].map(&mut holders).into_iter();
    let (number, holders) = candidates.max_by_key(|(_, names)| names.len()).unwrap();
    scene.clear_chat();
    scene.command("Ann", &format!("move {number}"));
    (scene, holders)
}

#[test]
fn a_secret_window_looks_and_sounds_the_same_to_those_who_can_act_and_those_who_cannot() {
    let (mut scene, holders) = called();
    scene.command(holders[0], "move 9");
    let bar = scene.client("Ann").bar.clone();
    assert_eq!(scene.client("Ann").bar_text(), "Claim · 3 s");
    for name in PLAYERS {
        assert_eq!(scene.client(name).bar, bar, "{name}");
        assert_eq!(scene.client(name).sounds, ["minecraft:block.wood.place"]);
        assert_eq!(scene.client(name).was_told("noted"), name == holders[0]);
    }
    assert!(!scene.reading(holders[1]).contains(['▶']));
    assert!(scene.reading(holders[0]).contains("noted"));
    assert!(!scene.reading("Ann").contains("noted"));
}

#[test]
fn a_click_that_is_refused_in_a_secret_window_makes_no_sound() {
    let (mut scene, _) = called();
    scene.clear_chat();
    scene.pick("Ann", "0");
    crate::assert_refused(&mut scene, "Ann", "You do not hold that.");
    assert!(scene.client("Ann").sounds.is_empty());
}

#[test]
fn a_secret_window_lasts_its_length_and_goes_by_priority_not_by_speed() {
    let (mut scene, holders) = called();
    for name in holders.iter().rev() {
        scene.command(name, "move 9");
    }
    scene.command(holders[0], "move 9");
    scene.assert_told(holders[0], "You have already answered.");
    scene.ticks(58 - holders.len() as u32);
    assert!(!scene.client("Ann").was_told("claims it"));
    scene.tick();
    scene.assert_told("Ann", &format!("{} claims it", holders[0]));
}

#[test]
fn a_nod_is_an_input_where_the_game_reads_them() {
    let (mut scene, holders) = called();
    scene.nod(&[holders[1]]);
    scene.seconds(2);
    scene.assert_told("Ann", &format!("{} claims it", holders[1]));
}

#[test]
fn an_answer_outlasts_a_restart_and_the_window_waits_for_everyone() {
    let (mut scene, holders) = called();
    scene.command(holders[1], "move 9");
    scene.restart();
    for name in &PLAYERS[..11] {
        scene.join(name);
    }
    scene.seconds(20);
    assert_eq!(
        scene.client("Ann").bar_text(),
        "Waiting for Lu to come back"
    );
    scene.join("Lu");
    scene.ticks(55);
    assert!(!scene.client("Ann").was_told("claims it"));
    scene.ticks(10);
    scene.assert_told("Ann", &format!("{} claims it", holders[1]));
}

/// Runs until a card is on a player's screen.
fn await_card(scene: &mut Scene, name: &str) {
    let shows_card = |scene: &mut Scene| {
        let picture = scene.picture_now(name);
        picture.is_some_and(|it| it.lines().any(|(_, line)| line.starts_with("Card")))
    };
    while !shows_card(scene) {
        scene.tick();
    }
}

#[test]
fn a_race_is_won_by_the_quicker_reaction_and_not_by_the_earlier_click() {
    let mut scene = scene::<Bell>("", 2);
    // Bob has no pose to put a screen by until after the card is up, so he is sent it late.
    let pose = *scene.pose("Bob");
    scene.pose("Bob").flags = 0;
    scene.command("Bob", "madang screen");
    await_card(&mut scene, "Ann");
    scene.ticks(8);
    scene.queue_press("Ann");
    scene.ticks(4);
    assert!(scene.client("Bob").maps.is_none());
    *scene.pose("Bob") = pose;
    await_card(&mut scene, "Bob");
    scene.ticks(4);
    scene.queue_press("Bob");
    scene.ticks(2);
    scene.assert_told("Ann", "Bob rang");
}

#[test]
fn a_race_closes_soon_after_its_first_answer() {
    let mut scene = scene::<Bell>("", 3);
    await_card(&mut scene, "Cy");
    scene.ticks(6);
    scene.queue_press("Cy");
    scene.ticks(7);
    scene.assert_told("Ann", "Cy rang in 300 ms");
}

#[test]
fn a_click_at_the_picture_before_a_race_or_just_after_it_is_dropped_without_a_word() {
    let mut scene = scene::<Bell>("", 2);
    scene.ticks(40);
    scene.clear_chat();
    scene.queue_press("Ann");
    scene.ticks(60);
    scene.queue_press("Bob");
    scene.ticks(10);
    for name in ["Ann", "Bob"] {
        let client = scene.client(name);
        assert!(client.chat.is_empty() && client.action_bar.starts_with("Look at the screen"));
    }
}

#[test]
fn a_dead_heat_goes_by_lot() {
    let mut scene = scene::<Bell>("", 6);
    for _ in 0..6 {
        await_card(&mut scene, "Ann");
        for name in &PLAYERS[..6] {
            scene.queue_press(name);
        }
        scene.ticks(10);
    }
    let winners = PLAYERS
        .iter()
        .filter(|name| scene.client("Ann").was_told(&format!("{name} rang")));
    assert!(winners.count() > 1);
}

#[test]
fn an_opponent_takes_its_own_time_and_lets_a_window_go_by() {
    let mut scene = scene::<Bell>("bots=1", 1);
    scene.seconds(31);
    scene.assert_told("Ann", "1. Bot 1 (3) · 2. Ann (0)");
}
