//! A place on a board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A square or a crossing, counted from 0 at `a1`. It may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Point {
    /// From the left.
    pub column: i8,
    /// From the first player's side.
    pub row: i8,
}

impl Point {
    /// By its column and row.
    pub const fn new(column: i8, row: i8) -> Self {
        Self { column, row }
    }

    /// Reads a letter in either case and a number of one or two digits.
    pub fn parse(typed: &str) -> Option<Self> {
        let (letter, number) = typed.split_at_checked(1)?;
        let letter = letter
            .bytes()
            .next()
            .filter(u8::is_ascii_alphabetic)?
            .to_ascii_lowercase();
        let is_plain = number.len() <= 2 && number.starts_with(|digit| matches!(digit, '1'..='9'));
        if !is_plain {
            return None;
        }
        let row: i8 = number.parse().ok()?;
        Some(Self::new((letter - b'a') as i8, row - 1))
    }

    /// Every point of a board, row by row from `a1`.
    pub fn all(columns: i8, rows: i8) -> impl Iterator<Item = Self> {
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Self::new(column, row)))
    }

    /// The point so many columns and rows away.
    pub const fn step(self, (columns, rows): (i8, i8)) -> Self {
        Self::new(self.column + columns, self.row + rows)
    }

    /// The letter of its column.
    pub const fn letter(self) -> char {
        (b'a' + self.column as u8) as char
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row + 1)
    }
}

impl From<Point> for String {
    fn from(point: Point) -> Self {
        point.to_string()
    }
}

impl FromStr for Point {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::parse(name).ok_or_else(|| format!("`{name}` is not a point"))
    }
}

impl TryFrom<String> for Point {
    type Error = String;

    fn try_from(stored: String) -> Result<Self, String> {
        stored.parse()
    }
}
