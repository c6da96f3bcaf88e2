//! What can be clicked, and a move half made of clicks.

use std::fmt;
use std::str::FromStr;

use cozy_chess::{Piece, Square, SquareParseError};

use crate::notation::CLAIM;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spot {
    Square(Square),
    Promotion(Piece),
    Claim,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Draft {
    #[default]
    Empty,
    /// The piece on this square has been picked up.
    Holding(Square),
    /// The pawn's move is chosen, but not what it becomes.
    Promoting { from: Square, to: Square },
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(square) => square.fmt(f),
            Self::Promotion(piece) => piece.fmt(f),
            Self::Claim => f.write_str(CLAIM.en),
        }
    }
}

impl FromStr for Spot {
    type Err = SquareParseError;

    fn from_str(name: &str) -> Result<Self, SquareParseError> {
        match name.parse() {
            Ok(piece) => Ok(Self::Promotion(piece)),
            Err(_) if name == CLAIM.en => Ok(Self::Claim),
            Err(_) => name.parse().map(Self::Square),
        }
    }
}
