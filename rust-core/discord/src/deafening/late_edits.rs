//! The edits of one user that went unanswered, and so may still take effect.

use std::time::Duration;

use super::Time;

/// How long a deafen that Discord never answers is watched for. Discord promises no limit, but
/// meanwhile a moderator's deafen is taken for ours, and no other server may deafen the user.
pub(crate) const LATE_DEAFEN: Duration = Duration::from_secs(600);
/// The same for an undeafen. One that is later still leaves nobody deaf.
pub(super) const LATE_UNDEAFEN: Duration = Duration::from_secs(35);

#[derive(Debug, Default)]
pub(super) struct LateEdits {
    /// When each deafen that is still unanswered was sent.
    deafens: Vec<Time>,
    others_settle_at: Time,
}

impl LateEdits {
    pub(super) fn add(&mut self, deaf: bool, sent_at: Time) {
        if deaf {
            self.deafens.push(sent_at);
        } else {
            self.others_settle_at = self.others_settle_at.max(sent_at + LATE_UNDEAFEN);
        }
    }

    /// The deafen that was sent at `sent_at` has taken effect by `now`, or never will.
    pub(super) fn answered(&mut self, now: Time, sent_at: Time) {
        if let Some(index) = self.deafens.iter().position(|&at| at == sent_at) {
            self.deafens.remove(index);
            self.others_settle_at = self.others_settle_at.max(now);
        }
    }

    /// From then on, a user who hears will not be deafened by any of them.
    pub(super) fn settle_at(&self) -> Time {
        let deafens = self.deafens.iter().map(|&sent_at| sent_at + LATE_DEAFEN);
        deafens.fold(self.others_settle_at, Time::max)
    }

    pub(super) fn has_deafen(&self) -> bool {
        !self.deafens.is_empty()
    }
}
