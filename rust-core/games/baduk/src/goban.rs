//! Placing stones: captures, suicide and ko.

use madang_engine::{Text, text};
use serde::{Deserialize, Serialize};

use super::chain::{breathes_without, joined, neighbours};
use super::notation::name;
use madang_boards::{Grid, Point, Stone};

/// Which positions may not come back.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ko {
    /// The one before the other side's move.
    Simple,
    /// Any.
    Positional,
    /// Any with the same side to move.
    Situational,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Foul {
    OffBoard,
    Occupied,
    Suicide,
    Ko,
    Superko,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Goban {
    pub(super) grid: Grid<Stone>,
    pub(super) mover: Stone,
    /// How many stones Black and White have taken.
    pub(super) prisoners: [i32; 2],
    ko: Ko,
    /// The fingerprints of the board before the last move, and now.
    recent: [u64; 2],
    /// Those of every position so far, in rising order, if there is a superko rule.
    seen: Vec<u64>,
}

impl Goban {
    pub(super) fn new(size: i8, handicap: &[Point], ko: Ko) -> Self {
        let mut grid = Grid::new(size, size);
        for &point in handicap {
            grid.put(point, Some(Stone::Black));
        }
        let mover = if handicap.is_empty() {
            Stone::Black
        } else {
            Stone::White
        };
        let mut goban = Self {
            recent: [grid.fingerprint(); 2],
            grid,
            mover,
            prisoners: [0; 2],
            ko,
            seen: Vec::new(),
        };
        goban.remember();
        goban
    }

    pub(super) fn size(&self) -> i8 {
        self.grid.size().0
    }

    pub(super) fn playable(&self) -> impl Iterator<Item = Point> {
        self.grid
            .vacant()
            .filter(|&point| self.judge(point).is_ok())
    }

    /// The stones that a move on `point` takes, and the fingerprint of the board after it.
    pub(super) fn judge(&self, point: Point) -> Result<(Vec<Point>, u64), Foul> {
        let grid = &self.grid;
        if !grid.contains(point) {
            return Err(Foul::OffBoard);
        } else if grid.at(point).is_some() {
            return Err(Foul::Occupied);
        }
        let mut taken = Vec::new();
        for next in neighbours(grid, point).filter(|&next| grid.at(next) == Some(!self.mover)) {
            if !taken.contains(&next) && !breathes_without(grid, next, point) {
                taken.extend(joined(grid, next));
            }
        }
        let gives_air = |next| {
            grid.at(next)
                .is_none_or(|stone| stone == self.mover && breathes_without(grid, next, point))
        };
        if taken.is_empty() && !neighbours(grid, point).any(gives_air) {
            return Err(Foul::Suicide);
        }
        let placed = self.recent[1] ^ Grid::imprint(point, self.mover);
        let board = taken.iter().fold(placed, |board, &stone| {
            board ^ Grid::imprint(stone, !self.mover)
        });
        if board == self.recent[0] {
            Err(Foul::Ko)
        } else if self
            .seen
            .binary_search(&self.position(board, !self.mover))
            .is_ok()
        {
            Err(Foul::Superko)
        } else {
            Ok((taken, board))
        }
    }

    /// Plays a stone, or with none passes. Gives the stones that it took.
    pub(super) fn play(&mut self, point: Option<Point>) -> Result<Vec<Point>, (Foul, Point)> {
        let (taken, board) = match point {
            Some(point) => self.judge(point).map_err(|foul| (foul, point))?,
            None => (Vec::new(), self.recent[1]),
        };
        if let Some(point) = point {
            self.grid.put(point, Some(self.mover));
        }
        for &stone in &taken {
            self.grid.put(stone, None);
        }
        self.prisoners[self.mover as usize] += taken.len() as i32;
        self.mover = !self.mover;
        self.recent = [self.recent[1], board];
        self.remember();
        Ok(taken)
    }

    pub(super) fn perft(&self, depth: u32, has_passed: bool) -> u64 {
        let after = |point: Option<Point>| {
            let mut next = self.clone();
            next.play(point)
                .map_or(0, |_| next.perft(depth - 1, point.is_none()))
        };
        match depth {
            0 => 1,
            1 => self.playable().count() as u64 + 1,
            _ => self
                .playable()
                .map(Some)
                .chain((!has_passed).then_some(None))
                .map(after)
                .sum(),
        }
    }

    /// What the superko rule compares.
    fn position(&self, board: u64, mover: Stone) -> u64 {
        if self.ko == Ko::Situational {
            board ^ mover as u64
        } else {
            board
        }
    }

    fn remember(&mut self) {
        let position = self.position(self.recent[1], self.mover);
        if self.ko != Ko::Simple
            && let Err(place) = self.seen.binary_search(&position)
        {
            self.seen.insert(place, position);
        }
    }
}

impl Foul {
    pub(super) fn explain(self, point: Point, size: i8) -> Text {
        let id = match self {
            Self::OffBoard => "baduk-off-board",
            Self::Occupied => "baduk-occupied",
            Self::Suicide => "baduk-suicide",
            Self::Ko => "baduk-ko",
            Self::Superko => "baduk-superko",
        };
        text!(
            id,
            point = name(point),
            corner = name(Point::new(size - 1, size - 1))
        )
    }
}
