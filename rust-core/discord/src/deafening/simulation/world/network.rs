//! What becomes of commands and events on their way, and what they do when they arrive.

use std::time::Duration;

use rand::Rng;

use super::{Answered, Flaw, GUILD, Happening, LEASE, Process, USERS, World, debt, member};
use crate::deafening::simulation::guild::Deafener;
use crate::deafening::{CALL_LIMIT, Command, Failure, Input, LATE, Write};
use crate::{Claim, Debt, StorageDown};

const CALL_MS: u64 = CALL_LIMIT.as_millis() as u64;
const LATEST_MS: u64 = LATE.as_millis() as u64;

impl World {
    pub(super) fn send(&mut self, process: Process, command: Command) {
        let failed = |failure| match command {
            Command::Look(debt) => Input::Looked(debt, Err(failure)),
            Command::Edit { debt, .. } => Input::Edited(debt, Err(failure)),
            Command::Write(debt, _) => Input::Written(debt, Err(StorageDown)),
            _ => Input::Listed(Err(StorageDown)),
        };
        let unanswered = Happening::Deliver(process, failed(Failure::Unanswered));
        let to_ledger = matches!(command, Command::Write(..) | Command::List);
        if let Command::Tell(notice) = command {
            self.servers[process.server]
                .told
                .insert(notice.user, Some(notice.hearing));
            return;
        }
        match self.is_faulty().then(|| self.random.random_range(0..5)) {
            None => _ = self.plan(200, Happening::Land(process, command, Answered::Yes)),
            // Slow, so that answers overtake each other.
            Some(0) => {
                let within = if to_ledger { 20_000 } else { CALL_MS - 200 };
                self.plan(within, Happening::Land(process, command, Answered::Yes));
            }
            // A 5xx, or a time-out of a request that never arrived.
            Some(1) => _ = self.plan(CALL_MS, unanswered),
            // Applied, and the reply lost.
            Some(2) => {
                let at = self.plan(1000, Happening::Land(process, command, Answered::No));
                self.plan_at(at, unanswered);
            }
            // Given up, and applied long after.
            Some(3) if !to_ledger => {
                self.tally.late_edits += u64::from(matches!(command, Command::Edit { .. }));
                self.plan(LATEST_MS, Happening::Land(process, command, Answered::No));
                self.plan(CALL_MS, unanswered);
            }
            // A 429.
            Some(_) => {
                let wait = Duration::from_millis(self.random.random_range(100..20_000));
                self.plan(
                    200,
                    Happening::Deliver(process, failed(Failure::Limited(wait))),
                );
            }
        }
    }

    pub(super) fn land(
        &mut self,
        process: Process,
        command: Command,
    ) -> Result<Option<Input>, Flaw> {
        let server = process.server;
        Ok(Some(match command {
            Command::Look(debt) => {
                let member = &mut self.members[member(debt.user)];
                self.tally.looks_at_moderated +=
                    u64::from(member.deafened_by == Some(Deafener::Moderator));
                Input::Looked(debt, member.look(self.now))
            }
            Command::Edit { debt, deaf } => {
                let allowed = self.members[member(debt.user)].may_edit(self.permitted);
                if allowed.is_ok() {
                    self.edit(server, debt, deaf)?;
                }
                Input::Edited(debt, allowed)
            }
            // Unlike Discord, a database drops the work of a process that has died.
            _ if !self.is_alive(process) => return Ok(None),
            Command::Write(debt, write) => {
                Input::Written(debt, Ok(self.write(server, debt, write)))
            }
            Command::List => Input::Listed(Ok(self.list(server))),
            Command::Tell(_) => return Ok(None),
        }))
    }

    fn edit(&mut self, server: usize, debt: Debt, deaf: bool) -> Result<(), Flaw> {
        let deafened_by = &mut self.members[member(debt.user)].deafened_by;
        let holds = |other: usize| {
            self.servers[other]
                .machine
                .as_ref()
                .is_some_and(|machine| machine.holds(debt))
        };
        match (deaf, *deafened_by) {
            _ if !self.schedule.durable => {}
            (true, _) if !self.ledger.contains_key(&debt) => {
                return Err(Flaw::DeafenedWithoutRecord);
            }
            (false, Some(Deafener::Moderator)) => return Err(Flaw::LiftedModerators),
            (false, Some(_)) if holds(1 - server) => return Err(Flaw::LiftedSiblings),
            _ => {}
        }
        if deaf != deafened_by.is_some() {
            *deafened_by = deaf.then_some(Deafener::Server(server));
            self.tally.deafens += u64::from(deaf);
            self.announce(member(debt.user));
        }
        Ok(())
    }

    fn write(&mut self, server: usize, debt: Debt, write: Write) -> Claim {
        let ours = self.ledger.get(&debt).is_none_or(|&owner| owner == server);
        match write {
            Write::Record if !ours => return Claim::Taken,
            Write::Record => _ = self.ledger.insert(debt, server),
            Write::Clear if ours => _ = self.ledger.remove(&debt),
            Write::Clear | Write::MarkDue => {}
        }
        Claim::Ours
    }

    fn list(&mut self, server: usize) -> Vec<Debt> {
        let sibling = &self.servers[1 - server];
        if sibling.machine.is_none() && self.now > sibling.died_at + LEASE {
            self.ledger.values_mut().for_each(|owner| *owner = server);
        }
        self.ledger
            .iter()
            .filter(|&(_, &owner)| owner == server)
            .map(|(&debt, _)| debt)
            .collect()
    }

    pub(super) fn announce(&mut self, who: usize) {
        self.broadcast(&Input::Voice(debt(who), self.members[who].presence()));
    }

    pub(super) fn broadcast(&mut self, event: &Input) {
        for server in 0..2 {
            if self.servers[server].connected {
                self.dispatch(server, event.clone());
            }
        }
    }

    pub(super) fn reconnect(&mut self, server: usize) {
        self.servers[server].connected = true;
        let roll = (0..USERS).map(|who| (debt(who).user, self.members[who].presence()));
        self.dispatch(
            server,
            Input::Roll(
                GUILD,
                roll.filter(|(_, presence)| presence.channel.is_some())
                    .collect(),
            ),
        );
    }

    fn dispatch(&mut self, server: usize, event: Input) {
        let within = if self.is_faulty() { 8000 } else { 300 };
        let at = self.now + Duration::from_millis(self.random.random_range(1..within));
        let at = at.max(self.servers[server].last_event_at);
        self.servers[server].last_event_at = at;
        self.plan_at(at, Happening::Deliver(self.process(server), event));
    }
}
