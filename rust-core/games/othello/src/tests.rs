use madang_table::conformance::{Conforms, check, games};

use super::{Action, Othello};
use madang_boards::Stone;
use madang_boards::trials::{beats_random_play, opens, played};

impl Conforms for Othello {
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
}

#[test]
fn it_conforms() {
    check::<Othello>("", games(4));
}

#[test]
fn the_opponent_beats_random_play() {
    beats_random_play::<Othello>("", 600);
}

#[test]
fn a_stored_game_opens() {
    opens(
        include_str!("stored-1.json"),
        &played::<Othello>("", "f5 d6 c3"),
    );
}
