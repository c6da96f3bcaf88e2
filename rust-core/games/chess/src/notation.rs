//! Moves as they are typed: `e2e4` and `e7e8q`, or `Nf3` and `O-O`.

use std::fmt;

use cozy_chess::util::parse_san_move;
use cozy_chess::{File, Move, Piece, Rank, Square};
use madang_engine::{Name, Text, text};

use super::Chess;
use madang_boards::Point;

pub(super) const CLAIM: Name = Name::new("claim", "선언");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    /// As [`Chess::written`] gives it.
    Move(Move),
    /// Claims a draw by repetition or by the fifty-move rule.
    Claim,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(step) => step.fmt(f),
            Self::Claim => f.write_str(CLAIM.en),
        }
    }
}

impl Chess {
    /// A legal move as players write it. Castling is the king's two steps, except in Chess960,
    /// where those could be an ordinary move or none at all.
    pub(super) fn written(&self, step: Move) -> Move {
        if self.is_960 || !self.board.colors(self.board.side_to_move()).has(step.to) {
            return step;
        }
        let file = if step.to.file() > step.from.file() {
            File::G
        } else {
            File::C
        };
        Move {
            to: Square::new(file, step.to.rank()),
            ..step
        }
    }

    pub(super) fn read(&self, typed: &str) -> Result<Action, Text> {
        if CLAIM.is(typed) {
            return Ok(Action::Claim);
        }
        if let Some(step) = squares(&typed.to_ascii_lowercase().replace(['-', '='], "")) {
            return Ok(Action::Move(if self.board.is_legal(step) {
                self.written(step)
            } else {
                step
            }));
        }
        let is_castling = typed.chars().all(|letter| "0oO-+#".contains(letter));
        let algebraic = if is_castling {
            typed.replace(['0', 'o'], "O")
        } else {
            typed.to_owned()
        };
        match parse_san_move(&self.board, &algebraic) {
            Ok(step) => Ok(Action::Move(self.written(step))),
            Err(_) => self
                .castling(&algebraic)
                .ok_or_else(|| text!("chess-malformed", typed = typed))?,
        }
    }

    /// Castling that is not legal, as the move whose refusal will say why.
    fn castling(&self, algebraic: &str) -> Option<Result<Action, Text>> {
        let color = self.board.side_to_move();
        let rights = self.board.castle_rights(color);
        let from = self.board.king(color);
        let rook = match algebraic {
            "O-O" => rights.short,
            "O-O-O" => rights.long,
            _ => return None,
        };
        let onto = |file| {
            Action::Move(Move {
                from,
                to: Square::new(file, from.rank()),
                promotion: None,
            })
        };
        Some(rook.map(onto).ok_or_else(|| text!("chess-castling-lost")))
    }
}

fn squares(typed: &str) -> Option<Move> {
    let promotion = match typed.get(4..)? {
        "" => None,
        letter => Some(letter.parse::<Piece>().ok()?),
    };
    Some(Move {
        from: typed.get(..2)?.parse().ok()?,
        to: typed.get(2..4)?.parse().ok()?,
        promotion,
    })
}

pub(super) fn point(square: Square) -> Point {
    Point::new(square.file() as i8, square.rank() as i8)
}

pub(super) fn square(point: Point) -> Square {
    Square::new(
        File::index(point.column as usize),
        Rank::index(point.row as usize),
    )
}

/// Whether a move takes a pawn to its last rank.
pub(super) fn promotes(board: &cozy_chess::Board, step: Move) -> bool {
    board.pieces(Piece::Pawn).has(step.from)
        && step.to.rank() == Rank::Eighth.relative_to(board.side_to_move())
}
