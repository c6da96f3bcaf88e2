use madang_table::conformance;

use crate::{KIND, Poker};
use madang_betting::Sitting;
use madang_betting::tests::trials;

const TABLES: [&str; 12] = [
    "holdem",
    "seven",
    "seven-hilo",
    "badugi",
    "indian",
    "draw",
    "omaha",
    "holdem ranking=korean betting=korean chips=90 stake=7",
    "seven choice=off ranking=international betting=pot-limit",
    "seven-hilo low=korean",
    "seven-hilo low=any chips=45",
    "omaha low=eight chips=333",
];

#[test]
fn every_mode_conforms() {
    for choices in TABLES {
        conformance::check::<Sitting<Poker>>(choices, conformance::games(2));
    }
}

#[test]
fn every_mode_survives_those_who_leave() {
    TABLES
        .into_iter()
        .for_each(trials::survives_leavers::<Poker>);
}

#[test]
fn the_opponent_wins_chips_from_random_play() {
    trials::opponent_wins_chips::<Poker>(&TABLES[..KIND.modes.len()], 30);
}
