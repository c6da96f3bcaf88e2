//! The practice opponent.

use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::Rules;

/// A game's practice opponent. It thinks off the tick's thread, and sees only its own view.
pub trait Opponent: Rules {
    /// One of `actions`, of which there is at least one.
    fn think(
        view: &Self::View,
        actions: &[Self::Action],
        thought: &mut Thought<'_>,
    ) -> Self::Action;
}

/// What an opponent has to think with.
pub struct Thought<'a> {
    /// Its own luck, which has nothing to do with the game's dice.
    pub rng: SmallRng,
    go_on: Box<dyn FnMut() -> bool + 'a>,
}

impl<'a> Thought<'a> {
    /// Thinking that lasts while `go_on` says so, as until a deadline.
    pub fn new(seed: u64, go_on: impl FnMut() -> bool + 'a) -> Self {
        Self {
            rng: SmallRng::seed_from_u64(seed),
            go_on: Box::new(go_on),
        }
    }

    /// Thinking of so many steps, which comes out the same on any machine.
    pub fn counted(seed: u64, steps: u32) -> Self {
        let mut left = 0..steps;
        Self::new(seed, move || left.next().is_some())
    }

    /// Whether there is time for one more step of search: a position, a playout. A step takes under a millisecond.
    pub fn has_time(&mut self) -> bool {
        (self.go_on)()
    }
}
