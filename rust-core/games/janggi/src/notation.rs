//! Moves as they are typed: `b1c3`, and the general's point twice for a pass.

use std::fmt;

use madang_engine::{Text, text};
use serde::{Deserialize, Serialize};

use super::formation::Formation;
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
        let points = || {
            let (from, to) = typed.split_at(typed.rfind(|c: char| c.is_ascii_alphabetic())?);
            Some(Move {
                from: Point::parse(from.trim_end_matches('-'))?,
                to: Point::parse(to)?,
            })
        };
        let step = if PASS.is(typed) { Some(pass) } else { points() };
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
