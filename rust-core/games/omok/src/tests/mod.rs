mod rules;
mod screen;
mod vectors;

use madang_boards::Point;
use madang_table::conformance::{Conforms, Secrets, check};
use madang_table::{Dice, Seat};

use super::Omok;
use madang_table::testing::{beats_random_play, games, opens, played, reply};

type Board = madang_table::testing::Board<Omok>;

impl Conforms for Omok {
    const SECRETS: Secrets = Secrets::None;

    fn conserved(&self) -> Vec<i64> {
        vec![self.grid.occupied().count() as i64 - self.moves.len() as i64]
    }

    fn disguised(&self, _: Option<Seat>, _: &mut Dice) -> Self {
        self.clone()
    }

    fn probes(&self, _: Seat, dice: &mut Dice) -> Vec<Point> {
        (0..8)
            .map(|_| Point::new(dice.below(17) as i8, dice.below(17) as i8))
            .collect()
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
        beats_random_play::<Omok>(mode, games(20).min(100), 30);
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
        1,
        include_str!("stored-1.json"),
        &played::<Omok>("renju", "h8 h9 i9"),
    );
}
