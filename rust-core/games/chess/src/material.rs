//! What each side has left, and what it has lost.

use cozy_chess::{Board, Color, Piece};

use super::Chess;

/// In pawns.
pub(super) fn worth(board: &Board, side: Color) -> i32 {
    let worth =
        |(piece, pawns): (Piece, i32)| board.colored_pieces(side, piece).len() as i32 * pawns;
    Piece::ALL.into_iter().zip([1, 3, 3, 5, 9]).map(worth).sum()
}

impl Chess {
    /// How many such pieces have been taken from `side`. A pawn that was promoted has not been.
    pub(super) fn lost(&self, side: Color, piece: Piece) -> usize {
        let capital = char::from(piece).to_ascii_uppercase();
        let letter = match side {
            Color::White => capital,
            Color::Black => piece.into(),
        };
        let men = self.start.split(' ').next().unwrap_or_default();
        let at_first = men.matches(letter).count();
        let now = self.board.colored_pieces(side, piece).len() as usize;
        let promotions = self.promotions(side);
        if piece == Piece::Pawn {
            at_first.saturating_sub(now + promotions.count())
        } else {
            let gained = promotions.filter(|to| to.starts_with(capital)).count();
            (at_first + gained).saturating_sub(now)
        }
    }

    /// What follows the `=` in each of a side's moves that has one.
    fn promotions(&self, side: Color) -> impl Iterator<Item = &str> {
        let since_its_last = usize::from(side == self.board.side_to_move());
        let own = self.record.iter().rev().skip(since_its_last).step_by(2);
        own.filter_map(|played| Some(played.split_once('=')?.1))
    }
}
