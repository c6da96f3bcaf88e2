//! How often something may happen, counted apart for each key.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::{Tick, Ticks};

/// So many at once, and from then on one in each interval.
#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub(crate) burst: u32,
    pub(crate) interval: Ticks,
}

pub(crate) struct RateLimit<K> {
    /// When each key will have its whole burst again.
    rested: FxHashMap<K, Tick>,
    /// The number of keys at which those that have rested are dropped.
    sweep_at: usize,
}

impl<K> Default for RateLimit<K> {
    fn default() -> Self {
        Self {
            rested: FxHashMap::default(),
            sweep_at: 0,
        }
    }
}

impl<K: Eq + Hash> RateLimit<K> {
    /// Counts one more for `key`, unless that would be too many.
    pub(crate) fn allows(&mut self, key: K, rate: Rate, now: Tick) -> bool {
        if self.rested.len() >= self.sweep_at {
            self.rested.retain(|_, rested| *rested > now);
            self.sweep_at = 2 * self.rested.len() + 1;
        }
        let rested = self.rested.entry(key).or_default();
        let later = now.max(*rested) + rate.interval;
        if later - now > Ticks(rate.burst * rate.interval.0) {
            return false;
        }
        *rested = later;
        true
    }

    /// Takes back one of the times that `key` was counted.
    pub(crate) fn refund(&mut self, key: &K, rate: Rate) {
        if let Some(rested) = self.rested.get_mut(key) {
            *rested = *rested - rate.interval;
        }
    }

    pub(crate) fn reset(&mut self, key: &K) {
        self.rested.remove(key);
    }
}
