//! How many commands one player may send.

use crate::{Tick, Ticks};

/// Several times what anyone types or clicks.
const PER_SECOND: u32 = 20;

#[derive(Default)]
pub(crate) struct Throttle {
    second_ends: Tick,
    count: u32,
}

impl Throttle {
    /// Counts a command, and gives the number by which it is over the limit: 0 for one that may
    /// run.
    pub(crate) fn excess(&mut self, now: Tick) -> u32 {
        if now >= self.second_ends {
            *self = Self {
                second_ends: now + Ticks::seconds(1),
                count: 0,
            };
        }
        self.count = self.count.saturating_add(1);
        self.count.saturating_sub(PER_SECOND)
    }
}
