//! How fast one player may guess, so that pasting the list wins nothing.
//!
//! A guess waits for a moment before it is judged. Otherwise the first lines of a burst would
//! score, or show by their echo that they were wrong, before it was known to be a burst.

use madang_engine::{Tick, Ticks};

/// Too short for anyone to type another title in.
const MOMENT: Ticks = Ticks(5);
/// How many guesses may be made one after another.
const IN_A_ROW: u32 = 4;
/// How long it takes to earn one of them back.
pub(super) const PAUSE: Ticks = Ticks::seconds(3);

/// A line that names one song.
pub(super) struct Attempt {
    pub(super) line: String,
    pub(super) said: Tick,
    /// Its number among the round's guesses, which settles a tie within a tick.
    pub(super) order: usize,
    /// How many hints had been given by then.
    pub(super) hints: usize,
}

/// One player's guesses in one round.
#[derive(Default)]
pub(super) struct Guesses {
    waiting: Vec<Attempt>,
    /// When they will have earned all their guesses back.
    rested: Tick,
}

impl Guesses {
    pub(super) fn add(&mut self, attempt: Attempt) {
        // One too many is enough to have them all refused.
        self.waiting.truncate(IN_A_ROW as usize);
        self.waiting.push(attempt);
    }

    /// When the waiting guesses are to be judged.
    pub(super) fn due(&self) -> Option<Tick> {
        self.waiting.last().map(|last| last.said + MOMENT)
    }

    /// The waiting guesses, unless there are too many. Then none counts, and the player must pause.
    pub(super) fn take(&mut self) -> Option<Vec<Attempt>> {
        let waiting = std::mem::take(&mut self.waiting);
        let said = waiting.last()?.said;
        let limit = said + Ticks(PAUSE.0 * IN_A_ROW);
        let rested = self.rested.max(said) + Ticks(PAUSE.0 * waiting.len() as u32);
        self.rested = rested.min(limit);
        (rested <= limit).then_some(waiting)
    }
}
