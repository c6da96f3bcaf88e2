//! What can be clicked.

use std::fmt;
use std::str::FromStr;

use madang_boards::{PASS, Point};

use crate::formation::Formation;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spot {
    Point(Point),
    Formation(Formation),
    Pass,
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(point) => point.fmt(f),
            Self::Formation(formation) => f.write_str(formation.name().en),
            Self::Pass => f.write_str(PASS.en),
        }
    }
}

impl FromStr for Spot {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match Formation::named(name) {
            Some(formation) => Ok(Self::Formation(formation)),
            None if name == PASS.en => Ok(Self::Pass),
            None => name.parse().map(Self::Point),
        }
    }
}
