//! What stands on each point of a board.

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Point;

/// No board has more columns than there are letters.
const MOST_LINES: usize = 26;

/// A board of stones or pieces. It is stored as it displays: a letter or `.` for each point, top
/// row first, with `/` between the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    columns: i8,
    rows: i8,
    cells: Vec<Option<T>>,
}

impl<T: Copy> Grid<T> {
    /// An empty board.
    pub fn new(columns: i8, rows: i8) -> Self {
        Self {
            columns,
            rows,
            cells: vec![None; columns as usize * rows as usize],
        }
    }

    /// Its columns and rows.
    pub fn size(&self) -> (i8, i8) {
        (self.columns, self.rows)
    }

    /// Whether a point is on the board.
    pub fn contains(&self, point: Point) -> bool {
        point.column >= 0 && point.column < self.columns && point.row >= 0 && point.row < self.rows
    }

    /// What stands on a point. Nothing stands off the board.
    pub fn at(&self, point: Point) -> Option<T> {
        if self.contains(point) {
            self.cells[self.index(point)]
        } else {
            None
        }
    }

    /// Changes a point of the board, and gives what stood there.
    pub fn put(&mut self, point: Point, thing: Option<T>) -> Option<T> {
        let index = self.index(point);
        std::mem::replace(&mut self.cells[index], thing)
    }

    /// Every point, row by row from `a1`.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        Point::all(self.columns, self.rows)
    }

    /// The points with nothing on them.
    pub fn vacant(&self) -> impl Iterator<Item = Point> {
        self.points()
            .zip(&self.cells)
            .filter_map(|(point, cell)| cell.is_none().then_some(point))
    }

    /// The other points, and what stands on each.
    pub fn occupied(&self) -> impl Iterator<Item = (Point, T)> {
        self.points()
            .zip(&self.cells)
            .filter_map(|(point, cell)| Some((point, (*cell)?)))
    }

    fn index(&self, point: Point) -> usize {
        point.row as usize * self.columns as usize + point.column as usize
    }
}

impl<T: Copy + TryFrom<char>> Grid<T> {
    /// Reads what it displays as.
    pub fn parse(written: &str) -> Option<Self> {
        let rows: Vec<_> = written.rsplit('/').collect();
        let columns = rows[0].len();
        if columns.max(rows.len()) > MOST_LINES
            || rows.iter().any(|row| row.chars().count() != columns)
        {
            return None;
        }
        let cell = |letter| {
            if letter == '.' {
                Some(None)
            } else {
                T::try_from(letter).ok().map(Some)
            }
        };
        let cells = rows
            .iter()
            .flat_map(|row| row.chars())
            .map(cell)
            .collect::<Option<_>>()?;
        Some(Self {
            columns: columns as i8,
            rows: rows.len() as i8,
            cells,
        })
    }
}

impl<T: Copy + Into<char>> Grid<T> {
    /// A number by which to know this arrangement again. Stored games hold these, so it must never
    /// change.
    pub fn fingerprint(&self) -> u64 {
        self.occupied()
            .fold(0, |all, (point, thing)| all ^ Self::imprint(point, thing))
    }

    /// What one thing adds to a fingerprint, by exclusive or.
    pub fn imprint(point: Point, thing: T) -> u64 {
        // The finaliser of SplitMix64.
        let key = u64::from(thing.into()) << 16 | (point.column as u64) << 8 | point.row as u64;
        let key = (key ^ key >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let key = (key ^ key >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        key ^ key >> 31
    }
}

impl<T: Copy + Into<char>> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |cells: &[Option<T>]| {
            cells
                .iter()
                .map(|cell| cell.map_or('.', T::into))
                .collect::<String>()
        };
        f.write_str(
            &self
                .cells
                .rchunks(self.columns as usize)
                .map(row)
                .collect::<Vec<_>>()
                .join("/"),
        )
    }
}

impl<T: Copy + Into<char>> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, T: Copy + TryFrom<char>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("this is not a board"))
    }
}
