//! A rate limit as Discord keeps it: so many calls in a window that begins with the first of them.

use std::time::Duration;

use crate::limits::{Quota, Time};

#[derive(Clone, Copy, Debug)]
pub(super) struct RateLimit {
    size: u32,
    period: Duration,
    remaining: u32,
    resets_at: Time,
}

impl RateLimit {
    pub(super) fn new(size: u32, seconds: u64) -> Self {
        Self {
            size,
            period: Duration::from_secs(seconds),
            remaining: 0,
            resets_at: Time::ZERO,
        }
    }

    /// Counts a call. Says whether it is let through, and what its reply's headers hold.
    pub(super) fn admit(&mut self, now: Time) -> (bool, Quota) {
        if now >= self.resets_at {
            self.remaining = self.size;
            self.resets_at = now + self.period;
        }
        let admitted = self.remaining > 0;
        self.remaining = self.remaining.saturating_sub(1);
        let quota = Quota {
            size: self.size,
            remaining: self.remaining,
            resets_after: self.resets_at - now,
            window: self.resets_at,
        };
        (admitted, quota)
    }
}
