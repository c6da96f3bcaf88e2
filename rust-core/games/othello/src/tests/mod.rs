mod rules;
mod screen;
mod vectors;

use madang_boards::Point;
use madang_table::conformance::{Conforms, Secrets, check};
use madang_table::{Dice, Seat};

use super::{Action, Othello};
use madang_boards::Stone;
use madang_table::testing::{beats_random_play, games, opens, played};

type Board = madang_table::testing::Board<Othello>;

impl Conforms for Othello {
    const SECRETS: Secrets = Secrets::None;

    fn conserved(&self) -> Vec<i64> {
        let placed = self
            .moves
            .iter()
            .filter(|&&action| action != Action::Pass)
            .count();
        vec![
            i64::from(self.discs.count(Stone::Black) + self.discs.count(Stone::White))
                - placed as i64,
        ]
    }

    fn disguised(&self, _: Option<Seat>, _: &mut Dice) -> Self {
        self.clone()
    }

    fn probes(&self, _: Seat, dice: &mut Dice) -> Vec<Action> {
        let points =
            (0..8).map(|_| Action::Place(Point::new(dice.below(9) as i8, dice.below(9) as i8)));
        points.chain([Action::Pass]).collect()
    }
}

#[test]
fn it_conforms() {
    check::<Othello>("", games(4));
}

#[test]
fn the_opponent_beats_random_play() {
    beats_random_play::<Othello>("", games(20).min(100), 600);
}

#[test]
fn a_stored_game_opens() {
    opens(
        1,
        include_str!("stored-1.json"),
        &played::<Othello>("", "f5 d6 c3"),
    );
}
