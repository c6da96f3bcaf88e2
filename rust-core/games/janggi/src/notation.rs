//! Moves as they are typed: `b1c3`, or `02-83` as Korean records have it. A pass is the general's
//! point twice.

use std::fmt;

use madang_engine::{Text, text};
use serde::{Deserialize, Serialize};

use super::formation::Formation;
use super::movement::ROWS;
use madang_boards::{PASS, Point};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Move {
    pub(super) from: Point,
    pub(super) to: Point,
}

impl Move {
    pub(super) fn is_pass(self) -> bool {
        self.from == self.to
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    SetUp(Formation),
    Move(Move),
}

impl Action {
    /// `pass` is what that word stands for at present.
    pub(super) fn read(typed: &str, pass: Move) -> Result<Self, Text> {
        let step = if PASS.is(typed) {
            Some(pass)
        } else {
            read_letters(typed).or_else(|| read_digits(typed))
        };
        let action = step
            .map(Self::Move)
            .or_else(|| Formation::named(typed).map(Self::SetUp));
        action.ok_or_else(|| text!("janggi-malformed", typed = typed))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetUp(formation) => f.write_str(formation.name().en),
            Self::Move(Move { from, to }) => write!(f, "{from}{to}"),
        }
    }
}

fn read_letters(typed: &str) -> Option<Move> {
    let (from, to) = typed.split_at(typed.rfind(|c: char| c.is_ascii_alphabetic())?);
    Some(Move {
        from: Point::parse(from.trim_end_matches('-'))?,
        to: Point::parse(to)?,
    })
}

fn read_digits(typed: &str) -> Option<Move> {
    let (from, to) = typed.split_once('-').or(typed.split_at_checked(2))?;
    let point = |written: &str| {
        let &[row @ b'0'..=b'9', column @ b'1'..=b'9'] = written.as_bytes() else {
            return None;
        };
        let row = (ROWS - (row - b'0') as i8) % ROWS;
        Some(Point::new((column - b'1') as i8, row))
    };
    Some(Move {
        from: point(from)?,
        to: point(to)?,
    })
}

/// A point's row and column in the Korean notation. With Han at the top, the rows run down from 1
/// to 9 and then 0, and the columns from 1 on the left.
pub(super) fn digits(point: Point) -> [i8; 2] {
    [(ROWS - point.row) % ROWS, point.column + 1]
}

/// A point of the board, in the notation of the reader's language.
pub(super) fn short_name(point: Point) -> Text {
    name("janggi-point", point)
}

/// The same in both notations, for an answer to a move that may have been typed in either.
pub(super) fn full_name(point: Point) -> Text {
    name("janggi-point-in-full", point)
}

fn name(id: &'static str, point: Point) -> Text {
    let [row, column] = digits(point);
    text!(
        id,
        letters = point.to_string(),
        digits = format!("{row}{column}")
    )
}
