//! One schedule: a storm of faults, a calm in which every room must learn the truth, and an end
//! with nobody deaf.

mod network;

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat;
use std::time::Duration;

use madang_base::{Hearing, Obstacle};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use super::guild::{Deafener, FORBIDDEN, GENERAL, Member};
use super::rate_limit::RateLimit;
use crate::deafening::{Command, Deafening, Input, Write};
use crate::limits::{Bucket, Limits, Quota, Time};
use crate::{Debt, GuildId, UserId};

const GUILD: GuildId = GuildId::new(1);
const USERS: usize = 2;
const STORM_MS: u64 = 30_000;
const STORM_ENDS: Time = Time::from_millis(STORM_MS);
/// Late edits have landed and settled by then, but for the deafens that land after it.
const GAMES_END: Time = Time::from_secs(135);
/// How long anyone stays deaf after that, or after a late deafen. It is shorter than a refusal
/// stands, so a missed wake-up shows.
const RELEASE_LIMIT: Duration = Duration::from_secs(105);
const DEADLINE: Time = Time::from_secs(900);
/// How long a server is dead before its debts are handed over: the least that a ledger may wait.
const LEASE: Duration = Duration::from_secs(35);

#[derive(Clone, Copy)]
pub(super) struct Schedule {
    pub(super) seed: u64,
    pub(super) crash_at_step: Option<u64>,
    /// Whether the ledger survives a crash.
    pub(super) durable: bool,
}

impl Schedule {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            crash_at_step: None,
            durable: true,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    LeftDeaf,
    LeftDebt,
    DeafenedWithoutRecord,
    LiftedModerators,
    LiftedSiblings,
    RoomMisled(Option<Hearing>),
}

#[derive(Debug, Default)]
pub(super) struct Tally {
    pub(super) stormy_steps: u64,
    pub(super) deafens: u64,
    pub(super) late_edits: u64,
    pub(super) deafens_after_the_games: u64,
    pub(super) emptied_buckets: u64,
    pub(super) crashes_while_deaf: u64,
    pub(super) looks_at_moderated: u64,
}

/// One run of one server's process.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Process {
    server: usize,
    run: u32,
}

enum Occurrence {
    Mischief,
    Calm,
    EndGames,
    Start(usize),
    Reconnect(Process),
    Deliver(Process, Input),
    /// A call to Discord ends, with a reply or by being given up.
    Finish(Process, Bucket, Advice, Input),
    /// A command takes effect. Its answer comes back, unless the process has been told that it
    /// failed.
    Land(Process, Command, Answered),
}

#[derive(PartialEq, Eq)]
enum Answered {
    Yes,
    No,
    /// After the call, a deafen that was sent at this time, has been given up.
    Late(Time),
}

/// What a reply says about its bucket.
#[derive(Default)]
struct Advice {
    quota: Option<Quota>,
    wait: Option<Duration>,
}

#[derive(Default)]
struct Server {
    machine: Option<Deafening>,
    limits: Limits,
    run: u32,
    died_at: Time,
    wake_at: Option<Time>,
    connected: bool,
    /// Gateway events may be late, but keep their order.
    last_event_at: Time,
    told: BTreeMap<UserId, Option<Hearing>>,
}

pub(super) struct World {
    schedule: Schedule,
    random: SmallRng,
    fault_rate: f64,
    now: Time,
    agenda: BTreeMap<(Time, u64), Occurrence>,
    planned: u64,
    servers: [Server; 2],
    members: [Member; USERS],
    permitted: bool,
    /// Both servers draw on these, as they share the bot.
    read_limit: RateLimit,
    edit_limit: RateLimit,
    /// Which server has each debt.
    ledger: BTreeMap<Debt, usize>,
    tally: Tally,
}

fn debt(member: usize) -> Debt {
    Debt {
        guild: GUILD,
        user: UserId::new(member as u64 + 1),
        restraint: crate::Restraint::Deafen,
    }
}

fn member(user: UserId) -> usize {
    user.get() as usize - 1
}

impl World {
    pub(super) fn run(schedule: Schedule) -> Result<Tally, Flaw> {
        let mut random = SmallRng::seed_from_u64(schedule.seed);
        let mut world = Self {
            schedule,
            fault_rate: random.random_range(0.0..0.5),
            read_limit: RateLimit::new(random.random_range(1..=5), 1),
            edit_limit: RateLimit::new(random.random_range(1..=10), random.random_range(1..=10)),
            random,
            now: Time::ZERO,
            agenda: BTreeMap::new(),
            planned: 0,
            servers: Default::default(),
            members: [Member::IN_VOICE; USERS],
            permitted: true,
            ledger: BTreeMap::new(),
            tally: Tally::default(),
        };
        world.start(0);
        world.start(1);
        for _ in 0..20 {
            world.plan(STORM_MS, Occurrence::Mischief);
        }
        world.plan_at(STORM_ENDS, Occurrence::Calm);
        world.plan_at(GAMES_END, Occurrence::EndGames);

        while world.now < DEADLINE
            && !(world.now > GAMES_END && world.agenda.is_empty() && world.ledger.is_empty())
        {
            world.step()?;
            if world.is_anyone_deaf_since(world.now.saturating_sub(RELEASE_LIMIT)) {
                return Err(Flaw::LeftDeaf);
            }
        }
        if world.is_anyone_deaf_since(Time::MAX) {
            return Err(Flaw::LeftDeaf);
        }
        if world.ledger.is_empty() {
            Ok(world.tally)
        } else {
            Err(Flaw::LeftDebt)
        }
    }

    /// Whether a server's deafen has lasted from before `since`, though the games had ended.
    fn is_anyone_deaf_since(&self, since: Time) -> bool {
        self.members.iter().any(|member| {
            matches!(member.deafened_by, Some(Deafener::Server(_)))
                && member.edited_at.max(GAMES_END) < since
        })
    }

    fn step(&mut self) -> Result<(), Flaw> {
        let planned = self
            .agenda
            .first_key_value()
            .map_or(DEADLINE, |(&(at, _), _)| at);
        let alarm = (0..2)
            .filter_map(|server| Some((self.servers[server].wake_at?, server)))
            .min();
        if let Some((at, server)) = alarm.filter(|&(at, _)| at < planned) {
            self.now = at;
            self.feed(server, Input::Wake);
            return Ok(());
        }
        self.now = planned;
        match self.agenda.pop_first().map(|(_, happening)| happening) {
            Some(Occurrence::Mischief) => self.mischief(),
            Some(Occurrence::Calm) => self.calm(),
            Some(Occurrence::EndGames) => self.end_games()?,
            Some(Occurrence::Start(server)) => self.start(server),
            Some(Occurrence::Reconnect(process)) if self.is_alive(process) => {
                self.reconnect(process.server)
            }
            Some(Occurrence::Deliver(process, input)) if self.is_alive(process) => {
                self.feed(process.server, input)
            }
            Some(Occurrence::Finish(process, bucket, advice, input)) if self.is_alive(process) => {
                self.finish(process.server, bucket, advice, input)
            }
            Some(Occurrence::Land(process, command, answered)) => {
                self.arrive(process, command, answered)?
            }
            _ => {}
        }
        Ok(())
    }

    fn plan(&mut self, within_ms: u64, happening: Occurrence) -> Time {
        let at = self.now + Duration::from_millis(self.random.random_range(1..within_ms));
        self.plan_at(at, happening);
        at
    }

    fn plan_at(&mut self, at: Time, happening: Occurrence) {
        self.planned += 1;
        self.agenda.insert((at, self.planned), happening);
    }

    fn is_faulty(&mut self) -> bool {
        self.now < STORM_ENDS && self.random.random_bool(self.fault_rate)
    }

    fn process(&self, server: usize) -> Process {
        Process {
            server,
            run: self.servers[server].run,
        }
    }

    fn is_alive(&self, process: Process) -> bool {
        self.process(process.server) == process && self.servers[process.server].machine.is_some()
    }
}

/// What servers and people do.
impl World {
    fn start(&mut self, server: usize) {
        let run = self.servers[server].run + 1;
        self.servers[server] = Server {
            machine: Some(Deafening::default()),
            run,
            ..Server::default()
        };
        self.feed(server, Input::PlayIn(GUILD));
        self.plan(2000, Occurrence::Reconnect(self.process(server)));
    }

    fn crash(&mut self, server: usize) {
        if self.servers[server].machine.is_none() {
            return;
        }
        self.servers[server] = Server {
            run: self.servers[server].run,
            died_at: self.now,
            ..Server::default()
        };
        let deaf = self
            .members
            .iter()
            .any(|member| member.deafened_by == Some(Deafener::Server(server)));
        self.tally.crashes_while_deaf += u64::from(deaf);
        if !self.schedule.durable {
            self.ledger.retain(|_, owner| *owner != server);
        }
        // The second server may be gone for good.
        if server == 0 || self.random.random_bool(0.5) {
            self.plan(25_000, Occurrence::Start(server));
        }
    }

    fn feed(&mut self, server: usize, input: Input) {
        let state = &mut self.servers[server];
        let Some(machine) = &mut state.machine else {
            return;
        };
        let commands = machine.handle(self.now, input, &mut state.limits);
        state.wake_at = machine.wake_at();
        let stormy = self.now < STORM_ENDS;
        let crashing = stormy && self.schedule.crash_at_step == Some(self.tally.stormy_steps);
        self.tally.stormy_steps += u64::from(stormy);
        for command in commands {
            if !crashing || self.random.random_bool(0.5) {
                self.send(self.process(server), command);
            }
        }
        if crashing {
            self.crash(server);
        }
    }

    fn mischief(&mut self) {
        let server = self.random.random_range(0..2);
        let who = self.random.random_range(0..USERS);
        let user = debt(who).user;
        match self.random.random_range(0..20) {
            0..=8 if self.servers[server].machine.is_none() => {}
            0..=8 => {
                let told = &mut self.servers[server].told;
                if told.remove(&user).is_none() {
                    told.insert(user, None);
                }
                let wanted = told.keys().copied().collect();
                self.feed(server, Input::deaf(wanted));
            }
            9 | 10 => self.crash(server),
            11 => {
                self.servers[server].connected = false;
                self.plan(20_000, Occurrence::Reconnect(self.process(server)));
            }
            12 => self.feed(server, Input::Lift(Some(user))),
            13 => {
                self.permitted = !self.permitted;
                self.broadcast(&Input::Changed(GUILD));
            }
            14 | 15 => self.moderate(who),
            _ => {
                let channel = [None, None, Some(FORBIDDEN), Some(GENERAL), Some(GENERAL)]
                    [self.random.random_range(0..5)];
                let member = &mut self.members[who];
                member.channel = channel;
                member.in_guild = channel.is_some() || self.random.random_bool(0.7);
                self.announce(who);
            }
        }
    }

    fn moderate(&mut self, who: usize) {
        let recording = |happening: &Occurrence| match happening {
            Occurrence::Land(_, command, _) => *command == Command::Write(debt(who), Write::Record),
            _ => false,
        };
        let member = &mut self.members[who];
        let racing = self.ledger.contains_key(&debt(who))
            || self.agenda.values().any(recording)
            || member
                .seen_hearing_at
                .is_some_and(|at| self.now < at + Duration::from_secs(3));
        if member.channel.is_some() {
            let moderator = if racing {
                Deafener::RacingModerator
            } else {
                Deafener::Moderator
            };
            member.deafened_by = member.deafened_by.xor(Some(moderator));
            self.announce(who);
        }
    }

    /// Faults end, and the bot has its permission back.
    fn calm(&mut self) {
        self.permitted = true;
        self.broadcast(&Input::Changed(GUILD));
    }

    fn end_games(&mut self) -> Result<(), Flaw> {
        let rooms = (0..2).flat_map(|server| self.servers[server].told.iter().zip(repeat(server)));
        for ((&user, &told), server) in rooms {
            let truth = self.members[member(user)];
            let deaf = truth.deafened_by.is_some();
            let reachable = truth.may_edit(true).is_ok();
            let contested = self.servers[1 - server].told.contains_key(&user)
                || self.ledger.get(&debt(member(user))) == Some(&(1 - server));
            let believable = match told {
                Some(Hearing::Deaf | Hearing::Moved) => deaf,
                Some(Hearing::Hears(Obstacle::Lifted)) => !deaf || !reachable,
                Some(Hearing::Hears(Obstacle::NoRecord)) => !deaf && (contested || !reachable),
                Some(Hearing::Hears(Obstacle::Unreachable)) => !reachable || (!deaf && contested),
                Some(Hearing::Hears(_)) => !reachable,
                None => false,
            };
            if !believable && self.schedule.durable {
                return Err(Flaw::RoomMisled(told));
            }
        }
        for server in 0..2 {
            self.feed(server, Input::deaf(BTreeSet::new()));
        }
        for who in 0..USERS {
            self.members[who] = Member {
                in_guild: true,
                channel: Some(GENERAL),
                ..self.members[who]
            };
            self.announce(who);
        }
        Ok(())
    }
}
