//! Monte Carlo tree search. Until a move has been tried often, it is rated by every playout that
//! had it at all.

use madang_table::Thought;
use rand::rngs::SmallRng;

use super::playout::{self, Field, NOWHERE, PLACES, Place};
use madang_boards::{Grid, Point, Stone};

/// A position gets its own moves once so many playouts have begun there.
const RIPE: f32 = 8.0;
/// How many playouts a first impression of a move is worth.
const HUNCH: f32 = 12.0;
/// The number of tries after which a move's own results outweigh the borrowed ones.
const TRUST: f32 = 500.0;

/// The best of `moves`, of which there is at least one. `komi` is in half points.
pub(super) fn best(
    grid: &Grid<Stone>,
    field: &Field,
    moves: &[Place],
    komi: i32,
    thought: &mut Thought<'_>,
) -> Place {
    let search = Search {
        grid,
        places: grid.points().map(playout::place).collect(),
        komi,
    };
    let mut root = Node {
        children: moves.iter().map(|&at| search.node(field, at)).collect(),
        ..Node::default()
    };
    while moves.len() > 1 && thought.has_time() {
        search.explore(
            &mut root,
            &mut field.clone(),
            &mut Vec::new(),
            &mut thought.rng,
        );
    }
    let standing = |node: &Node| node.tried.games + node.promise();
    root.children
        .iter()
        .max_by(|one, other| standing(one).total_cmp(&standing(other)))
        .map_or(NOWHERE, |node| node.at)
}

#[derive(Clone, Copy, Default)]
struct Tally {
    games: f32,
    won: f32,
}

impl Tally {
    fn add(&mut self, won: f32) {
        self.games += 1.0;
        self.won += won;
    }
}

/// A move, and its results for the side that makes it.
#[derive(Default)]
struct Node {
    at: Place,
    tried: Tally,
    /// The playouts in which it came later.
    borrowed: Tally,
    hunch: f32,
    children: Vec<Node>,
}

impl Node {
    fn promise(&self) -> f32 {
        let rate = |tally: Tally| (tally.won + HUNCH * 0.5) / (tally.games + HUNCH);
        let borrowing = (TRUST / (3.0 * self.tried.games + TRUST)).sqrt();
        borrowing * (rate(self.borrowed) + self.hunch) + (1.0 - borrowing) * rate(self.tried)
    }
}

struct Search<'a> {
    grid: &'a Grid<Stone>,
    places: Vec<Place>,
    komi: i32,
}

impl Search<'_> {
    /// Plays one game on from `node`, and says how well it went for Black, from 0 to 1.
    fn explore(
        &self,
        node: &mut Node,
        field: &mut Field,
        played: &mut Vec<Place>,
        rng: &mut SmallRng,
    ) -> f32 {
        if node.children.is_empty() && node.tried.games >= RIPE {
            node.children = field.moves().map(|at| self.node(field, at)).collect();
        }
        let mover = field.mover;
        let depth = played.len();
        let promises = node
            .children
            .iter_mut()
            .map(|child| (child.promise(), child));
        let Some((_, child)) = promises.max_by(|one, other| one.0.total_cmp(&other.0)) else {
            field.play_out(rng, played);
            return self.result(field);
        };
        field.play(child.at);
        played.push(child.at);
        let result = self.explore(child, field, played, rng);
        let won = mover.pick(result, 1.0 - result);
        child.tried.add(won);

        let mut got_there_first = [false; PLACES];
        for (turn, &at) in played[depth..].iter().enumerate().rev() {
            got_there_first[at] = turn % 2 == 0;
        }
        for child in node
            .children
            .iter_mut()
            .filter(|child| got_there_first[child.at])
        {
            child.borrowed.add(won);
        }
        result
    }

    /// The margin counts as well as the win, so that it keeps trying when the game is decided.
    fn result(&self, field: &Field) -> f32 {
        let lead = self.places.iter().map(|&at| field.owner(at)).sum::<i32>() as f32
            - self.komi as f32 / 2.0;
        0.5 + 0.25 * lead.signum() + 0.25 * lead / self.places.len() as f32
    }

    fn node(&self, field: &Field, at: Place) -> Node {
        let point = playout::point(at);
        let size = self.grid.size().0;
        let line = 1 + point
            .column
            .min(point.row)
            .min(size - 1 - point.column)
            .min(size - 1 - point.row);
        let mut around =
            Point::all(5, 5).map(|offset| point.step((offset.column - 2, offset.row - 2)));
        let is_alone = around.all(|near| self.grid.at(near).is_none());
        let last = playout::point(field.last);
        let is_reply = field.last != NOWHERE
            && (last.column - point.column).abs() + (last.row - point.row).abs() <= 2;
        let hunch = match field.effect(at) {
            Some(effect) if effect.takes || effect.rescues => 0.06,
            Some(effect) if effect.sacrifices > 0 => -0.1,
            _ if is_alone && line <= 2 => -0.1,
            _ if line == 1 => -0.02,
            _ if is_reply || is_alone && line <= 4 && size > 9 => 0.04,
            _ => 0.0,
        };
        Node {
            at,
            hunch,
            ..Node::default()
        }
    }
}
