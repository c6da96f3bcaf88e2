//! The ways in which a game is drawn, by the FIDE Laws of Chess.

use cozy_chess::{BitBoard, Board, Color, Piece};
use madang_engine::{Text, text};
use serde::{Deserialize, Serialize};

use super::fen;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Draw {
    Stalemate,
    Material,
    Threefold,
    Fivefold,
    FiftyMoves,
    SeventyFiveMoves,
}

impl Draw {
    pub(super) fn reason(self) -> Text {
        text!(match self {
            Self::Stalemate => "chess-stalemate",
            Self::Material => "chess-material",
            Self::Threefold => "chess-threefold",
            Self::Fivefold => "chess-fivefold",
            Self::FiftyMoves => "chess-fifty-moves",
            Self::SeventyFiveMoves => "chess-seventy-five-moves",
        })
    }
}

/// What has happened since the last capture or pawn move.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct History {
    /// In half-moves. The board's own count stops at 100.
    quiet: u32,
    /// The present one last.
    positions: Vec<String>,
}

impl History {
    pub(super) fn new(board: &Board, quiet: u32) -> Self {
        Self {
            quiet,
            positions: vec![fen::position(board)],
        }
    }

    pub(super) fn add(&mut self, board: &Board) {
        if board.halfmove_clock() == 0 {
            *self = Self::new(board, 0);
        } else {
            self.quiet += 1;
            self.positions.push(fen::position(board));
        }
    }

    pub(super) fn has_seen(&self, board: &Board) -> bool {
        self.positions.contains(&fen::position(board))
    }

    pub(super) fn claimable_draw(&self) -> Option<Draw> {
        (self.repeats() >= 3)
            .then_some(Draw::Threefold)
            .or((self.quiet >= 100).then_some(Draw::FiftyMoves))
    }

    /// The draw that could be claimed once `board` has been reached by the next move.
    pub(super) fn claimable_after(&self, board: &Board) -> Option<Draw> {
        if board.halfmove_clock() == 0 {
            return None;
        }
        let position = fen::position(board);
        let repeats = 1 + self
            .positions
            .iter()
            .filter(|&seen| *seen == position)
            .count();
        (repeats >= 3)
            .then_some(Draw::Threefold)
            .or((self.quiet + 1 >= 100).then_some(Draw::FiftyMoves))
    }

    /// It takes eight quiet half-moves to see a position three times.
    pub(super) fn is_near_a_claim(&self) -> bool {
        self.quiet >= 7
    }

    pub(super) fn forced_draw(&self, board: &Board) -> Option<Draw> {
        if is_dead(board) {
            Some(Draw::Material)
        } else if self.repeats() >= 5 {
            Some(Draw::Fivefold)
        } else {
            (self.quiet >= 150).then_some(Draw::SeventyFiveMoves)
        }
    }

    fn repeats(&self) -> usize {
        self.positions
            .iter()
            .filter(|&position| Some(position) == self.positions.last())
            .count()
    }
}

pub(super) fn is_dead(board: &Board) -> bool {
    !can_mate(board, Color::White) && !can_mate(board, Color::Black)
}

/// Whether `color` has the men to mate, given all the help that the other side could give.
pub(super) fn can_mate(board: &Board, color: Color) -> bool {
    let men = |color| board.colors(color) - board.pieces(Piece::King);
    let own = men(color);
    let knights = board.pieces(Piece::Knight);
    let bishops = board.pieces(Piece::Bishop);
    if own.is_empty() {
        false
    } else if own.len() == 1 && own.is_subset(knights) {
        // The king must be hemmed in by a man of its own, and a queen there could always take the
        // knight.
        !men(!color).is_subset(board.pieces(Piece::Queen))
    } else if own.is_subset(bishops) {
        let on_one_shade =
            bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES);
        !on_one_shade || !(knights | board.pieces(Piece::Pawn)).is_empty()
    } else {
        true
    }
}
