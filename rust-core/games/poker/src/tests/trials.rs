use madang_table::{conformance, testing};

use crate::{INFO, Poker};
use madang_betting::BettingGame;
use madang_betting::testing::{opponent_wins_chips, screens_are_legible_and_light};

const TABLES: [&str; 12] = [
    "holdem",
    "seven",
    "seven-hilo",
    "badugi",
    "indian",
    "draw",
    "omaha",
    "holdem ranking=korean betting=korean chips=90 stake=7 rebuys=3",
    "seven choice=off ranking=international betting=pot-limit",
    "seven-hilo low=korean",
    "seven-hilo low=any chips=45 rebuys=0",
    "omaha low=eight chips=333",
];

#[test]
fn every_mode_conforms() {
    for choices in TABLES {
        conformance::check::<BettingGame<Poker>>(&format!("{choices} hands=4"), testing::games(2));
    }
}

#[test]
fn the_opponent_wins_chips_from_random_play() {
    opponent_wins_chips::<Poker>(&TABLES[..INFO.modes.len()], testing::games(100).max(100));
}

#[test]
fn words_are_legible_and_a_move_sends_under_an_eighth_of_the_screen() {
    for (mode, seats) in [
        ("holdem", 2),
        ("holdem", 6),
        ("omaha", 10),
        ("seven", 4),
        ("seven-hilo low=korean", 7),
        ("badugi", 5),
        ("indian", 8),
        ("draw", 3),
    ] {
        screens_are_legible_and_light::<Poker>(mode, seats);
    }
}
