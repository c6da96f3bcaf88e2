//! The server's clock, as estimated from round trips. Every time is in milliseconds.

use std::collections::VecDeque;

/// The quickest of so many trips is believed: a slow one was held up on one leg, and nothing says
/// which.
const TRIPS: usize = 8;
const EAGER_PAUSE: u64 = 250;
const STEADY_PAUSE: u64 = 5000;

struct Trip {
    length: u64,
    offset: i64,
}

pub(crate) struct ServerClock {
    /// The server's time less ours.
    offset: i64,
    trips: VecDeque<Trip>,
    questions: usize,
    ask_at: u64,
}

impl ServerClock {
    /// From one message, and so late by however long that took to come.
    pub(crate) fn new(sent: u64, now: u64) -> Self {
        Self {
            offset: difference(sent, now),
            trips: VecDeque::new(),
            questions: 0,
            ask_at: now,
        }
    }

    pub(crate) fn read(&self, now: u64) -> u64 {
        now.saturating_add_signed(self.offset)
    }

    /// Whether to ask the server for its time now.
    pub(crate) fn asks(&mut self, now: u64) -> bool {
        let is_due = now >= self.ask_at;
        if is_due {
            self.questions += 1;
            self.ask_at = now.saturating_add(if self.questions < TRIPS {
                EAGER_PAUSE
            } else {
                STEADY_PAUSE
            });
        }
        is_due
    }

    /// `asked` and `now` are on our clock, `received` and `sent` on the server's.
    pub(crate) fn answered(&mut self, asked: u64, received: u64, sent: u64, now: u64) {
        if self.trips.len() == TRIPS {
            self.trips.pop_front();
        }
        let length = now
            .saturating_sub(asked)
            .saturating_sub(sent.saturating_sub(received));
        self.trips.push_back(Trip {
            length,
            offset: difference(received, asked).midpoint(difference(sent, now)),
        });
        self.offset = self
            .trips
            .iter()
            .rev()
            .min_by_key(|trip| trip.length)
            .map_or(self.offset, |trip| trip.offset);
    }
}

fn difference(theirs: u64, ours: u64) -> i64 {
    theirs.wrapping_sub(ours).cast_signed()
}

#[cfg(test)]
mod tests {
    use super::ServerClock;

    #[test]
    fn a_slow_uneven_link_and_a_drifting_clock_stay_within_fifty_milliseconds_for_an_hour() {
        let server = |now: u64| 7_000_000 + now + now / 5000;
        let mut clock = ServerClock::new(server(0), 400);
        let mut luck = 1u64;
        let mut leg = || {
            luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            150 + (luck >> 33) % 60 + if luck >> 61 == 0 { 900 } else { 0 }
        };
        for now in (400..3_600_000).step_by(50) {
            if clock.asks(now) {
                let received = now + leg();
                clock.answered(
                    now,
                    server(received),
                    server(received + 40),
                    received + 40 + leg(),
                );
            }
            assert!(
                now < 3000 || clock.read(now).abs_diff(server(now)) <= 50,
                "at {now}"
            );
        }
    }
}
