//! Counting the board.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::chain::{joined, liberties, neighbours};
use super::goban::Goban;
use crate::board::{Grid, Point, Stone};

/// The largest region that is taken for an eye in a seki.
const SEKI_EYE: usize = 2;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Scoring {
    /// The Korean way: surrounded points and prisoners.
    Territory,
    /// The Chinese way: surrounded points and living stones.
    Area,
}

pub(super) struct Count {
    /// Who has surrounded each point, counting those of dead stones as vacant.
    pub(super) territory: Grid<Stone>,
    /// Black's score and White's, in half points.
    pub(super) scores: [i32; 2],
}

impl Count {
    pub(super) fn new(goban: &Goban, dead: &BTreeSet<Point>, scoring: Scoring, komi: i32) -> Self {
        let (mut living, mut prisoners) = (goban.grid.clone(), goban.prisoners);
        for stone in dead.iter().filter_map(|&point| living.put(point, None)) {
            prisoners[!stone as usize] += 1;
        }
        let in_seki = if scoring == Scoring::Territory {
            stones_in_seki(&living)
        } else {
            BTreeSet::new()
        };

        let mut territory = Grid::new(goban.size(), goban.size());
        let mut unvisited: BTreeSet<_> = living.vacant().collect();
        while let Some(start) = unvisited.pop_first() {
            let region: Vec<_> = joined(&living, start).collect();
            let border = || region.iter().flat_map(|&point| neighbours(&living, point));
            let touches = |stone| border().any(|point| living.at(point) == Some(stone));
            let is_seki_eye =
                region.len() <= SEKI_EYE && border().any(|point| in_seki.contains(&point));
            let owner = Stone::BOTH
                .into_iter()
                .find(|&stone| touches(stone) && !touches(!stone) && !is_seki_eye);
            for point in &region {
                unvisited.remove(point);
                territory.put(*point, owner);
            }
        }

        let scores = Stone::BOTH.map(|side| {
            let held = |grid: &Grid<Stone>| {
                grid.occupied().filter(|&(_, stone)| stone == side).count() as i32
            };
            let stones = if scoring == Scoring::Area {
                held(&living)
            } else {
                prisoners[side as usize]
            };
            2 * (held(&territory) + stones) + side.pick(0, komi)
        });
        Self { territory, scores }
    }

    /// In half points.
    pub(super) fn lead(&self, side: Stone) -> i32 {
        self.scores[side as usize] - self.scores[!side as usize]
    }
}

/// The chains around each shared liberty that neither side can fill without putting itself in atari.
fn stones_in_seki(grid: &Grid<Stone>) -> BTreeSet<Point> {
    let is_untouchable = |point, stone| {
        neighbours(grid, point).any(|next| grid.at(next) == Some(stone)) && {
            let mut filled = grid.clone();
            filled.put(point, Some(stone));
            liberties(&filled, point).collect::<BTreeSet<_>>().len() < 2
        }
    };
    let shared = grid.vacant().filter(|&point| {
        Stone::BOTH
            .into_iter()
            .all(|stone| is_untouchable(point, stone))
    });
    let beside = shared
        .flat_map(|point| neighbours(grid, point))
        .filter(|&point| grid.at(point).is_some());
    beside.flat_map(|stone| joined(grid, stone)).collect()
}
