//! Agreeing on the dead stones. Those that look dead are marked, and one player corrects that; the
//! other accepts, or changes the marks and hands them back; and then the first can only accept.
//! Either may go back to playing instead.

use std::collections::BTreeSet;

use madang_engine::{Text, text};
use serde::{Deserialize, Serialize};

use super::chain::joined;
use super::notation::name;
use madang_boards::{Grid, Point, Stone};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Marking {
    pub(super) marker: Stone,
    pub(super) dead: BTreeSet<Point>,
    /// The marks as each player has handed them over.
    proposals: Vec<BTreeSet<Point>>,
}

impl Marking {
    pub(super) fn new(marker: Stone, dead: BTreeSet<Point>) -> Self {
        Self {
            marker,
            dead,
            proposals: Vec::new(),
        }
    }

    pub(super) fn may_mark(&self) -> bool {
        self.proposals.len() < 2
    }

    /// Whether the marks are those that the other player has handed over.
    pub(super) fn is_proposed(&self) -> bool {
        self.proposals.last() == Some(&self.dead)
    }

    pub(super) fn toggle(&mut self, grid: &Grid<Stone>, point: Point) -> Result<(), Text> {
        if !self.may_mark() {
            return Err(text!("baduk-marks-are-final"));
        } else if grid.at(point).is_none() {
            return Err(text!("baduk-nothing-to-mark", point = name(point)));
        }
        self.dead = &self.dead ^ &joined(grid, point).collect();
        Ok(())
    }

    /// Gives the dead stones, if both players now agree on them.
    pub(super) fn hand_over(&mut self) -> Option<BTreeSet<Point>> {
        if self.is_proposed() {
            return self.proposals.pop();
        }
        self.proposals.push(self.dead.clone());
        self.marker = !self.marker;
        None
    }
}
