//! Who is deafened and released, and when. No I/O and no clock: inputs and the time go in, commands
//! come out.
//!
//! Three rules keep everyone safe:
//! 1. A deafen is sent only once its debt is in the ledger, and only to someone just seen to be
//!    hearing.
//! 2. A debt is cleared only once Discord says that the user hears, and no edit of ours can still
//!    land.
//! 3. The gateway is never believed over REST. Its events may be late or lost, so they only prompt
//!    a fresh look.
//!
//! Calls wait in the [`queue`] for room in Discord's rate limits, undeafens first.
//!
//! A mute is a debt like a deafen, with a case of its own that follows the same rules: there, read
//! "mute" for "deaf". A user's two cases share their calls where they can.

mod attempts;
mod case;
mod late_edits;
mod ledger_line;
mod queue;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use case::Case;
pub(crate) use late_edits::LATE_DEAFEN;
use madang_base::{Hearing, Obstacle};
use queue::Queue;
use serenity::model::id::ChannelId;

use crate::limits::{Limits, Time};
use crate::{Claim, Debt, GuildId, Notice, Release, Restraint, StorageDown, UserId, Wanted};

/// How long a call to Discord may take before it counts as [`Failure::Unanswered`].
pub(crate) const CALL_LIMIT: Duration = Duration::from_secs(5);
/// How often the ledger is asked for debts, which may include a dead sibling's.
const LIST_EVERY: Duration = Duration::from_secs(10);
/// The pause before the ledger is tried again.
const LEDGER_REST: Duration = Duration::from_secs(2);

/// Something that happened. Each command but `Tell` is answered by exactly one of these.
#[derive(Clone, Debug)]
pub(crate) enum Input {
    Want(Wanted),
    /// Deafening happens in this guild.
    PlayIn(GuildId),
    /// Someone asks that this user, or everyone, be released now.
    Lift(Option<UserId>),
    /// An admin asks for the release of one of [`Deafening::unconfirmed`], who is deaf.
    Reopen(Debt),
    /// A user's voice state, from the gateway.
    Voice(Debt, Presence),
    /// Everyone who is in voice in a guild, from the gateway.
    Roll(GuildId, BTreeMap<Debt, Presence>),
    /// Something changed in a guild, perhaps the bot's permissions.
    Changed(GuildId),
    /// Events of a guild were lost, so anything may have changed.
    Missed(GuildId),
    /// Whether the user is server-deafened.
    Looked(Debt, Result<bool, Failure>),
    Edited(Debt, Result<(), Failure>),
    /// Discord has answered after all a deafen that was sent at this time and given up.
    AnsweredLate(Debt, Time),
    Written(Debt, Result<Claim, StorageDown>),
    Listed(Result<Vec<Debt>, StorageDown>),
    /// [`Deafening::wake_at`] has come.
    Wake,
}

#[cfg(test)]
impl Input {
    /// These users should be deaf, and nobody mute.
    fn deaf(deaf: BTreeSet<UserId>) -> Self {
        Self::Want(Wanted {
            deaf,
            ..Wanted::default()
        })
    }
}

/// Something for the driver to do. A look or an edit has taken its room from the [`Limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Look(Debt),
    Edit {
        debt: Debt,
        deaf: bool,
    },
    /// One look for a debt and its twin, answered for each.
    LookAtBoth(Debt),
    /// One edit for a debt and its twin, answered for each.
    EditBoth {
        debt: Debt,
        deaf: bool,
        twin: bool,
    },
    Write(Debt, Write),
    List,
    Tell(Notice),
}

/// A change to the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Write {
    Record,
    MarkDue,
    Clear,
}

/// Why a call to Discord did not succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// It had no effect, and will have none until something changes.
    Refused(Obstacle),
    /// It had no effect, and may be repeated when its bucket has room.
    Limited,
    /// It had no effect, as the bot lacks a permission for one of the two things that it asked.
    /// They must be asked one by one, so that a mute that is barred keeps nobody deaf.
    RefusedTogether,
    /// It may have taken effect, but if it has not, it never will.
    Unclear,
    /// It may have taken effect, or may yet.
    Unanswered,
}

/// The parts of a voice state that matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Presence {
    pub(crate) channel: Option<ChannelId>,
    pub(crate) deaf: bool,
}

/// Everyone whom this server wants deaf or owes an undeafen.
#[derive(Debug, Default)]
pub(crate) struct Deafening {
    now: Time,
    guild: Option<GuildId>,
    wanted: Wanted,
    cases: BTreeMap<Debt, Case>,
    queue: Queue,
    /// Closed cases with a deafen that Discord never answered, and that was not seen in time.
    unconfirmed: BTreeSet<Debt>,
    listing: bool,
    /// The last listing succeeded. One that fails may still have handed us debts that we do not
    /// know of.
    knows_debts: bool,
    list_at: Time,
}

impl Deafening {
    pub(crate) fn handle(&mut self, now: Time, input: Input, limits: &mut Limits) -> Vec<Command> {
        self.now = now;
        let mut commands = Vec::new();
        match input {
            Input::Want(wanted) => {
                if self.guild.is_none() {
                    let hearing = Hearing::Hears(Obstacle::Unreachable);
                    commands.extend(
                        wanted
                            .deaf
                            .difference(&self.wanted.deaf)
                            .map(|&user| Command::Tell(Notice { user, hearing })),
                    );
                }
                self.wanted = wanted;
                self.open_cases();
            }
            Input::PlayIn(guild) => {
                self.guild = Some(guild);
                self.open_cases();
            }
            Input::Lift(user) => {
                for (debt, case) in &mut self.cases {
                    if user.is_none_or(|user| user == debt.user) {
                        case.lift(now);
                    }
                }
            }
            Input::Reopen(debt) => {
                self.unconfirmed.remove(&debt);
                self.cases.entry(debt).or_default().reopen(now);
            }
            Input::Voice(debt, presence) => self.one(debt, |case| case.saw(now, presence)),
            Input::Roll(guild, roll) => {
                for (debt, case) in self.cases_in(guild) {
                    let presence = roll.get(&debt).copied().unwrap_or_default();
                    case.saw(now, presence);
                    if presence.channel.is_some() || !case.is_awaiting_return() {
                        case.stir(now);
                    }
                }
            }
            Input::Changed(guild) => {
                for (_, case) in self.cases_in(guild) {
                    if !case.is_awaiting_return() {
                        case.stir(now);
                    }
                }
            }
            Input::Missed(guild) => {
                for (_, case) in self.cases_in(guild) {
                    case.stir(now);
                }
            }
            Input::Looked(debt, deaf) => self.one(debt, |case| case.looked(now, deaf)),
            Input::Edited(debt, result) => self.one(debt, |case| case.edited(now, result)),
            Input::AnsweredLate(debt, sent_at) => {
                self.one(debt, |case| case.answered_late(now, sent_at));
            }
            Input::Written(debt, result) => self.one(debt, |case| case.written(now, result)),
            Input::Listed(debts) => self.listed(debts),
            Input::Wake => {}
        }

        // A listing and a write never overlap, so a listing is never out of date and a debt that it
        // hands over is never mistaken for one that we were about to clear.
        let ledger_free = self.knows_debts && !self.listing;
        self.queue
            .serve(now, &mut self.cases, ledger_free, limits, &mut commands);
        for (&debt, case) in &mut self.cases {
            case.advance(now, debt, ledger_free, &mut commands);
            if case.is_closed() && case.has_unanswered_deafen() {
                self.unconfirmed.insert(debt);
            }
        }
        self.cases.retain(|_, case| !case.is_closed());
        if !self.listing
            && now >= self.list_at
            && self.cases.values().all(|case| case.line.is_certain())
        {
            self.listing = true;
            commands.push(Command::List);
        }
        commands
    }

    /// When there is next something to do, if nothing else happens.
    pub(crate) fn wake_at(&self) -> Option<Time> {
        self.cases
            .values()
            .flat_map(Case::alarms)
            .chain([self.list_at])
            .chain(self.queue.moves_at)
            .filter(|&at| at > self.now)
            .min()
    }

    /// Whether nothing is under way for anyone, and nothing will be before `deadline`.
    pub(crate) fn is_idle_until(&self, deadline: Time) -> bool {
        let soon = |at: Time| at > self.now && at < deadline;
        !self.listing
            && !self.queue.undeafens_at.is_some_and(soon)
            && self
                .cases
                .values()
                .all(|case| !case.is_waiting() && !case.alarms().any(soon))
    }

    /// Those who may be deaf by this server's doing.
    pub(crate) fn owed(&self) -> impl Iterator<Item = Debt> {
        self.cases
            .iter()
            .filter(|(_, case)| case.is_owed())
            .map(|(&debt, _)| debt)
    }

    /// Those of [`owed`](Self::owed) who are not known to hear.
    pub(crate) fn still_deaf(&self) -> impl Iterator<Item = Debt> {
        self.owed()
            .filter(|&debt| self.release(debt) != Some(Release::Done))
    }

    /// Whether [`still_deaf`](Self::still_deaf) waits for neither the ledger nor an edit's answer.
    pub(crate) fn knows_who_is_deaf(&self) -> bool {
        self.knows_debts && !self.cases.values().any(Case::is_editing)
    }

    /// Those whom a deafen of ours may have reached after their debt was cleared.
    pub(crate) fn unconfirmed(&self) -> impl Iterator<Item = Debt> {
        self.unconfirmed.iter().copied()
    }

    /// Whether this server has the user deaf on purpose.
    pub(crate) fn holds(&self, debt: Debt) -> bool {
        self.cases
            .get(&debt)
            .is_some_and(|case| case.is_owed() && case.should_be_deaf())
    }

    /// Whether the ledger's line for this debt, if it has one, is this server's.
    pub(crate) fn has_written(&self, debt: Debt) -> bool {
        self.cases
            .get(&debt)
            .is_some_and(|case| !case.line.is_blank())
    }

    /// What came of an [`Input::Lift`], once that is known.
    pub(crate) fn release(&self, debt: Debt) -> Option<Release> {
        self.cases
            .get(&debt)
            .map_or(Some(Release::Done), Case::release)
    }

    fn open_cases(&mut self) {
        let mut wanted = BTreeSet::new();
        if let Some(guild) = self.guild {
            for (restraint, users) in [
                (Restraint::Deafen, &self.wanted.deaf),
                (Restraint::Mute, &self.wanted.mute),
            ] {
                wanted.extend(users.iter().map(|&user| Debt {
                    guild,
                    user,
                    restraint,
                }));
            }
        }
        for &debt in &wanted {
            self.cases.entry(debt).or_default();
        }
        for (debt, case) in &mut self.cases {
            case.want(self.now, wanted.contains(debt));
        }
    }

    fn listed(&mut self, debts: Result<Vec<Debt>, StorageDown>) {
        self.listing = false;
        self.list_at = self.now
            + if debts.is_ok() {
                LIST_EVERY
            } else {
                LEDGER_REST
            };
        self.knows_debts = debts.is_ok();
        let Ok(debts) = debts else { return };
        for &debt in &debts {
            self.cases.entry(debt).or_default();
        }
        for (debt, case) in &mut self.cases {
            case.listed(self.now, debts.contains(debt));
        }
    }

    fn one(&mut self, debt: Debt, change: impl FnOnce(&mut Case)) {
        self.cases.get_mut(&debt).map(change);
    }

    fn cases_in(&mut self, guild: GuildId) -> impl Iterator<Item = (Debt, &mut Case)> {
        self.cases
            .iter_mut()
            .filter(move |(debt, _)| debt.guild == guild)
            .map(|(&debt, case)| (debt, case))
    }
}
