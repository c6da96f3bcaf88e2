//! The bot. Playouts tell it which stones are dead and which points are still open,
//! and a tree search picks among those.

use std::collections::BTreeSet;

use madang_table::Thought;

use super::chain::neighbours;
use super::forecast::Forecast;
use super::marking::Marking;
use super::notation::Action;
use super::playout::point;
use super::{Baduk, Phase, tree};
use madang_boards::{Point, Seen};

/// Territory is left alone once its owner's lead in the playouts is this many in a hundred.
const SETTLED: i32 = 70;

impl Baduk {
    pub(crate) fn think(
        Seen { game, .. }: &Seen<Self>,
        actions: &[Action],
        thought: &mut Thought<'_>,
    ) -> Action {
        let grid = &game.goban.grid;
        let field = game.field();
        let forecast = Forecast::new(grid, &field);
        let dead = forecast.dead(grid);
        if let Phase::Marking(marking) = &game.phase {
            return review(game, marking, &dead);
        }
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
