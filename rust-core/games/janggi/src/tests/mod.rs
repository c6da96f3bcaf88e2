mod rules;
mod screen;
mod vectors;

use super::formation::Formation;
use super::notation::{Action, Move};
use madang_boards::Point;
use madang_table::conformance::{Conforms, Secrets, check};
use madang_table::{Dice, Seat};

use super::Janggi;
use super::piece::{Role, Side};
use madang_boards::Grid;
use madang_table::testing::{beats_random_play, clicks, games, opens, played};

type Board = madang_table::testing::Board<Janggi>;

impl Conforms for Janggi {
    const SECRETS: Secrets = Secrets::None;

    /// The pieces on the board and those that the moves have taken, and each side's generals.
    fn conserved(&self) -> Vec<i64> {
        let mut replay: Grid<_> = super::fen::read(super::fen::START).unwrap().grid;
        let takes = |step: &&super::Move| {
            let piece = replay.put(step.from, None);
            replay.put(step.to, piece).is_some()
        };
        let pieces =
            self.position.grid.occupied().count() + self.moves.iter().filter(takes).count();
        let generals = |side| {
            self.position
                .grid
                .occupied()
                .filter(|(_, piece)| (piece.side, piece.role) == (side, Role::General))
                .count()
        };
        [pieces, generals(Side::Cho), generals(Side::Han)]
            .map(|count| count as i64)
            .into()
    }

    fn disguised(&self, _: Option<Seat>, _: &mut Dice) -> Self {
        self.clone()
    }

    fn probes(&self, _: Seat, dice: &mut Dice) -> Vec<Action> {
        let mut point = || Point::new(dice.below(10) as i8, dice.below(11) as i8);
        let steps = (0..16).map(|_| Move {
            from: point(),
            to: point(),
        });
        let steps = steps.chain([self.position.pass()]).map(Action::Move);
        steps.chain(Formation::ALL.map(Action::SetUp)).collect()
    }
}

#[test]
fn it_conforms_with_bikjang_and_without() {
    for choices in ["", "bikjang=on"] {
        check::<Janggi>(choices, games(1));
    }
}

#[test]
fn the_opponent_beats_random_play() {
    beats_random_play::<Janggi>("", games(10).min(100), 400);
}

#[test]
fn a_move_is_two_clicks_and_clicking_the_general_twice_is_no_pass() {
    let game = played::<Janggi>("setup=inner", "");
    assert_eq!(clicks(&game, "e2 e2"), Ok(None));
    assert_eq!(clicks(&game, "a1 b1 c3"), Ok(Some("b1c3".to_owned())));
    assert_eq!(clicks(&game, "a10"), Err("janggi-not-yours".to_owned()));
}

#[test]
fn a_stored_game_opens() {
    opens(
        1,
        include_str!("stored-1.json"),
        &played::<Janggi>("bikjang=on", "left outer a4b4 pass"),
    );
}
