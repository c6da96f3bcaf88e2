//! Players who are not at their keyboards.

use madang_table::testing::scene;
use madang_testkit::Scene;

use crate::toys::ante::Ante;
use crate::toys::bell::Bell;
use crate::toys::claim::Claim;
use crate::toys::pen::Pen;
use crate::{FIVE, duel, play};

fn is_to_move(scene: &mut Scene, name: &str) -> bool {
    scene.client(name).bar_text().starts_with("Your move")
}

fn stir(scene: &mut Scene, name: &str) {
    scene.pose(name).yaw += 10.0;
    scene.ticks(2);
}

#[test]
fn at_cards_an_idle_friend_costs_the_others_one_turn_in_all() {
    let mut scene = scene::<Ante>("", 3);
    let mut waited = 0;
    while scene.results.is_empty() {
        match ["Bob", "Cy"]
            .into_iter()
            .find(|it| is_to_move(&mut scene, it))
        {
            Some(name) => {
                scene.command(name, "move 1");
                scene.ticks(4);
            }
            None => {
                scene.tick();
                waited += 1;
            }
        }
    }
    assert!((595..700).contains(&waited), "{waited} ticks");
}

#[test]
fn someone_who_is_thinking_gets_their_reserve() {
    let mut scene = scene::<Ante>("", 2);
    for _ in 0..4 {
        scene.seconds(20);
        stir(&mut scene, "Ann");
    }
    assert_eq!(scene.client("Ann").bar_text(), "Your move · 10 s");
}

#[test]
fn an_idle_seat_is_marked_and_plays_again_once_its_player_moves() {
    let mut scene = scene::<Ante>("turn=0", 2);
    scene.command("Ann", "ante away");
    scene.seconds(6);
    assert!(scene.reading("Bob").contains("Ann Away") && is_to_move(&mut scene, "Bob"));
    stir(&mut scene, "Ann");
    scene.command("Bob", "move 1");
    scene.seconds(2);
    assert!(!scene.reading("Bob").contains("Away") && is_to_move(&mut scene, "Ann"));
}

#[test]
fn nobody_is_passed_over_while_nobody_waits() {
    let mut scene = scene::<Ante>("bots=2", 1);
    scene.command("Ann", "ante away");
    scene.seconds(20);
    assert!(scene.reading("Ann").contains("10 to go"));
}

#[test]
fn at_a_board_someone_who_is_not_there_loses_in_three_minutes() {
    let mut scene = duel("");
    scene.seconds(121);
    scene.assert_told("Ann", "you lose");
    let bar = scene.client("Bo").bar_text().to_owned();
    assert_eq!(bar, "Waiting for Ann to come back · 59 s");
    scene.command("Bo", "row draw");
    scene.assert_told("Bo", "Waiting for Ann");
    scene.seconds(59);
    scene.assert_told("Bo", "Bo won! Ann stayed away");
    scene.command("Bo", "row rematch");
    assert!(scene.client("Bo").bar.is_none());
}

#[test]
fn at_a_board_a_long_think_costs_only_its_time() {
    let mut scene = duel("");
    scene.seconds(150);
    stir(&mut scene, "Ann");
    assert_eq!(scene.client("Ann").bar_text(), "Your move · 8:00");
    play(&mut scene, FIVE);
    scene.assert_told("Bo", "Ann won!");
}

#[test]
fn a_rematch_does_not_wait_for_the_idle_and_passes_them_over() {
    let mut scene = scene::<Ante>("rounds=1", 3);
    for name in ["Ann", "Bob", "Cy"] {
        scene.command(name, "move 1");
    }
    scene.command("Cy", "ante away");
    scene.command("Ann", "ante rematch");
    scene.command("Bob", "ante rematch");
    scene.seconds(1);
    assert!(scene.reading("Ann").contains("Cy stakes 1") && is_to_move(&mut scene, "Ann"));
}

#[test]
fn an_open_window_closes_once_all_but_the_idle_have_answered() {
    let mut scene = scene::<Bell>("", 2);
    scene.command("Bob", "bell away");
    scene.seconds(2);
    scene.command("Ann", "move ring");
    scene.tick();
    scene.assert_told("Bob", "Ann rang");
}

#[test]
fn sleeping_through_a_long_window_is_a_missed_turn() {
    let mut scene = scene::<Pen>("", 3);
    scene.seconds(8);
    stir(&mut scene, "Ann");
    scene.say("Bob", "pear");
    scene.seconds(2);
    let reading = scene.reading("Ann");
    assert!(reading.contains("Cy Away") && reading.matches("Away").count() == 1);
}

#[test]
fn a_secret_window_lasts_its_length_whoever_is_idle() {
    let mut scene = scene::<Claim>("", 4);
    for name in ["Bob", "Cy", "Dee"] {
        scene.command(name, "claim away");
    }
    scene.command("Ann", "move 1");
    scene.ticks(55);
    assert_eq!(scene.client("Ann").bar_text(), "Claim · 1 s");
}
