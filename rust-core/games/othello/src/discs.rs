//! The discs on the board, as one bit for each square from `a1`.

use madang_engine::{Text, text};
use serde::{Deserialize, Serialize};

use super::Action;
use madang_boards::{Point, Stone};

pub(super) const LINES: i8 = 8;

/// Each direction as a rotation, with the squares that a step can reach without wrapping round the
/// board.
const WAYS: [(u32, u64); 8] = {
    const RIGHT: u64 = 0xFEFE_FEFE_FEFE_FEFE;
    const LEFT: u64 = 0x7F7F_7F7F_7F7F_7F7F;
    const ON: u64 = u64::MAX << 8;
    const BACK: u64 = u64::MAX >> 8;
    [
        (1, RIGHT),
        (7, ON & LEFT),
        (8, ON),
        (9, ON & RIGHT),
        (55, BACK & LEFT),
        (56, BACK),
        (57, BACK & RIGHT),
        (63, LEFT),
    ]
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Discs {
    pub(super) mover: Stone,
    /// The mover's discs.
    pub(super) own: u64,
    pub(super) other: u64,
}

impl Discs {
    pub(super) const START: Self = Self {
        mover: Stone::Black,
        own: 1 << 28 | 1 << 35,
        other: 1 << 27 | 1 << 36,
    };

    /// Reads the 64 squares from `a1`, and the side to move: `X`, `O`, or `-` if the game is over.
    pub(super) fn read(position: &str) -> Result<Self, Text> {
        let [squares, side] = position.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(text!("othello-bad-position"));
        };
        if squares.len() != 64 || !squares.chars().all(|letter| "XOxo.-".contains(letter)) {
            return Err(text!("othello-bad-position"));
        }
        let discs = |stone| {
            squares.chars().rev().fold(0, |bits, c| {
                bits << 1 | u64::from(c.try_into() == Ok(stone))
            })
        };
        let black = Self {
            mover: Stone::Black,
            own: discs(Stone::Black),
            other: discs(Stone::White),
        };
        match side {
            "X" | "x" => Ok(black),
            "O" | "o" => Ok(black.played(Action::Pass)),
            "-" if black.is_over() => Ok(black),
            _ => Err(text!("othello-bad-side")),
        }
    }

    pub(super) fn at(self, point: Point) -> Option<Stone> {
        Stone::BOTH
            .into_iter()
            .find(|&stone| self.of(stone) & bit(point) != 0)
    }

    pub(super) fn count(self, stone: Stone) -> u32 {
        self.of(stone).count_ones()
    }

    pub(super) fn is_over(self) -> bool {
        self.openings() == 0 && self.played(Action::Pass).openings() == 0
    }

    /// The squares where the mover would turn something.
    pub(super) fn openings(self) -> u64 {
        let beyond = WAYS.iter().fold(0, |squares, &way| {
            squares | step(self.run(self.own, way), way)
        });
        beyond & !(self.own | self.other)
    }

    pub(super) fn actions(self) -> Vec<Action> {
        let mut openings = self.openings();
        if openings == 0 && !self.is_over() {
            return vec![Action::Pass];
        }
        let next = || {
            let square = (openings != 0).then(|| openings.trailing_zeros() as i8)?;
            openings &= openings - 1;
            Some(Action::Place(Point::new(square % LINES, square / LINES)))
        };
        std::iter::from_fn(next).collect()
    }

    /// The discs after a legal action.
    pub(super) fn played(self, action: Action) -> Self {
        let won = match action {
            Action::Pass => 0,
            Action::Place(point) => WAYS.iter().fold(bit(point), |won, &way| {
                let run = self.run(bit(point), way);
                if step(run, way) & self.own == 0 {
                    won
                } else {
                    won | run
                }
            }),
        };
        Self {
            mover: !self.mover,
            own: self.other & !won,
            other: self.own | won,
        }
    }

    fn of(self, stone: Stone) -> u64 {
        if stone == self.mover {
            self.own
        } else {
            self.other
        }
    }

    /// The other side's discs that follow `from` without a break.
    fn run(self, from: u64, way: (u32, u64)) -> u64 {
        (0..LINES - 2).fold(0, |run, _| step(from | run, way) & self.other)
    }
}

fn step(squares: u64, (rotation, reachable): (u32, u64)) -> u64 {
    squares.rotate_left(rotation) & reachable
}

fn bit(point: Point) -> u64 {
    1 << (point.row * LINES + point.column)
}
