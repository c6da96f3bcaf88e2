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
    /// Whether each wait is made longer by chance, by up to `shortest`.
    staggered: bool,
    last: Option<Instant>,
}

impl Pace {
    pub(crate) fn connections() -> Self {
        Self::new(1, 60, 120)
    }

    /// Discord resets the token of a bot that identifies 1,000 times in a day, and servers may
    /// share one bot. It also takes one identify at a time, and those servers lose their sessions
    /// together.
    pub(crate) fn identifies() -> Self {
        Self {
            staggered: true,
            ..Self::new(5, 600, 3600)
        }
    }

    /// Discord lets a bot create 200 commands a day in a guild.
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
            staggered: false,
            last: None,
        }
    }

    /// When the next attempt may be made.
    pub(crate) fn next(&self, now: Instant) -> Instant {
        let Some(last) = self.last else { return now };
        let earliest = now.max(last + self.gap);
        if self.staggered {
            earliest + self.shortest.mul_f64(rand::random())
        } else {
            earliest
        }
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
    fn servers_that_lose_their_sessions_together_identify_apart() {
        let start = Instant::now();
        let outage = start + Duration::from_secs(7200);
        let mut seconds = std::collections::BTreeSet::new();
        for _ in 0..200 {
            let mut pace = Pace::identifies();
            pace.attempted(start);
            seconds.insert((pace.next(outage) - outage).as_secs());
        }
        assert_eq!(Vec::from_iter(seconds), [0, 1, 2, 3, 4]);
    }

    #[test]
    fn however_long_sessions_last_a_day_holds_few_identifies() {
        for session in [0, 6, 61, 599, 601, 3601].map(Duration::from_secs) {
            let mut pace = Pace::identifies();
            let start = Instant::now();
            let mut now = start;
            let mut identifies = 0;
            while now < start + Duration::from_secs(24 * 3600) {
                pace.attempted(now);
                identifies += 1;
                now = pace.next(now + session);
            }
            assert!(
                (24..=150).contains(&identifies),
                "{identifies} identifies with sessions of {session:?}"
            );
        }
    }
}
