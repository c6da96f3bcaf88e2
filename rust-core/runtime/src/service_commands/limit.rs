//! Limits each sender's commands. They share one database connection with the loads that games
//! wait for.

use std::sync::Arc;

use madang_engine::Sender;
use parking_lot::Mutex;

const AT_ONCE: usize = 3;

/// The sender of each command that is under way.
#[derive(Clone, Default)]
pub(crate) struct InFlightLimit(Arc<Mutex<Vec<Sender>>>);

/// Given back when dropped, so also by a command that panics.
pub(super) struct Permit {
    limit: InFlightLimit,
    sender: Sender,
}

impl InFlightLimit {
    pub(super) fn acquire(&self, sender: Sender) -> Option<Permit> {
        let mut in_flight = self.0.lock();
        if in_flight.iter().filter(|&&other| other == sender).count() >= AT_ONCE {
            return None;
        }
        in_flight.push(sender);
        Some(Permit {
            limit: self.clone(),
            sender,
        })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut in_flight = self.limit.0.lock();
        if let Some(index) = in_flight.iter().position(|&other| other == self.sender) {
            in_flight.swap_remove(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{AT_ONCE, InFlightLimit, Sender};

    #[test]
    fn a_busy_sender_waits_for_a_permit_of_their_own_and_holds_nobody_up() {
        let limit = InFlightLimit::default();
        let yuna = Sender::Player("1".repeat(32).parse().unwrap());
        let mut held: Vec<_> = (0..10).filter_map(|_| limit.acquire(yuna)).collect();
        assert_eq!(held.len(), AT_ONCE);
        assert!(limit.acquire(Sender::Console).is_some());
        assert!(limit.acquire(yuna).is_none());
        held.pop();
        assert!(limit.acquire(yuna).is_some());
    }
}
