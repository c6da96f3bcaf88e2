use madang_table::conformance::{Conforms, check, games};

use super::Omok;
use madang_boards::trials::{beats_random_play, opens, played, reply};

impl Conforms for Omok {
    fn conserved(&self) -> Vec<i64> {
        vec![self.grid.occupied().count() as i64 - self.moves.len() as i64]
    }
}

#[test]
fn every_mode_conforms() {
    for mode in ["free", "renju", "korean"] {
        check::<Omok>(mode, games(1));
    }
}

#[test]
fn the_opponent_beats_random_play() {
    for mode in ["free", "renju", "korean"] {
        beats_random_play::<Omok>(mode, 30);
    }
}

#[test]
fn the_opponent_stops_an_open_three_but_takes_a_win_first() {
    assert!(["g8", "k8"].contains(&reply(&played::<Omok>("", "h8 a1 i8 a15 j8"), 200).as_str()));
    assert_eq!(
        reply(&played::<Omok>("", "h8 a1 i8 a2 j8 a3 o15 a4 k8"), 200),
        "a5"
    );
}

#[test]
fn a_stored_game_opens() {
    opens(
        include_str!("stored-1.json"),
        &played::<Omok>("renju", "h8 h9 i9"),
    );
}
