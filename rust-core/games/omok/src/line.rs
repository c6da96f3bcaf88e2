//! One line of the board through a point, and the shapes that a stone there makes along it.

use madang_boards::{Grid, Point, Stone};

pub(super) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A five reaches four points from the stone, and the fifth tells it from an overline.
const REACH: i8 = 5;

/// The eleven points around a stone, as bits. A point in neither set is the other side's, or off
/// the board.
#[derive(Clone, Copy)]
pub(super) struct Line {
    own: u16,
    vacant: u16,
    /// Whether six in a row is as good as five.
    overline_wins: bool,
}

impl Line {
    /// The line as it is once `stone` stands on `point`.
    pub(super) fn through(
        grid: &Grid<Stone>,
        point: Point,
        way: (i8, i8),
        stone: Stone,
        overline_wins: bool,
    ) -> Self {
        let mut line = Self {
            own: 0,
            vacant: 0,
            overline_wins,
        };
        for sign in [-1, 1] {
            for offset in (1..=REACH).map(|distance| sign * distance) {
                let point = along(point, way, offset);
                match grid.at(point) {
                    Some(found) if found == stone => line.own |= bit(offset),
                    None if grid.contains(point) => line.vacant |= bit(offset),
                    _ => break,
                }
            }
        }
        line.with(0)
    }

    /// How far the unbroken row through the stone goes back and forward.
    pub(super) fn ends(self) -> (i8, i8) {
        (
            -((self.own << (16 - REACH)).leading_ones() as i8),
            (self.own >> (REACH + 1)).trailing_ones() as i8,
        )
    }

    pub(super) fn length(self) -> i8 {
        let (back, forward) = self.ends();
        forward - back + 1
    }

    pub(super) fn wins(self) -> bool {
        self.length() == 5 || self.overline_wins && self.length() > 5
    }

    /// How many points would make a five of it: two for a straight four, or for two fours in the
    /// one line.
    pub(super) fn completions(self) -> usize {
        if self.own.count_ones() < 4 {
            0
        } else {
            self.gaps().filter(|&gap| self.with(gap).wins()).count()
        }
    }

    pub(super) fn fours(self) -> usize {
        if self.is_straight_four() {
            1
        } else {
            self.completions()
        }
    }

    /// The offsets at which one more stone makes a straight four. A line that has any is a three.
    pub(super) fn straighteners(self) -> impl Iterator<Item = i8> {
        let may_be_three = self.own.count_ones() >= 3 && self.completions() == 0;
        self.gaps()
            .filter(move |&gap| may_be_three && self.with(gap).is_straight_four())
    }

    /// How many of the side's stones are in each stretch of five points that could still become its
    /// five.
    pub(super) fn stretches(self) -> impl Iterator<Item = usize> {
        let open = (1..=REACH)
            .map(|start| 0b11111 << start)
            .filter(move |five| five & !(self.own | self.vacant) == 0);
        open.map(move |five| (five & self.own).count_ones() as usize)
    }

    fn is_straight_four(self) -> bool {
        self.length() == 4 && self.completions() == 2
    }

    /// The vacant points at the ends of the row. Only a stone there can lengthen it.
    fn gaps(self) -> impl Iterator<Item = i8> {
        let (back, forward) = self.ends();
        [back - 1, forward + 1]
            .into_iter()
            .filter(move |&end| end.abs() <= REACH && self.vacant & bit(end) != 0)
    }

    fn with(self, offset: i8) -> Self {
        Self {
            own: self.own | bit(offset),
            vacant: self.vacant & !bit(offset),
            ..self
        }
    }
}

pub(super) fn along(point: Point, (across, up): (i8, i8), offset: i8) -> Point {
    point.step((across * offset, up * offset))
}

fn bit(offset: i8) -> u16 {
    1 << (offset + REACH)
}
