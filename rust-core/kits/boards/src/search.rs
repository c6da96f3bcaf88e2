//! Alpha-beta search, one ply deeper each time round, for as long as there is time.

use std::cmp::Reverse;

use madang_table::Thought;
use rand::seq::SliceRandom;

/// The score of a game that is won. A win that comes sooner scores a little more.
pub const WON: i32 = 1_000_000;
const DEEPEST: i32 = 60;
/// How many captures are followed past the horizon.
const EXCHANGES: i32 = 6;

/// A position as the search sees it. Scores are for the side to move.
pub trait Node: Sized {
    /// A move from it.
    type Move;

    /// The moves worth trying, the likeliest first. There are none only if the game is over.
    fn moves(&self) -> Vec<Self::Move>;

    /// The moves that must be tried before [`Self::estimate`] can be trusted.
    fn captures(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The position after a move.
    fn after(&self, step: &Self::Move) -> Self;

    /// How good it looks without searching.
    fn estimate(&self) -> i32;

    /// The score once there are no moves.
    fn result(&self) -> i32 {
        self.estimate()
    }
}

/// The best of `choices`, each a move and the position that it leads to. A move with no position
/// draws the game. Luck picks among equals.
pub fn best<A, N: Node>(mut choices: Vec<(A, Option<N>)>, thought: &mut Thought<'_>) -> A {
    choices.shuffle(&mut thought.rng);
    choices
        .sort_by_cached_key(|(_, node)| Reverse(node.as_ref().map_or(0, |node| -node.estimate())));
    let deepest = if choices.len() == 1 { 0 } else { DEEPEST };
    'deepening: for depth in 0..deepest {
        let mut floor = -2 * WON;
        for index in 0..choices.len() {
            let score = match &choices[index].1 {
                Some(node) => search(node, depth, (-2 * WON, -floor), thought).map(|score| -score),
                None => Some(0),
            };
            // The best so far was tried first, so even an unfinished round can only improve on it.
            let Some(score) = score else { break 'deepening };
            if score > floor {
                floor = score;
                choices[..=index].rotate_right(1);
            }
        }
        if floor.abs() > WON / 2 {
            break;
        }
    }
    choices.swap_remove(0).0
}

/// A position's score, exact between `floor` and `ceiling`; or none when time is up.
fn search<N: Node>(
    node: &N,
    depth: i32,
    (mut floor, ceiling): (i32, i32),
    thought: &mut Thought<'_>,
) -> Option<i32> {
    if !thought.has_time() {
        return None;
    }
    let sooner_is_better = |score: i32| {
        if score.abs() >= WON {
            score + score.signum() * depth
        } else {
            score
        }
    };
    let moves = if depth > 0 {
        let moves = node.moves();
        if moves.is_empty() {
            return Some(sooner_is_better(node.result()));
        }
        moves
    } else {
        floor = floor.max(sooner_is_better(node.estimate()));
        if floor >= ceiling || depth <= -EXCHANGES {
            return Some(floor);
        }
        node.captures()
    };
    for step in &moves {
        floor = floor.max(-search(
            &node.after(step),
            depth - 1,
            (-ceiling, -floor),
            thought,
        )?);
        if floor >= ceiling {
            break;
        }
    }
    Some(floor)
}
