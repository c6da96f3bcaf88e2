//! When a call that failed is made again.

use std::time::Duration;

use madang_base::Obstacle;

use super::{Failure, Time};

/// How long a refusal stands when the gateway reports no change. Each in a row doubles it.
const FIRST_REFUSAL_REST: Duration = Duration::from_secs(300);
const LONGEST_REFUSAL_REST: Duration = Duration::from_secs(24 * 3600);
const FIRST_REST: Duration = Duration::from_millis(500);
const LONGEST_REST: Duration = Duration::from_secs(30);

/// How one kind of call has fared lately.
#[derive(Debug, Default)]
pub(super) struct Attempts {
    pub(super) obstacle: Option<Obstacle>,
    pub(super) retry_at: Time,
    rest: Duration,
    refusal_rest: Duration,
    /// Something changed since the last one went out, so its refusal may no longer stand.
    pub(super) stirred: bool,
}

impl Attempts {
    pub(super) fn failed(&mut self, now: Time, failure: Failure) {
        let rest = match failure {
            Failure::Refused(_) if self.stirred => Duration::ZERO,
            Failure::Refused(_) => {
                self.refusal_rest =
                    (self.refusal_rest * 2).clamp(FIRST_REFUSAL_REST, LONGEST_REFUSAL_REST);
                self.refusal_rest
            }
            // It goes back into the queue, which knows how long to wait.
            Failure::Limited | Failure::RefusedTogether => Duration::ZERO,
            Failure::Unclear | Failure::Unanswered => {
                self.rest = (self.rest * 2).clamp(FIRST_REST, LONGEST_REST);
                self.rest
            }
        };
        self.retry_at = now + rest;
        self.obstacle = Some(match failure {
            Failure::Refused(obstacle) => obstacle,
            _ => Obstacle::Unreachable,
        });
    }

    /// Makes the next refusal count as the first.
    pub(super) fn forget_refusals(&mut self) {
        self.refusal_rest = Duration::ZERO;
    }
}
