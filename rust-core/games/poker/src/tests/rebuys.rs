use madang_table::testing::{reply, scene};

use super::{Game, TestTable};

/// Seat 0 loses an all-in to seat 1.
const BEATEN: &str = "As 3c 2c";

#[test]
fn nobody_waits_for_a_rebuy_while_two_have_chips() {
    let mut table = TestTable::new("indian", &[100, 500, 500], BEATEN);
    table.play("allin fold");
    assert_eq!(
        table.attempt(0, "rebuy").unwrap_err(),
        "You can rebuy once you have lost all your chips."
    );
    assert_eq!(table.play("call .").hands(None), ["", "?", "?"]);
    assert!(table.read(0).replace('|', " ").contains("Rebuys left: 1"));
    assert!(table.read(1).contains("|No chips|"));

    table.attempt(0, "리바이").unwrap();
    assert_eq!(table.chips()[0], 2000);
    assert_eq!(table.play("check check .").hands(None), ["?", "?", "?"]);
}

#[test]
fn places_go_by_net_result_and_not_by_the_chips_in_hand() {
    let deck = format!("{BEATEN} / 2c 3c As");
    let mut table = TestTable::new("indian hands=2", &[100, 500, 500], &deck);
    table.play("allin fold call").attempt(0, "rebuy").unwrap();
    table.play(". check check check .");
    assert_eq!(table.chips(), [1990, 630, 480]);
    assert_eq!(table.places(), Some(vec![3, 1, 2]));
}

#[test]
fn the_last_loser_is_asked_until_their_rebuys_are_spent() {
    let mut table = TestTable::new("indian chips=100", &[100; 2], "As 2c / 2c As");
    table.play("allin call .");
    assert_eq!((table.turn(), table.legal().as_str()), (0, "rebuy decline"));
    table.play("rebuy allin call .");
    assert_eq!(table.chips(), [0, 300]);
    assert_eq!(table.places(), Some(vec![2, 1]));
}

#[test]
fn the_game_ends_when_the_loser_or_the_bot_declines_or_the_winner_leaves() {
    let beaten = |choices| {
        let mut table = TestTable::new(choices, &[100; 2], "As 2c");
        table.play("allin call .");
        table
    };
    let won = Some(vec![2, 1]);
    assert_eq!(beaten("indian").play("그만").places(), won);
    assert_eq!(beaten("indian").withdraw(0).places(), won);
    assert_eq!(beaten("indian").withdraw(1).places(), won);
    assert_eq!(beaten("indian rebuys=0").places(), won);
    assert_eq!(beaten("indian hands=1").places(), won);
    assert_eq!(reply(&beaten("indian").game, 1), "decline");
}

#[test]
fn whoever_does_not_answer_has_declined_and_the_result_gives_each_net() {
    let mut scene = scene::<Game>("indian turn=5 clock=0 position=As 2c", 2);
    scene.command("Bob", "move allin");
    scene.command("Ann", "move call");
    scene.seconds(8);
    assert!(scene.reading("Ann").contains("No more"));
    assert!(scene.results.is_empty());
    scene.seconds(5);
    scene.assert_told("Ann", "Bob (2000)");
    scene.assert_told("Ann", "Ann (-2000)");
}
