//! A game's opponent, which players know as a bot.

use madang_engine::Ticks;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::Rules;

/// An answer that came at once would hide the move that it answers.
pub(crate) const HESITATION: Ticks = Ticks(8);

/// Picks one of the actions, of which there is at least one.
pub type Think<G> =
    fn(&<G as Rules>::View, &[<G as Rules>::Action], &mut Thought<'_>) -> <G as Rules>::Action;

/// Says how long to wait before acting in a window, or with `None` to let it go by.
pub type React<G> = fn(&<G as Rules>::View, &mut SmallRng) -> Option<Ticks>;

/// A game's opponent. It thinks off the tick's thread, and sees only its own view.
pub struct Opponent<G: Rules> {
    pub(crate) think: Think<G>,
    pub(crate) react: React<G>,
}

impl<G: Rules> Opponent<G> {
    /// One that acts after a short moment whenever it may.
    pub const fn new(think: Think<G>) -> Self {
        Self {
            think,
            react: |_, _| Some(HESITATION),
        }
    }

    /// The same, taking its own time in a window, as a race needs.
    #[must_use]
    pub const fn reacting(self, react: React<G>) -> Self {
        Self { react, ..self }
    }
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

    /// Whether there is time for one more step of search: a position, a playout. A step takes under
    /// a millisecond.
    pub fn has_time(&mut self) -> bool {
        (self.go_on)()
    }
}
