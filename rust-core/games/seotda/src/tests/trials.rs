use madang_table::conformance;

use crate::Seotda;
use madang_betting::Sitting;
use madang_betting::tests::trials;

const MODES: [&str; 4] = ["two", "three", "two special=off", "three special=off"];

fn tables() -> impl Iterator<Item = &'static str> {
    MODES
        .into_iter()
        .chain(["two ties=split chips=95 stake=7", "two chips=20"])
}

#[test]
fn every_mode_conforms() {
    tables()
        .for_each(|choices| conformance::check::<Sitting<Seotda>>(choices, conformance::games(5)));
}

#[test]
fn every_mode_survives_those_who_leave() {
    tables().for_each(trials::survives_leavers::<Seotda>);
}

#[test]
fn the_opponent_wins_chips_from_random_play() {
    trials::opponent_wins_chips::<Seotda>(&MODES, 90);
}
