//! What wins and what is forbidden, in each mode.

use madang_engine::{Name, Text, text};
use serde::{Deserialize, Serialize};

use super::line::{DIRECTIONS, Line, along};
use madang_boards::{Grid, Point, Stone};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Rule {
    Free,
    /// The forbidden points of the Renju International Federation, which bind Black alone.
    Renju,
    /// No double three for either side, and an overline is neither a foul nor a win.
    Korean,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl Rule {
    pub(super) const fn name(self) -> Name {
        match self {
            Self::Free => Name::new("free", "자유"),
            Self::Renju => Name::new("renju", "렌주"),
            Self::Korean => Name::new("korean", "한국식"),
        }
    }

    /// The four lines through `point`, once `stone` stands there.
    pub(super) fn lines(self, grid: &Grid<Stone>, point: Point, stone: Stone) -> [Line; 4] {
        let overline_wins = self == Self::Free || self == Self::Renju && stone == Stone::White;
        DIRECTIONS.map(|way| Line::through(grid, point, way, stone, overline_wins))
    }

    /// The row with which `stone` wins on `point`.
    pub(super) fn winning_row(
        self,
        grid: &Grid<Stone>,
        point: Point,
        stone: Stone,
    ) -> Option<Vec<Point>> {
        let (line, way) = self
            .lines(grid, point, stone)
            .into_iter()
            .zip(DIRECTIONS)
            .find(|(line, _)| line.wins())?;
        let (back, forward) = line.ends();
        Some(
            (back..=forward)
                .map(|offset| along(point, way, offset))
                .collect(),
        )
    }

    /// Whether any point can be forbidden to `stone`.
    pub(super) fn binds(self, stone: Stone) -> bool {
        self == Self::Korean || self == Self::Renju && stone == Stone::Black
    }

    /// Why `stone` may not be played on the vacant `point`. A five is never forbidden.
    pub(super) fn foul(self, grid: &Grid<Stone>, point: Point, stone: Stone) -> Option<Foul> {
        if !self.binds(stone) {
            return None;
        }
        let lines = self.lines(grid, point, stone);
        if lines.iter().any(|line| line.wins()) {
            return None;
        }
        if self == Self::Renju && lines.iter().any(|line| line.length() > 5) {
            return Some(Foul::Overline);
        }
        if self == Self::Renju && lines.iter().map(|line| line.fours()).sum::<usize>() > 1 {
            return Some(Foul::DoubleFour);
        }
        let seeming_threes = lines
            .iter()
            .filter(|line| line.straighteners().next().is_some())
            .count();
        let is_double = seeming_threes > 1
            && (self == Self::Korean || self.true_threes(grid, point, lines) > 1);
        is_double.then_some(Foul::DoubleThree)
    }

    /// In renju a three counts only if Black could go on to its straight four, by a move that is
    /// neither forbidden nor a five.
    fn true_threes(self, grid: &Grid<Stone>, point: Point, lines: [Line; 4]) -> usize {
        let mut grid = grid.clone();
        grid.put(point, Some(Stone::Black));
        let is_open = |next| {
            self.winning_row(&grid, next, Stone::Black).is_none()
                && self.foul(&grid, next, Stone::Black).is_none()
        };
        let is_three = |&(line, way): &(Line, _)| {
            line.straighteners()
                .any(|gap| is_open(along(point, way, gap)))
        };
        lines.into_iter().zip(DIRECTIONS).filter(is_three).count()
    }
}

impl Foul {
    pub(super) fn explain(self, point: Point) -> Text {
        let id = match self {
            Self::Overline => "omok-overline",
            Self::DoubleFour => "omok-double-four",
            Self::DoubleThree => "omok-double-three",
        };
        text!(id, point = point.to_string())
    }
}
