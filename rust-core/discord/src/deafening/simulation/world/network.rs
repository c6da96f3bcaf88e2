//! What becomes of commands and events on their way, and what they do when they arrive.

use std::time::Duration;

use rand::Rng;

use super::{
    Advice, Answered, Flaw, GAMES_END, GUILD, LEASE, Occurrence, Process, USERS, World, debt,
    member,
};
use crate::deafening::late_edits::LATE_UNDEAFEN;
use crate::deafening::simulation::guild::Deafener;
use crate::deafening::{CALL_LIMIT, Command, Failure, Input, LATE_DEAFEN, Write};
use crate::limits::Bucket;
use crate::{Claim, Debt, StorageDown};

const CALL_MS: u64 = CALL_LIMIT.as_millis() as u64;

fn bucket(command: Command) -> Option<Bucket> {
    match command {
        Command::Look(_) => Some(Bucket::MemberReads(GUILD)),
        Command::Edit { .. } => Some(Bucket::MemberEdits(GUILD)),
        _ => None,
    }
}

fn failed(command: Command, failure: Failure) -> Input {
    match command {
        Command::Look(debt) => Input::Looked(debt, Err(failure)),
        Command::Edit { debt, .. } => Input::Edited(debt, Err(failure)),
        Command::Write(debt, _) => Input::Written(debt, Err(StorageDown)),
        _ => Input::Listed(Err(StorageDown)),
    }
}

fn answer(process: Process, command: Command, advice: Advice, input: Input) -> Occurrence {
    match bucket(command) {
        Some(bucket) => Occurrence::Finish(process, bucket, advice, input),
        None => Occurrence::Deliver(process, input),
    }
}

impl World {
    pub(super) fn send(&mut self, process: Process, command: Command) {
        if let Command::Tell(notice) = command {
            self.servers[process.server]
                .told
                .insert(notice.user, Some(notice.hearing));
            return;
        }
        let failure = |failure| {
            answer(
                process,
                command,
                Advice::default(),
                failed(command, failure),
            )
        };
        let to_ledger = bucket(command).is_none();
        match self.is_faulty().then(|| self.random.random_range(0..5)) {
            None => _ = self.plan(200, Occurrence::Land(process, command, Answered::Yes)),
            // Slow, so that answers overtake each other.
            Some(0) => {
                let within = if to_ledger { 20_000 } else { CALL_MS - 200 };
                self.plan(within, Occurrence::Land(process, command, Answered::Yes));
            }
            // A 5xx, or a time-out of a request that never arrived.
            Some(1) => _ = self.plan(CALL_MS, failure(Failure::Unanswered)),
            // Applied, and the reply lost or unreadable.
            Some(2) => {
                let at = self.plan(1000, Occurrence::Land(process, command, Answered::No));
                let kind = [Failure::Unanswered, Failure::Unclear][self.random.random_range(0..2)];
                self.plan_at(at, failure(kind));
            }
            // Given up, and applied long after.
            Some(3) if !to_ledger => {
                self.plan_at(self.now + CALL_LIMIT, failure(Failure::Unanswered));
                self.land_late(process, command);
            }
            // A 429 that no header has announced.
            Some(_) => {
                let wait = Duration::from_millis(self.random.random_range(100..20_000));
                let advice = Advice {
                    quota: None,
                    wait: Some(wait),
                };
                let limited = failed(command, Failure::Limited);
                self.plan(200, answer(process, command, advice, limited));
            }
        }
    }

    fn land_late(&mut self, process: Process, command: Command) {
        self.tally.late_edits += u64::from(matches!(command, Command::Edit { .. }));
        let mut at = self.now + self.random.random_range(CALL_LIMIT..LATE_UNDEAFEN);
        let mut answered = Answered::No;
        if let Command::Edit { deaf: true, .. } = command {
            if self.random.random_bool(0.7) {
                at = self.random.random_range(GAMES_END..self.now + LATE_DEAFEN);
            }
            if self.random.random_bool(0.5) {
                answered = Answered::Late(self.now);
            }
        }
        self.plan_at(at, Occurrence::Land(process, command, answered));
    }

    /// A command reaches Discord or the ledger, unless its bucket is empty.
    pub(super) fn arrive(
        &mut self,
        process: Process,
        command: Command,
        answered: Answered,
    ) -> Result<(), Flaw> {
        let mut advice = Advice::default();
        if let Some(bucket) = bucket(command) {
            let (admitted, quota) = match bucket {
                Bucket::MemberReads(_) => self.read_limit.admit(self.now),
                _ => self.edit_limit.admit(self.now),
            };
            self.tally.emptied_buckets += u64::from(quota.remaining == 0);
            advice.quota = Some(quota);
            advice.wait = (!admitted).then_some(quota.resets_after);
        }
        let input = match advice.wait {
            Some(_) => Some(failed(command, Failure::Limited)),
            None => self.land(process, command)?,
        };
        match (answered, input) {
            (Answered::Yes, Some(input)) => {
                self.plan(200, answer(process, command, advice, input));
            }
            (Answered::Late(sent_at), Some(Input::Edited(debt, _))) => {
                let input = Input::AnsweredLate(debt, sent_at);
                self.plan(200, Occurrence::Deliver(process, input));
            }
            _ => {}
        }
        Ok(())
    }

    /// Does what the REST client does when a call ends.
    pub(super) fn finish(&mut self, server: usize, bucket: Bucket, advice: Advice, input: Input) {
        let limits = &mut self.servers[server].limits;
        if let Some(quota) = advice.quota {
            limits.learn(self.now, bucket, quota);
        }
        if let Some(wait) = advice.wait {
            limits.block(bucket, self.now + wait);
        }
        limits.finish(bucket);
        self.feed(server, input);
    }

    fn land(&mut self, process: Process, command: Command) -> Result<Option<Input>, Flaw> {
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
            Command::LookAtBoth(_) | Command::EditBoth { .. } => {
                unreachable!("nobody is muted here")
            }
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
            self.members[member(debt.user)].edited_at = self.now;
            self.tally.deafens += u64::from(deaf);
            self.tally.deafens_after_the_games += u64::from(deaf && self.now > GAMES_END);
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
            for owner in self.ledger.values_mut() {
                *owner = server;
            }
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
        let roll = (0..USERS).map(|who| (debt(who), self.members[who].presence()));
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
        self.plan_at(at, Occurrence::Deliver(self.process(server), event));
    }
}
