//! Who gets the room in each of Discord's buckets: undeafens first, then those who waited longest.
//!
//! What waits is a user's case, not a request. It says what it needs only when there is room, so a
//! wish that changed meanwhile costs no call, and one edit can carry all that is wanted by then.

use std::collections::BTreeMap;

use super::case::Case;
use super::{Command, Time};
use crate::Debt;
use crate::limits::{Bucket, Limits, Priority};

/// A call to Discord about one user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Call {
    Look,
    Edit { deaf: bool },
}

#[derive(Debug, Default)]
pub(super) struct Queue {
    waiting_since: BTreeMap<Debt, Time>,
    /// When to serve the queue again, if anyone is waiting.
    pub(super) moves_at: Option<Time>,
    /// The same, for the undeafens alone.
    pub(super) undeafens_at: Option<Time>,
}

impl Queue {
    /// Sends every call that its bucket has room for.
    pub(super) fn serve(
        &mut self,
        now: Time,
        cases: &mut BTreeMap<Debt, Case>,
        ledger_free: bool,
        limits: &mut Limits,
        commands: &mut Vec<Command>,
    ) {
        let before = std::mem::take(self);
        let mut waiting = Vec::new();
        for (&debt, case) in cases {
            let edits = Bucket::MemberEdits(debt.guild);
            let edits_open_at = limits.opens_at(now, edits, Priority::Awaited);
            if edits_open_at > now && case.should_be_deaf() {
                keep_earliest(&mut self.moves_at, edits_open_at);
            }
            if let Some((call, priority)) = case.next_call(now, ledger_free, edits_open_at <= now) {
                let since = before.waiting_since.get(&debt).copied().unwrap_or(now);
                waiting.push((priority, since, debt, call, case));
            }
        }
        waiting.sort_by_key(|&(priority, since, ..)| (priority, since));

        for (priority, since, debt, call, case) in waiting {
            let bucket = match call {
                Call::Look => Bucket::MemberReads(debt.guild),
                Call::Edit { .. } => Bucket::MemberEdits(debt.guild),
            };
            match limits.take(now, bucket, priority) {
                Ok(()) => commands.push(case.send(now, debt, call)),
                Err(opens_at) => {
                    self.waiting_since.insert(debt, since);
                    keep_earliest(&mut self.moves_at, opens_at);
                    if call == (Call::Edit { deaf: false }) {
                        keep_earliest(&mut self.undeafens_at, opens_at);
                    }
                }
            }
        }
    }
}

fn keep_earliest(earliest: &mut Option<Time>, at: Time) {
    *earliest = Some(earliest.map_or(at, |known| known.min(at)));
}
