//! When a call that failed is made again.

use std::time::Duration;

use madang_engine::Obstacle;

use super::{Failure, Time};

/// How long a refusal stands when the gateway reports no change.
const REFUSAL_REST: Duration = Duration::from_secs(300);
const FIRST_REST: Duration = Duration::from_millis(500);
const LONGEST_REST: Duration = Duration::from_secs(30);

/// How one kind of call has fared lately.
#[derive(Debug, Default)]
pub(super) struct Attempts {
    pub(super) obstacle: Option<Obstacle>,
    pub(super) retry_at: Time,
    rest: Duration,
    /// Something changed since the last one went out, so its refusal may no longer stand.
    pub(super) stirred: bool,
}

impl Attempts {
    pub(super) fn failed(&mut self, now: Time, failure: Failure) {
        let (obstacle, rest) = match failure {
            Failure::Refused(obstacle) => (
                obstacle,
                if self.stirred {
                    Duration::ZERO
                } else {
                    REFUSAL_REST
                },
            ),
            Failure::Limited(wait) => (Obstacle::Unreachable, wait),
            Failure::Unanswered => {
                self.rest = (self.rest * 2).clamp(FIRST_REST, LONGEST_REST);
                (Obstacle::Unreachable, self.rest)
            }
        };
        self.obstacle = Some(obstacle);
        self.retry_at = now + rest;
    }
}
