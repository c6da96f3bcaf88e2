//! Spaces out attempts that keep failing.

use std::time::Duration;

use tokio::time::Instant;

/// Each attempt waits twice as long as the one before, until a calm spell forgives them all.
#[derive(Debug)]
pub(crate) struct Pace {
    shortest: Duration,
    longest: Duration,
    calm: Duration,
    gap: Duration,
    last: Option<Instant>,
}

impl Pace {
    pub(crate) fn connections() -> Self {
        Self::new(1, 60, 120)
    }

    /// Discord resets the token of a bot that identifies 1,000 times in a day, and servers may share one bot.
    pub(crate) fn identifies() -> Self {
        Self::new(5, 600, 3600)
    }

    pub(crate) fn registrations() -> Self {
        Self::new(2, 600, 1200)
    }

    fn new(shortest: u64, longest: u64, calm: u64) -> Self {
        let [shortest, longest, calm] = [shortest, longest, calm].map(Duration::from_secs);
        Self {
            shortest,
            longest,
            calm,
            gap: Duration::ZERO,
            last: None,
        }
    }

    /// When the next attempt may be made.
    pub(crate) fn next(&self) -> Instant {
        self.last.map_or_else(Instant::now, |last| last + self.gap)
    }

    pub(crate) fn attempted(&mut self, now: Instant) {
        let troubled = self
            .last
            .replace(now)
            .is_some_and(|last| now < last + self.calm);
        self.gap = if troubled {
            (self.gap * 2).min(self.longest)
        } else {
            self.shortest
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_long_sessions_last_a_day_holds_few_identifies() {
        for session in [0, 6, 61, 599, 601, 3601].map(Duration::from_secs) {
            let (mut pace, start) = (Pace::identifies(), Instant::now());
            let (mut now, mut identifies) = (start, 0);
            while now < start + Duration::from_secs(24 * 3600) {
                pace.attempted(now);
                identifies += 1;
                now = pace.next().max(now + session);
            }
            assert!(
                (24..=150).contains(&identifies),
                "{identifies} identifies with sessions of {session:?}"
            );
        }
    }
}
