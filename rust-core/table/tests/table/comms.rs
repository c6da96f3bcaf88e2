//! Pens, chat, voice and the game's own ballots.

use madang_table::testing::{PLAYERS, scene};
use madang_testkit::Scene;

use crate::toys::night::Night;
use crate::toys::pen::Pen;

fn word(scene: &mut Scene) -> &'static str {
    let reading = scene.reading("Ann");
    let words = ["apple", "moon", "boat"];
    words
        .into_iter()
        .find(|word| reading.contains(word))
        .unwrap()
}

#[test]
fn only_the_drawer_has_a_pen_and_the_drawing_outlasts_a_restart() {
    let mut scene = scene::<Pen>("", 2);
    for name in ["Bob", "Ann"] {
        assert!(scene.reading("Bob").contains("Dots: 0."));
        scene.look_at(name, (100, 100));
        scene.press_button(name);
        scene.look_at(name, (140, 120));
        scene.ticks(8);
        scene.press_button(name);
    }
    assert!(scene.reading("Bob").contains("Word: ?. Dots: 2."));
    scene.seconds(1);
    scene.restart();
    scene.join("Bob");
    assert!(scene.reading("Bob").contains("Word: ?. Dots: 2."));
}

#[test]
fn a_line_of_chat_is_a_guess_at_most_once_a_second_and_the_drawer_says_nothing() {
    let mut scene = scene::<Pen>("", 3);
    let word = word(&mut scene);
    scene.say("Ann", word);
    scene.assert_told("Ann", "Chat is closed");
    scene.say("Bob", "pear");
    scene.say("Bob", word);
    scene.assert_told("Bob", "Wait a moment");
    assert!(scene.reading("Cy").contains("Bob: pear"));
    scene.seconds(1);
    scene.say("Bob", word);
    assert!(scene.reading("Cy").contains("Bob found it"));
    scene.assert_never_sent("Cy", word);
}

/// After the first night, in which the wolf has killed. Gives the wolf and the victim.
fn morning() -> (Scene, &'static str, &'static str) {
    let mut scene = scene::<Night>("", 5);
    let mut players = PLAYERS[..5].iter();
    let wolf = *players
        .find(|name| scene.reading(name).contains("a wolf"))
        .unwrap();
    let victim = if wolf == "Eun" { 3 } else { 4 };
    assert_eq!(scene.deaf().len(), 5);
    scene.pick(wolf, &victim.to_string());
    while !scene.client("Ann").was_told("has died") {
        scene.tick();
    }
    (scene, wolf, PLAYERS[victim])
}

#[test]
fn the_dead_and_onlookers_do_not_reach_the_living() {
    let (mut scene, wolf, victim) = morning();
    assert!(scene.deaf().is_empty());
    scene.join("Zed");
    scene.say(victim, "it was the one with the teeth");
    scene.say("Zed", "I saw it too");
    scene.say("Bob", "who was it");
    scene.assert_told("Zed", "teeth");
    scene.assert_told(victim, "I saw it too");
    scene.assert_told(wolf, "[private] <Bob> who was it");
    for secret in ["teeth", "I saw it too"] {
        scene.assert_never_sent("Cy", secret);
    }
    scene.assert_never_sent("Zed", "who was it");
}

#[test]
fn a_ballot_asks_the_seats_that_the_game_names_and_gives_it_their_votes() {
    let (mut scene, _, victim) = morning();
    scene.assert_told("Bob", "Hang Ann?");
    assert!(!scene.client("Ann").was_told("Hang") && !scene.client(victim).was_told("Hang"));
    scene.nod(&["Bob", "Cy", victim]);
    scene.command(if victim == "Eun" { "Dee" } else { "Eun" }, "no");
    scene.seconds(4);
    scene.assert_told("Bob", "2 for, 1 against.");
    scene.assert_told("Bob", "Ann has died.");
}

#[test]
fn a_team_is_named_when_it_wins_and_nobody_stays_deaf() {
    let (mut scene, wolf, _) = morning();
    scene.seconds(50);
    scene.assert_told("Ann", &format!("The wolf won: {wolf}!"));
    assert!(scene.reading("Ann").contains("The village"));
    assert!(scene.deaf().is_empty());
}

#[test]
fn a_game_with_no_opponent_needs_people_for_all_its_seats() {
    let mut scene = crate::server(&["Ann", "Bo"]);
    scene.command("Ann", "night bots=3");
    scene.assert_told("Ann", "“bots” is not one of");
    scene.command("Ann", "night");
    scene.command("Bo", "night join");
    scene.command("Ann", "night start");
    assert!(scene.saved_rooms.is_empty());

    let mut scene = self::scene::<Pen>("", 2);
    scene.command("Bob", "pen leave");
    scene.command("Ann", "pen rematch");
    assert!(
        !scene
            .requests
            .iter()
            .any(|it| matches!(it, madang_engine::Request::ReportCrash { .. }))
    );
    assert!(scene.saved_rooms.is_empty());
    scene.assert_told("Ann", "Ann won! Bob left the table");
}

#[test]
fn a_ballot_waits_for_its_voters_after_a_restart() {
    let (mut scene, ..) = morning();
    scene.restart();
    scene.join("Bob");
    scene.seconds(30);
    assert_eq!(
        scene.client("Bob").bar_text(),
        "Waiting for Ann to come back"
    );
    for name in ["Ann", "Cy", "Dee", "Eun"] {
        assert!(!scene.client("Bob").was_told("Hang"));
        scene.join(name);
    }
    scene.tick();
    scene.assert_told("Bob", "Hang Ann?");
}

#[test]
fn a_player_who_has_resigned_cannot_pass_on_what_the_dead_say() {
    let (mut scene, ..) = morning();
    scene.command("Bob", "night resign");
    scene.say("Bob", "they say it has teeth");
    scene.assert_never_sent("Cy", "teeth");
}
