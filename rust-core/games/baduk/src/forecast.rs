//! Who is likely to end up with each point, and so which stones are dead.

use std::collections::BTreeSet;

use madang_boards::{Grid, Point, Stone};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::chain::{joined, neighbours};
use super::playout::{Field, PLACES, place};

const MOST_PLAYOUTS: i32 = 48;
/// The dead stones are proposed on the tick, so a board with much left to play gets fewer playouts.
const MOST_MOVES: usize = 10_000;
/// A chain is dead once the other side's lead on its points is this many in a hundred.
const DOOMED: i32 = 30;
/// A stone is safe once its own side's lead is this many.
const SAFE: i32 = 60;

pub(super) struct Forecast {
    /// For each point, how many more playouts gave it to Black than to White.
    leads: [i32; PLACES],
    playouts: i32,
}

impl Forecast {
    /// Its luck is always the same, so that a position has one answer.
    pub(super) fn new(grid: &Grid<Stone>, field: &Field) -> Self {
        let mut leads = [0; PLACES];
        let mut rng = SmallRng::seed_from_u64(0);
        let mut playouts = 0;
        let mut moves = Vec::new();
        while playouts < MOST_PLAYOUTS && moves.len() < MOST_MOVES {
            let mut end = field.clone();
            end.play_out(&mut rng, &mut moves);
            playouts += 1;
            for at in grid.points().map(place) {
                leads[at] += end.owner(at);
            }
        }
        Self { leads, playouts }
    }

    /// In a hundred playouts.
    pub(super) fn lead(&self, point: Point, side: Stone) -> i32 {
        self.leads[place(point)] * side.pick(100, -100) / self.playouts
    }

    /// Whole chains.
    pub(super) fn dead(&self, grid: &Grid<Stone>) -> BTreeSet<Point> {
        let mut dead = self.doomed(grid);
        for side in Stone::BOTH {
            let stranded = self.stranded(grid, side, &dead);
            dead.extend(stranded);
        }
        dead
    }

    /// The chains that mostly die in the playouts, each judged by its first stone.
    fn doomed(&self, grid: &Grid<Stone>) -> BTreeSet<Point> {
        let doomed = grid
            .occupied()
            .filter(|&(point, stone)| self.lead(point, !stone) > DOOMED);
        let firsts = doomed.filter(|&(point, _)| joined(grid, point).all(|other| point <= other));
        firsts.flat_map(|(point, _)| joined(grid, point)).collect()
    }

    /// A few unsafe stones alone in a wide space within the other side's walls. Random moves often
    /// let them live, but a player who thought that they could would not have passed.
    fn stranded(&self, grid: &Grid<Stone>, side: Stone, dead: &BTreeSet<Point>) -> Vec<Point> {
        let mut walls = grid.clone();
        for (point, stone) in grid.occupied() {
            if stone == side || dead.contains(&point) {
                walls.put(point, None);
            }
        }
        let mut stranded = Vec::new();
        let mut unvisited: BTreeSet<_> = walls.vacant().collect();
        while let Some(start) = unvisited.pop_first() {
            let mut points = 0;
            let mut stones = Vec::new();
            let mut wall = BTreeSet::new();
            for point in joined(&walls, start) {
                unvisited.remove(&point);
                points += 1;
                if grid.at(point) == Some(side) {
                    stones.push(point);
                }
                wall.extend(neighbours(grid, point).filter(|&next| walls.at(next).is_some()));
            }
            let are_few = 4 * stones.len() <= points && 2 * stones.len() <= wall.len();
            if are_few && stones.iter().all(|&stone| self.lead(stone, side) < SAFE) {
                stranded.extend(stones);
            }
        }
        stranded
    }
}
