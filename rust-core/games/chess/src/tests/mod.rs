use cozy_chess::{Color, Piece};
mod rules;
mod screen;
mod vectors;

use super::notation::Action;
use cozy_chess::{Move, Square};
use madang_table::conformance::{Conforms, Secrets, check};

use madang_table::{Dice, Rules, Seat};

use super::Chess;
use madang_table::testing::{beats_random_play, begun, clicks, games, opens, played, reply, setup};

type Board = madang_table::testing::Board<Chess>;

impl Conforms for Chess {
    const SECRETS: Secrets = Secrets::None;

    fn conserved(&self) -> Vec<i64> {
        let taken = self
            .record
            .iter()
            .filter(|played| played.contains('x'))
            .count();
        let kings =
            Color::ALL.map(|color| self.board.colored_pieces(color, Piece::King).len().into());
        [
            &kings[..],
            &[i64::from(self.board.occupied().len()) + taken as i64],
        ]
        .concat()
    }

    fn disguised(&self, _: Option<Seat>, _: &mut Dice) -> Self {
        self.clone()
    }

    fn probes(&self, _: Seat, dice: &mut Dice) -> Vec<Action> {
        let mut square = || Square::index(dice.below(64));
        let steps = (0..16).map(|_| Move {
            from: square(),
            to: square(),
            promotion: None,
        });
        steps.map(Action::Move).chain([Action::Claim]).collect()
    }
}

fn from(fen: &str) -> Chess {
    let mut setup = setup::<Chess>("", 0);
    setup.position = Some(fen.to_owned());
    begun(&setup)
}

#[test]
fn every_mode_conforms() {
    for mode in ["standard", "960"] {
        check::<Chess>(mode, games(2));
    }
}

#[test]
fn the_opponent_beats_random_play() {
    beats_random_play::<Chess>("standard", games(20).min(100), 1500);
}

#[test]
fn the_opponent_finds_a_mate_in_two_that_gives_up_its_queen() {
    assert_eq!(
        reply(&from("1r5k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1"), 20_000),
        "d5g8"
    );
}

#[test]
fn a_move_is_two_clicks_and_a_piece_can_be_put_back_or_changed() {
    let game = played::<Chess>("", "");
    assert_eq!(clicks(&game, "e2 e2 d2 g1 f3"), Ok(Some("g1f3".to_owned())));
    assert_eq!(clicks(&game, "e7"), Err("chess-not-yours".to_owned()));
}

#[test]
fn a_promotion_waits_for_the_choice_of_a_piece() {
    let game = from("8/P6k/8/8/8/8/8/K7 w - - 0 1");
    assert_eq!(clicks(&game, "a7 a8"), Ok(None));
    assert_eq!(clicks(&game, "a7 a8 n"), Ok(Some("a7a8n".to_owned())));
}

#[test]
fn running_out_of_time_against_a_bare_king_is_a_draw() {
    let game = from("7k/8/8/8/8/8/R7/K7 w - - 0 1");
    assert_eq!(game.out_of_time(Seat(1)), None);
    assert_eq!(game.out_of_time(Seat(0)).unwrap().places, [1, 1]);
}

#[test]
fn a_stored_game_opens() {
    opens(
        1,
        include_str!("stored-1.json"),
        &played::<Chess>("", "e4 e5 Nf3"),
    );
}
