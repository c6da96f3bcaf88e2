use madang_engine::Ticks;
use madang_table::{Log, Rules, Seat, testing};

use super::TestTable;
use crate::Poker;
use madang_betting::BettingGame;

#[test]
fn it_ends_after_its_hands_with_places_by_chips() {
    let mut table = TestTable::new("indian hands=2", &[100; 3], "As 2c 3c / As 2c 3c");
    assert_eq!(
        table.play("check check check . check check check").places(),
        None
    );
    assert_eq!(table.play(".").places(), Some(vec![3, 1, 1]));
    assert_eq!(table.attempt(0, "check").unwrap_err(), "The game is over.");
}

#[test]
fn whoever_lasts_longer_places_higher() {
    let mut table = TestTable::new("indian rebuys=0", &[100, 500, 500], "As 2c 3c / 2c As");
    table.play("allin fold call .");
    assert_eq!(
        table.attempt(0, "check").unwrap_err(),
        "You are out of this game."
    );
    assert_eq!(table.play("allin call .").places(), Some(vec![3, 1, 2]));
}

#[test]
fn that_holds_too_for_those_who_could_have_rebought() {
    let mut table = TestTable::new("indian", &[100; 3], "As 2c 3c / 2c As");
    table.play("allin fold call . allin call . decline decline");
    assert_eq!(table.places(), Some(vec![3, 1, 2]));
}

#[test]
fn a_showdown_stays_up_longer_the_more_there_is_to_read() {
    let pause = |moves| TestTable::new("indian", &[100; 4], "").play(moves).pause();
    assert_eq!(pause("min fold fold fold"), Some(Ticks::seconds(3)));
    assert_eq!(pause("min call fold fold"), Some(Ticks::seconds(7)));
    assert_eq!(pause("min call call call"), Some(Ticks::seconds(9)));
}

#[test]
fn a_late_seat_checks_if_it_can_and_otherwise_folds_or_stands_pat() {
    let late = |moves| {
        let mut table = TestTable::new("draw", &[100; 2], "");
        let seat = Seat(table.play(moves).turn());
        table.game.when_late(seat).unwrap().to_string()
    };
    assert_eq!(
        ["", "min", "min call"].map(late),
        ["check", "fold", "stand"]
    );
}

#[test]
fn a_seat_that_leaves_folds_and_its_bet_stays() {
    let mut table = TestTable::new("indian", &[500; 3], "As Kc 3c");
    assert_eq!(table.play("raise:100").withdraw(1).turn(), 2);
    assert_eq!(table.play("call fold").chips(), [490, 390, 620]);
    assert_eq!(table.play(".").hands(None), ["?", "", "?"]);
    assert_eq!(table.withdraw(2).places(), Some(vec![1, 3, 2]));
}

#[test]
fn the_result_does_not_say_that_the_winner_won_most_if_a_leaver_did() {
    let mut table = TestTable::new("indian hands=2", &[100; 3], "As 2c 3c / As 2c");
    table
        .play("min call call")
        .withdraw(1)
        .play(". check check .");
    let outcome = table.game.waiting().outcome().unwrap();
    assert_eq!(outcome.scores, [-10, 40, -30]);
    assert_eq!(outcome.places, [1, 3, 2]);
    assert_eq!(
        table.say(&outcome.reason),
        "By net result, among those who played to the end."
    );
}

#[test]
fn a_set_up_that_cannot_be_played_says_why() {
    let refusal = |choices, position: &str| {
        let mut setup = testing::setup::<BettingGame<Poker>>(choices, 0);
        setup.position = Some(position.to_owned());
        TestTable::new("holdem", &[100; 2], "").say(
            &BettingGame::<Poker>::set_up(&setup, &mut Log::default())
                .err()
                .unwrap(),
        )
    };
    assert!(
        refusal("chips=99 stake=50", "").starts_with("99 chips are too few for a stake of 50.")
    );
    assert_eq!(
        refusal("holdem low=any", ""),
        "The low option is for the modes seven-hilo and omaha."
    );
    assert_eq!(
        refusal("draw choice=on", ""),
        "The choice option is for the modes seven and seven-hilo."
    );
    assert_eq!(
        refusal("", "As Kd as"),
        "As comes twice, and the deck has only one."
    );
    assert!(refusal("", "As 1d").starts_with("“1d” does not start with a card."));
}

#[test]
fn a_winner_who_leaves_during_the_last_pause_has_still_won() {
    let mut table = TestTable::new("holdem hands=1", &[100; 2], "");
    assert_eq!(table.play("fold").withdraw(1).places(), Some(vec![2, 1]));
}

#[test]
fn what_nobody_matched_of_a_leavers_bet_is_not_won() {
    let mut table = TestTable::new("holdem", &[2000, 100, 2000], "");
    assert_eq!(
        table.play("allin call").withdraw(0).play("fold").chips(),
        [1900, 220, 1980]
    );
}
