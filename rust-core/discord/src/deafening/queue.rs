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
        let mut calls = BTreeMap::new();
        let mut order = Vec::new();
        for (&debt, case) in cases.iter_mut() {
            let edits = Bucket::MemberEdits(debt.guild);
            let edits_open_at = limits.opens_at(now, edits, Priority::Awaited);
            if edits_open_at > now && case.should_be_deaf() {
                keep_earliest(&mut self.moves_at, edits_open_at);
            }
            if let Some((call, priority)) = case.next_call(now, ledger_free, edits_open_at <= now) {
                let since = before.waiting_since.get(&debt).copied().unwrap_or(now);
                calls.insert(debt, call);
                order.push((priority, since, debt));
            }
        }
        order.sort();

        for (priority, since, debt) in order {
            // It may have gone with its twin.
            let Some(call) = calls.remove(&debt) else {
                continue;
            };
            let twin = cases.get(&debt.twin());
            if call == (Call::Edit { deaf: true }) && twin.is_some_and(Case::is_being_recorded) {
                // In a moment, one edit will do for both.
                self.waiting_since.insert(debt, since);
                continue;
            }
            let bucket = match call {
                Call::Look => Bucket::MemberReads(debt.guild),
                Call::Edit { .. } => Bucket::MemberEdits(debt.guild),
            };
            match limits.take(now, bucket, priority) {
                Ok(()) => commands.push(send(now, cases, debt, call, &mut calls)),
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

/// Sends `call`, and with it the twin's out of `calls` if one request can carry both.
fn send(
    now: Time,
    cases: &mut BTreeMap<Debt, Case>,
    debt: Debt,
    call: Call,
    calls: &mut BTreeMap<Debt, Call>,
) -> Command {
    let mut pair = [debt, debt.twin()]
        .into_iter()
        .filter_map(|it| cases.get(&it));
    let may_share_edits = !pair.any(|case| case.edits_alone);
    let shared = match (call, calls.get(&debt.twin())) {
        (Call::Look, Some(Call::Look)) => Some(Command::LookAtBoth(debt)),
        (Call::Edit { deaf }, Some(&Call::Edit { deaf: twin })) if may_share_edits => {
            Some(Command::EditBoth { debt, deaf, twin })
        }
        _ => None,
    };
    let mut send = |debt, call| {
        let case = cases.get_mut(&debt).expect("a call comes from a case");
        case.send(now, debt, call)
    };
    if shared.is_some()
        && let Some(call) = calls.remove(&debt.twin())
    {
        send(debt.twin(), call);
    }
    let single = send(debt, call);
    shared.unwrap_or(single)
}

fn keep_earliest(earliest: &mut Option<Time>, at: Time) {
    *earliest = Some(earliest.map_or(at, |known| known.min(at)));
}
