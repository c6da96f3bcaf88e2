//! A position and its legal moves, apart from what depends on earlier positions.

use serde::{Deserialize, Serialize};

use super::movement::{attacks, each_reach, faces};
use super::notation::Move;
use super::piece::{Piece, Role, Side};
use madang_boards::{Grid, Point};

/// Han's point and a half for moving second, in half points.
const DEOM: i32 = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Position {
    pub(super) grid: Grid<Piece>,
    pub(super) mover: Side,
    /// Whether generals that face each other must part, or else draw.
    pub(super) has_bikjang: bool,
    /// Whether the last move was a pass.
    passed: bool,
    /// How a pass has ended the game.
    stopped: Option<Ending>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ending {
    Checkmate,
    Bikjang,
    Passes,
    /// Nothing has been taken for too long.
    Lull,
}

impl Position {
    /// Each side must have its general.
    pub(super) fn new(grid: Grid<Piece>, mover: Side) -> Self {
        Self {
            grid,
            mover,
            has_bikjang: false,
            passed: false,
            stopped: None,
        }
    }

    pub(super) fn general(&self, side: Side) -> Point {
        let mut palace = Point::all(3, 3).map(|point| point.step((3, side.pick(0, 7))));
        let is_general = |&point: &Point| {
            self.grid.at(point)
                == Some(Piece {
                    side,
                    role: Role::General,
                })
        };
        palace.find(is_general).expect("a general is never taken")
    }

    pub(super) fn pass(&self) -> Move {
        let general = self.general(self.mover);
        Move {
            from: general,
            to: general,
        }
    }

    pub(super) fn is_in_check(&self) -> bool {
        attacks(&self.grid, !self.mover, self.general(self.mover))
    }

    /// Whether the side to move has been offered bikjang.
    pub(super) fn is_bikjang(&self) -> bool {
        self.has_bikjang && faces(&self.grid, self.mover, self.general(self.mover))
    }

    /// The moves that the pieces can make, whatever becomes of the general.
    pub(super) fn reaches(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        for (from, piece) in self
            .grid
            .occupied()
            .filter(|(_, piece)| piece.side == self.mover)
        {
            each_reach(&self.grid, from, piece, |to| {
                if self
                    .grid
                    .at(to)
                    .is_none_or(|piece| piece.side != self.mover)
                {
                    moves.push(Move { from, to });
                }
            });
        }
        moves
    }

    /// Those of `moves` that leave the general safe, and that answer bikjang if it has been
    /// offered.
    pub(super) fn safe(&self, mut moves: Vec<Move>) -> Vec<Move> {
        let mut grid = self.grid.clone();
        let general = self.general(self.mover);
        let must_part = self.is_bikjang();
        moves.retain(|&Move { from, to }| {
            let piece = grid.put(from, None);
            let taken = grid.put(to, piece);
            let general = if from == general { to } else { general };
            let is_exposed = attacks(&grid, !self.mover, general)
                || must_part && faces(&grid, self.mover, general);
            grid.put(to, taken);
            grid.put(from, piece);
            !is_exposed && self.stopped.is_none()
        });
        moves
    }

    pub(super) fn may_pass(&self) -> bool {
        self.stopped.is_none() && (!self.is_in_check() || self.is_bikjang())
    }

    pub(super) fn legal_moves(&self) -> Vec<Move> {
        let mut moves = self.safe(self.reaches());
        moves.extend(self.may_pass().then(|| self.pass()));
        moves
    }

    pub(super) fn played(&self, step: Move) -> Self {
        let mut next = Self {
            mover: !self.mover,
            passed: step.is_pass(),
            ..self.clone()
        };
        if !step.is_pass() {
            let piece = next.grid.put(step.from, None);
            next.grid.put(step.to, piece);
        } else if self.is_bikjang() {
            next.stopped = Some(Ending::Bikjang);
        } else if self.passed {
            next.stopped = Some(Ending::Passes);
        }
        next
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        self.stopped.or_else(|| {
            (!self.may_pass() && self.legal_moves().is_empty()).then_some(Ending::Checkmate)
        })
    }

    pub(super) fn half_points(&self, side: Side) -> i32 {
        let pieces = self.grid.occupied().filter(|(_, piece)| piece.side == side);
        pieces
            .map(|(_, piece)| 2 * piece.role.points())
            .sum::<i32>()
            + side.pick(0, DEOM)
    }

    /// How many such pieces are missing from a full set.
    pub(super) fn lost(&self, piece: Piece) -> usize {
        let left = self.grid.occupied().filter(|&(_, other)| other == piece);
        piece.role.count().saturating_sub(left.count())
    }

    pub(super) fn fingerprint(&self) -> u64 {
        self.grid.fingerprint() ^ self.mover as u64
    }

    pub(super) fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            _ => self
                .legal_moves()
                .into_iter()
                .map(|step| self.played(step).perft(depth - 1))
                .sum(),
        }
    }
}
