//! The practice opponent. Playouts tell it which stones are dead and which points are still open,
//! and a tree search picks among those.

use std::collections::BTreeSet;

use madang_table::Thought;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::chain::{joined, neighbours};
use super::marking::Marking;
use super::notation::Action;
use super::playout::{Field, PLACES, place, point};
use super::{Baduk, Phase, tree};
use madang_boards::{Point, Seen, Stone};

const FORECASTS: i32 = 48;
/// Territory is left alone once its owner's lead in the playouts is this many in a hundred.
const SETTLED: i32 = 70;
/// A chain is dead once the other side's lead on its points is this many in a hundred.
const DOOMED: i32 = 30;

impl Baduk {
    pub(crate) fn think(
        Seen { game, .. }: &Seen<Self>,
        actions: &[Action],
        thought: &mut Thought<'_>,
    ) -> Action {
        let field = Field::new(
            &game.goban.grid,
            game.goban.mover,
            game.moves.last().copied().flatten(),
        );
        let forecast = Forecast::new(game, &field);
        let dead = forecast.dead(game);
        if let Phase::Marking(marking) = &game.phase {
            return review(game, marking, &dead);
        }
        let grid = &game.goban.grid;
        let territory = game.count(&dead).territory;
        let is_open = |at: Point| {
            territory
                .at(at)
                .is_none_or(|owner| forecast.lead(at, owner) < SETTLED)
        };
        // After a dispute, only taking a dead chain proves it dead.
        let is_prey = |near| dead.contains(&near) && grid.at(near) != Some(game.goban.mover);
        let settles_dispute = |at| game.resumed.is_some() && neighbours(grid, at).any(is_prey);
        let is_wanted =
            |at| (is_open(at) || settles_dispute(at)) && actions.contains(&Action::Play(at));
        let moves: Vec<_> = field.moves().filter(|&at| is_wanted(point(at))).collect();
        if moves.is_empty() {
            Action::Pass
        } else {
            Action::Play(point(tree::best(grid, &field, &moves, game.komi, thought)))
        }
    }
}

/// Accepts marks that cost it nothing, and otherwise corrects them, one chain a turn. When it can
/// no longer do that, it plays on if they would cost it the game.
fn review(game: &Baduk, marking: &Marking, dead: &BTreeSet<Point>) -> Action {
    let [marked, expected] =
        [&marking.dead, dead].map(|dead| game.count(dead).lead(marking.marker));
    match marking.dead.symmetric_difference(dead).next() {
        Some(_) if marking.is_proposed() && marked >= expected => Action::Done,
        Some(&stone) if marking.may_mark() => Action::Mark(stone),
        Some(_) if marked.signum() < expected.signum() => Action::Resume,
        _ => Action::Done,
    }
}

/// For each point, how many more playouts gave it to Black than to White.
struct Forecast([i32; PLACES]);

impl Forecast {
    /// Its luck is always the same, so that it does not change its mind while it marks.
    fn new(game: &Baduk, field: &Field) -> Self {
        let mut leads = [0; PLACES];
        let mut rng = SmallRng::seed_from_u64(0);
        for _ in 0..FORECASTS {
            let mut end = field.clone();
            end.play_out(&mut rng, &mut Vec::new());
            for at in game.goban.grid.points().map(place) {
                leads[at] += end.owner(at);
            }
        }
        Self(leads)
    }

    /// In a hundred playouts.
    fn lead(&self, point: Point, side: Stone) -> i32 {
        self.0[place(point)] * side.pick(100, -100) / FORECASTS
    }

    /// Whole chains, each judged by its first stone.
    fn dead(&self, game: &Baduk) -> BTreeSet<Point> {
        let grid = &game.goban.grid;
        let doomed = grid
            .occupied()
            .filter(|&(point, stone)| self.lead(point, !stone) > DOOMED);
        let firsts = doomed.filter(|&(point, _)| joined(grid, point).all(|other| point <= other));
        firsts.flat_map(|(point, _)| joined(grid, point)).collect()
    }
}
