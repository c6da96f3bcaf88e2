use madang_table::{conformance, testing};

use crate::Seotda;
use madang_betting::BettingGame;
use madang_betting::testing::{opponent_wins_chips, screens_are_legible_and_light};

const MODES: [&str; 4] = ["two", "three", "two special=off", "three special=off"];

fn tables() -> impl Iterator<Item = &'static str> {
    MODES
        .into_iter()
        .chain(["two ties=split chips=95 stake=7", "two chips=20"])
}

#[test]
fn every_mode_conforms() {
    for choices in tables() {
        conformance::check::<BettingGame<Seotda>>(choices, testing::games(2));
    }
}

#[test]
fn the_opponent_wins_chips_from_random_play() {
    opponent_wins_chips::<Seotda>(&MODES, testing::games(200).max(200));
}

#[test]
fn words_are_legible_and_a_move_sends_under_an_eighth_of_the_screen() {
    for (mode, seats) in [("two", 9), ("three", 5)] {
        screens_are_legible_and_light::<Seotda>(mode, seats);
    }
}
