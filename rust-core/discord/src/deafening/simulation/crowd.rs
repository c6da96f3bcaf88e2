//! Many targets at once, on a Discord that has its usual rate limits and no faults.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::time::Duration;

use madang_base::Obstacle;

use super::guild::GENERAL;
use super::rate_limit::RateLimit;
use crate::deafening::{Command, Deafening, Failure, Input, Presence, Write};
use crate::limits::{Bucket, Limits, Time};
use crate::{Claim, Debt, GuildId, UserId};

const GUILD: GuildId = GuildId::new(1);
const ROUND_TRIP: Duration = Duration::from_millis(150);

struct Crowd {
    machine: Deafening,
    limits: Limits,
    now: Time,
    under_way: Vec<(Time, Command)>,
    read_limit: RateLimit,
    edit_limit: RateLimit,
    ledger: BTreeSet<Debt>,
    deaf: BTreeSet<UserId>,
    absent: BTreeSet<UserId>,
    looks: usize,
    /// Each edit that reached Discord, as its `deaf`.
    edits: Vec<bool>,
}

fn users(ids: RangeInclusive<u64>) -> BTreeSet<UserId> {
    ids.map(UserId::new).collect()
}

impl Crowd {
    fn new() -> Self {
        let mut crowd = Self {
            machine: Deafening::default(),
            limits: Limits::default(),
            now: Time::ZERO,
            under_way: Vec::new(),
            read_limit: RateLimit::new(5, 1),
            edit_limit: RateLimit::new(10, 10),
            ledger: BTreeSet::new(),
            deaf: BTreeSet::new(),
            absent: BTreeSet::new(),
            looks: 0,
            edits: Vec::new(),
        };
        crowd.feed(Input::PlayIn(GUILD));
        crowd.wait(1);
        crowd
    }

    fn feed(&mut self, input: Input) {
        for command in self.machine.handle(self.now, input, &mut self.limits) {
            self.under_way.push((self.now + ROUND_TRIP, command));
        }
    }

    fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        loop {
            let answer_at = self.under_way.first().map_or(Time::MAX, |&(at, _)| at);
            let wake_at = self.machine.wake_at().unwrap_or(Time::MAX);
            if answer_at.min(wake_at) > end {
                self.now = end;
                return;
            }
            self.now = answer_at.min(wake_at);
            if answer_at <= wake_at {
                let (_, command) = self.under_way.remove(0);
                self.answer(command);
            } else {
                self.feed(Input::Wake);
            }
        }
    }

    fn answer(&mut self, command: Command) {
        match command {
            Command::Look(debt) => {
                self.count(Bucket::MemberReads(GUILD));
                self.looks += 1;
                self.feed(Input::Looked(debt, Ok(self.deaf.contains(&debt.user))));
            }
            Command::Edit { debt, deaf } => self.edit(debt, deaf),
            Command::Write(debt, write) => {
                match write {
                    Write::Record => _ = self.ledger.insert(debt),
                    Write::Clear => _ = self.ledger.remove(&debt),
                    Write::MarkDue => {}
                }
                self.feed(Input::Written(debt, Ok(Claim::Ours)));
            }
            Command::List => self.feed(Input::Listed(Ok(self.ledger.iter().copied().collect()))),
            Command::Tell(_) => {}
            Command::LookAtBoth(_) | Command::EditBoth { .. } => {
                unreachable!("nobody is muted here")
            }
        }
    }

    fn edit(&mut self, debt: Debt, deaf: bool) {
        self.count(Bucket::MemberEdits(GUILD));
        self.edits.push(deaf);
        if self.absent.contains(&debt.user) {
            let refusal = Failure::Refused(Obstacle::NotInVoice);
            return self.feed(Input::Edited(debt, Err(refusal)));
        }
        if deaf {
            self.deaf.insert(debt.user);
        } else {
            self.deaf.remove(&debt.user);
        }
        self.feed(Input::Edited(debt, Ok(())));
        self.announce(debt.user);
    }

    fn count(&mut self, bucket: Bucket) {
        let (admitted, quota) = match bucket {
            Bucket::MemberReads(_) => self.read_limit.admit(self.now),
            _ => self.edit_limit.admit(self.now),
        };
        assert!(admitted, "{bucket:?} is overrun at {:?}", self.now);
        self.limits.learn(self.now, bucket, quota);
        self.limits.finish(bucket);
    }

    fn announce(&mut self, user: UserId) {
        let presence = Presence {
            channel: (!self.absent.contains(&user)).then_some(GENERAL),
            deaf: self.deaf.contains(&user),
        };
        self.feed(Input::Voice(Debt::both(GUILD, user)[0], presence));
    }

    /// Deafens them, and ends their game after they have left voice.
    fn strand(&mut self, users: BTreeSet<UserId>) {
        self.feed(Input::deaf(users.clone()));
        self.wait(60);
        for user in users {
            self.absent.insert(user);
            self.announce(user);
        }
        self.edits.clear();
        self.feed(Input::deaf([].into()));
    }
}

#[test]
fn ten_are_deafened_within_three_seconds() {
    let mut crowd = Crowd::new();
    crowd.feed(Input::deaf(users(1..=10)));
    crowd.wait(3);
    assert_eq!(crowd.deaf, users(1..=10));
    assert_eq!(crowd.edits, [true; 10]);
}

#[test]
fn the_eleventh_and_twelfth_wait_quietly_for_the_next_window() {
    let mut crowd = Crowd::new();
    crowd.feed(Input::deaf(users(1..=12)));
    crowd.wait(6);
    let looks = crowd.looks;
    crowd.wait(4);
    assert_eq!((crowd.deaf.len(), crowd.looks), (10, looks));
    crowd.wait(1);
    assert_eq!(crowd.deaf, users(1..=12));
}

#[test]
fn undeafens_pass_the_deafens_that_were_waiting() {
    let mut crowd = Crowd::new();
    crowd.feed(Input::deaf(users(21..=30)));
    crowd.wait(3);
    crowd.feed(Input::deaf(&users(1..=7) | &users(21..=30)));
    crowd.wait(3);
    crowd.feed(Input::deaf(users(1..=7)));
    crowd.wait(20);
    let expected = [[true; 10].as_slice(), &[false; 10], &[true; 7]].concat();
    assert_eq!(crowd.edits, expected);
}

#[test]
fn a_wish_that_ends_in_the_queue_costs_no_edit() {
    let mut crowd = Crowd::new();
    crowd.feed(Input::deaf(users(1..=10)));
    crowd.wait(3);
    crowd.feed(Input::deaf(users(6..=14)));
    crowd.wait(3);
    crowd.feed(Input::deaf(users(1..=10)));
    crowd.wait(30);
    assert_eq!(crowd.edits, [true; 10]);
    assert_eq!(crowd.ledger.len(), 10);
}

#[test]
fn debts_of_the_absent_are_tried_ever_more_rarely_whatever_changes_in_the_guild() {
    let mut crowd = Crowd::new();
    crowd.strand(users(1..=3));
    for _ in 0..24 * 6 {
        crowd.wait(600);
        crowd.feed(Input::Changed(GUILD));
        crowd.feed(Input::Roll(GUILD, BTreeMap::new()));
    }
    assert_eq!(crowd.edits.len(), 3 * 9);

    let returner = UserId::new(2);
    crowd.absent.remove(&returner);
    crowd.announce(returner);
    crowd.wait(1);
    assert!(!crowd.deaf.contains(&returner));
}

#[test]
fn debts_of_the_absent_leave_room_for_a_game() {
    let mut crowd = Crowd::new();
    crowd.strand(users(1..=40));
    crowd.wait(2);
    crowd.feed(Input::deaf(users(51..=54)));
    crowd.wait(3);
    assert!(crowd.deaf.is_superset(&users(51..=54)));
}
