//! Limits each sender's errands. They share one database connection with the loads that games wait for.

use std::sync::Arc;

use madang_engine::Sender;
use parking_lot::Mutex;

const AT_ONCE: usize = 3;

/// The sender of each errand that is under way.
#[derive(Clone, Default)]
pub(super) struct Turns(Arc<Mutex<Vec<Sender>>>);

/// Given back when dropped, so also by an errand that panics.
pub(super) struct Turn(Turns, Sender);

impl Turns {
    pub(super) fn take(&self, sender: Sender) -> Option<Turn> {
        let mut taken = self.0.lock();
        (taken.iter().filter(|&&other| other == sender).count() < AT_ONCE).then(|| {
            taken.push(sender);
            Turn(self.clone(), sender)
        })
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let Self(Turns(taken), sender) = self;
        let mut taken = taken.lock();
        if let Some(index) = taken.iter().position(|other| other == sender) {
            taken.swap_remove(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{AT_ONCE, Sender, Turns};

    #[test]
    fn a_busy_sender_waits_for_a_turn_of_their_own_and_holds_nobody_up() {
        let (turns, yuna) = (
            Turns::default(),
            Sender::Player("1".repeat(32).parse().unwrap()),
        );
        let mut held: Vec<_> = (0..10).filter_map(|_| turns.take(yuna)).collect();
        assert_eq!(held.len(), AT_ONCE);
        assert!(turns.take(Sender::Console).is_some() && turns.take(yuna).is_none());
        held.pop();
        assert!(turns.take(yuna).is_some());
    }
}
