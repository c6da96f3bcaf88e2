//! Counting the board.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::chain::{joined, neighbours};
use super::goban::Goban;
use super::seki;
use madang_boards::{Grid, Point, Stone};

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
        let mut living = goban.grid.clone();
        let mut prisoners = goban.prisoners;
        for stone in dead.iter().filter_map(|&point| living.put(point, None)) {
            prisoners[!stone as usize] += 1;
        }
        let uncounted = if scoring == Scoring::Territory {
            seki::uncounted(&goban.grid, &living)
        } else {
            BTreeSet::new()
        };

        let mut territory = Grid::new(goban.size(), goban.size());
        let mut unvisited: BTreeSet<_> = living.vacant().collect();
        while let Some(start) = unvisited.pop_first() {
            let region: Vec<_> = joined(&living, start).collect();
            let border = || region.iter().flat_map(|&point| neighbours(&living, point));
            let touches = |stone| border().any(|point| living.at(point) == Some(stone));
            let owner = Stone::BOTH
                .into_iter()
                .find(|&stone| touches(stone) && !touches(!stone));
            for point in &region {
                unvisited.remove(point);
                if !uncounted.contains(point) {
                    territory.put(*point, owner);
                }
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
