//! One user in one guild: what we want, what we know, and the next step from the one to the other.

use std::time::Duration;

use madang_base::{Hearing, Obstacle};

use super::attempts::Attempts;
use super::late_edits::LateEdits;
use super::ledger_line::LedgerLine;
use super::queue::Call;
use super::{Command, Failure, Presence, Time};
use crate::limits::Priority;
use crate::{Claim, Debt, Notice, Release, Restraint, Standing, StorageDown};

/// How long a room waits for its first notice.
const PATIENCE: Duration = Duration::from_secs(4);
/// How old a look may be when a deafen relies on it.
const FRESH: Duration = Duration::from_secs(2);
/// How often to look at a target, or for a late deafen, in case the gateway says nothing.
const WATCH_EVERY: Duration = Duration::from_secs(15);

#[derive(Debug, Default)]
pub(super) struct Case {
    wish: Option<Wish>,
    /// Whether they are server-deafened, by anyone, and when REST said so.
    seen: Option<(bool, Time)>,
    /// Their last voice state from the gateway.
    presence: Option<Presence>,
    /// A deafen of ours may be in effect, or may yet take effect.
    owed: bool,
    late: LateEdits,
    /// A person asked for the next undeafen, so it is urgent wherever the user seems to be.
    requested: bool,
    look: Option<Look>,
    /// Something has changed, so that `seen` may be out of date.
    look_wanted: bool,
    looks: Attempts,
    edit: Option<Edit>,
    edits: Attempts,
    /// Its edits are no longer sent together with its twin's.
    pub(super) edits_alone: bool,
    pub(super) line: LedgerLine,
}

/// A game's wish that they be deaf.
#[derive(Debug)]
struct Wish {
    progress: Progress,
    told: Option<Hearing>,
    tell_by: Time,
    /// They changed channel, and the room has yet to learn what came of it.
    moved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    Pursued,
    Granted,
    /// A person overruled the game. We do not fight them.
    Lifted,
}

#[derive(Debug)]
struct Look {
    sent_at: Time,
    /// An undeafen went out meanwhile, so the answer means nothing.
    overtaken: bool,
}

#[derive(Debug)]
struct Edit {
    deaf: bool,
    sent_at: Time,
    owed_before: bool,
}

impl Case {
    pub(super) fn want(&mut self, now: Time, wanted: bool) {
        if wanted != self.wish.is_some() {
            let wish = Wish {
                progress: Progress::Pursued,
                told: None,
                tell_by: now + PATIENCE,
                moved: false,
            };
            self.wish = wanted.then_some(wish);
            self.start_afresh(now);
        }
    }

    pub(super) fn lift(&mut self, now: Time) {
        if self.owed {
            self.progress(Progress::Lifted);
            self.start_afresh(now);
            self.requested = true;
        }
    }

    /// Takes the deafen that they have for ours, and lifts it.
    pub(super) fn reopen(&mut self, now: Time) {
        self.owed = true;
        self.lift(now);
    }

    pub(super) fn saw(&mut self, now: Time, presence: Presence) {
        // Muting a microphone sends a voice state too, and is no reason to call Discord.
        let before = self.presence.replace(presence);
        if before == Some(presence) {
            return;
        }
        if let Some(wish) = self
            .wish
            .as_mut()
            .filter(|wish| wish.told == Some(Hearing::Deaf))
        {
            wish.moved |= before
                .and_then(|before| before.channel)
                .zip(presence.channel)
                .is_some_and(|(from, to)| from != to);
        }
        // If the deafen ends with their voice session, nobody overruled us.
        if presence.channel.is_none() && self.should_be_deaf() {
            self.progress(Progress::Pursued);
        }
        if presence.channel.is_some() {
            self.looks.forget_refusals();
            self.edits.forget_refusals();
        } else if before.is_none() && self.is_awaiting_return() {
            // The gateway only confirms the refusal.
            return;
        }
        self.stir(now);
    }

    /// Whether there is nothing to do until they join voice.
    pub(super) fn is_awaiting_return(&self) -> bool {
        self.wish.is_none() && self.was_refused_as_absent()
    }

    pub(super) fn stir(&mut self, now: Time) {
        self.look_wanted = true;
        for attempts in [&mut self.looks, &mut self.edits] {
            attempts.retry_at = now;
            attempts.stirred = true;
        }
    }

    pub(super) fn looked(&mut self, now: Time, result: Result<bool, Failure>) {
        let Some(Look {
            sent_at,
            overtaken: false,
        }) = self.look.take()
        else {
            return;
        };
        match result {
            Ok(deaf) => {
                self.looks = Attempts::default();
                self.learn(now, deaf, sent_at);
            }
            Err(failure) => {
                self.looks.failed(now, failure);
                self.look_wanted = true;
                if failure == Failure::Refused(Obstacle::NotMember) || self.is_deaf() == Some(false)
                {
                    self.seen = None;
                }
            }
        }
    }

    pub(super) fn edited(&mut self, now: Time, result: Result<(), Failure>) {
        let Some(edit) = self.edit.take() else { return };
        match result {
            Ok(()) => {
                // Only someone in voice can be edited, so the gateway has missed their return.
                if self.is_out_of_voice() && !self.edits.stirred {
                    self.presence = None;
                }
                self.looks = Attempts::default();
                self.edits = Attempts::default();
                self.learn(now, edit.deaf, edit.sent_at);
            }
            Err(failure) => {
                self.edits.failed(now, failure);
                // Even someone we cannot undeafen may turn out to hear already.
                self.look_wanted = true;
                match failure {
                    Failure::Refused(_) | Failure::Limited => self.owed = edit.owed_before,
                    Failure::RefusedTogether => {
                        self.owed = edit.owed_before;
                        self.edits.obstacle = None;
                        self.edits_alone = true;
                    }
                    Failure::Unclear => {}
                    Failure::Unanswered => self.late.add(edit.deaf, edit.sent_at),
                }
            }
        }
    }

    pub(super) fn answered_late(&mut self, now: Time, sent_at: Time) {
        self.late.answered(now, sent_at);
        self.stir(now);
    }

    pub(super) fn written(&mut self, now: Time, result: Result<Claim, StorageDown>) {
        if self.line.written(now, result) && self.should_be_deaf() {
            // A debt that another server has is no fault of the database.
            self.edits.obstacle = Some(if result.is_ok() {
                Obstacle::Unreachable
            } else {
                Obstacle::NoRecord
            });
        }
    }

    pub(super) fn listed(&mut self, now: Time, listed: bool) {
        if self.line.listed(listed) {
            // Whoever wrote this debt may have died with a deafen on its way.
            self.owed = true;
            self.late.add(true, now);
            self.start_afresh(now);
        }
    }

    /// The call that would take the case a step further, if its bucket has room.
    pub(super) fn next_call(
        &mut self,
        now: Time,
        ledger_free: bool,
        edits_open: bool,
    ) -> Option<(Call, Priority)> {
        let pursuing = self.is_pursuing(now);
        let recorded = self.line.says(Standing::Held);
        // A look that is taken before the step that relies on it can follow would only go stale.
        let can_go_on = if recorded {
            edits_open
        } else {
            ledger_free && self.line.is_ready(now)
        };
        let needs_fresh_look = pursuing && can_go_on && self.is_look_stale(now);
        let is_time_to_look = self.next_look().is_some_and(|at| now >= at);
        if self.look.is_none() && (needs_fresh_look || is_time_to_look) {
            self.look_wanted = true;
        }

        let releasing = self.owed && !self.should_be_deaf();
        let seems_absent = self.is_out_of_voice() || self.was_refused_as_absent();
        if releasing && self.can_edit(now) && self.is_deaf() != Some(false) {
            let priority = if seems_absent && !self.requested {
                Priority::Routine
            } else {
                Priority::Release
            };
            Some((Call::Edit { deaf: false }, priority))
        } else if pursuing && recorded && self.is_seen_hearing(now) {
            Some((Call::Edit { deaf: true }, Priority::Awaited))
        } else if !self.look_is_due(now) {
            None
        } else if pursuing {
            Some((Call::Look, Priority::Awaited))
        } else if releasing && self.looks.stirred && !seems_absent {
            Some((Call::Look, Priority::Release))
        } else {
            Some((Call::Look, Priority::Routine))
        }
    }

    /// Makes the call that [`next_call`](Self::next_call) asked for.
    pub(super) fn send(&mut self, now: Time, debt: Debt, call: Call) -> Command {
        match call {
            Call::Look => self.send_look(now, debt),
            Call::Edit { deaf } => self.send_edit(now, debt, deaf),
        }
    }

    /// Brings the ledger and the room up to date.
    pub(super) fn advance(
        &mut self,
        now: Time,
        debt: Debt,
        ledger_free: bool,
        commands: &mut Vec<Command>,
    ) {
        let can_write = ledger_free && self.line.is_ready(now);
        let pursuing = self.is_pursuing(now);
        let may_yet_deafen =
            self.look.is_some() || self.look_is_due(now) || self.is_deaf() == Some(false);
        let goal = match (self.owed, self.should_be_deaf()) {
            (true, true) => Some(Standing::Held),
            (true, false) => Some(Standing::Due),
            (false, _) if pursuing && self.is_seen_hearing(now) => Some(Standing::Held),
            (false, _) if pursuing && may_yet_deafen => None,
            (false, _) => Some(Standing::Clear),
        };
        if can_write && let Some(write) = goal.and_then(|goal| self.line.write(goal)) {
            commands.push(Command::Write(debt, write));
        }

        if let Some(hearing) = self.news(now)
            && debt.restraint == Restraint::Deafen
        {
            let user = debt.user;
            commands.push(Command::Tell(Notice { user, hearing }));
        }
    }

    /// What the room has not been told yet.
    fn news(&mut self, now: Time) -> Option<Hearing> {
        let hearing = self.hearing(now)?;
        let up_to_date = self.look.is_none() && !self.look_wanted;
        let wish = self.wish.as_mut()?;
        let changed = wish.told.replace(hearing) != Some(hearing);
        let moved = (changed || up_to_date) && std::mem::take(&mut wish.moved);
        if changed {
            Some(hearing)
        } else {
            moved.then_some(Hearing::Moved)
        }
    }

    /// The times at which there may be something new to do.
    pub(super) fn alarms(&self) -> impl Iterator<Item = Time> {
        let tell_by = self
            .wish
            .as_ref()
            .filter(|wish| wish.told.is_none())
            .map(|wish| wish.tell_by);
        [self.looks.retry_at, self.edits.retry_at, self.line.retry_at]
            .into_iter()
            .chain(self.next_look())
            .chain(tell_by)
    }

    pub(super) fn release(&self) -> Option<Release> {
        if !self.owed || self.is_deaf() == Some(false) {
            return Some(Release::Done);
        }
        if self.edit.is_some() || self.look.is_some() {
            return None;
        }
        self.edits.obstacle.map(Release::Waiting)
    }

    pub(super) fn is_owed(&self) -> bool {
        self.owed
    }

    /// Whether Discord has never said what became of one of our deafens.
    pub(super) fn has_unanswered_deafen(&self) -> bool {
        self.late.has_deafen()
    }

    /// Whether its record is being written, after which it will want an edit.
    pub(super) fn is_being_recorded(&self) -> bool {
        self.should_be_deaf() && !self.owed && self.line.is_writing()
    }

    pub(super) fn is_editing(&self) -> bool {
        self.edit.is_some()
    }

    pub(super) fn should_be_deaf(&self) -> bool {
        self.wish
            .as_ref()
            .is_some_and(|wish| wish.progress != Progress::Lifted)
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.look.is_some() || self.edit.is_some() || self.line.is_writing()
    }

    pub(super) fn is_closed(&self) -> bool {
        self.wish.is_none() && !self.owed && !self.is_waiting() && self.line.is_blank()
    }

    fn is_deaf(&self) -> Option<bool> {
        self.seen.map(|(deaf, _)| deaf)
    }

    fn can_edit(&self, now: Time) -> bool {
        self.edit.is_none() && now >= self.edits.retry_at
    }

    /// Whether a deafen is wanted, and could be sent once its look and its record are in place.
    fn is_pursuing(&self, now: Time) -> bool {
        self.should_be_deaf() && self.can_edit(now) && self.is_deaf() != Some(true)
    }

    fn is_look_stale(&self, now: Time) -> bool {
        self.seen.is_some_and(|(_, at)| now > at + FRESH)
    }

    fn is_seen_hearing(&self, now: Time) -> bool {
        self.is_deaf() == Some(false)
            && !self.is_look_stale(now)
            && !self.look_wanted
            && self.look.is_none()
    }

    /// Whether Discord refused the last edit for their absence, and nothing has happened since.
    fn was_refused_as_absent(&self) -> bool {
        let absent = [Obstacle::NotInVoice, Obstacle::NotMember].map(Some);
        absent.contains(&self.edits.obstacle) && !self.edits.stirred && self.edit.is_none()
    }

    fn is_out_of_voice(&self) -> bool {
        self.presence
            .is_some_and(|presence| presence.channel.is_none())
    }

    fn progress(&mut self, progress: Progress) {
        if let Some(wish) = &mut self.wish {
            wish.progress = progress;
        }
    }

    fn start_afresh(&mut self, now: Time) {
        self.seen = None;
        self.looks = Attempts::default();
        self.edits = Attempts::default();
        self.stir(now);
    }

    /// Takes in what Discord answered to a call sent at `sent_at`.
    fn learn(&mut self, now: Time, deaf: bool, sent_at: Time) {
        self.seen = Some((deaf, now));
        match self.wish.as_ref().map(|wish| wish.progress) {
            Some(Progress::Pursued) if deaf && self.owed && !self.is_out_of_voice() => {
                self.progress(Progress::Granted)
            }
            Some(Progress::Granted) if !deaf => self.progress(Progress::Lifted),
            _ => {}
        }
        if deaf && self.should_be_deaf() {
            self.edits = Attempts::default();
        }
        let settles_at = self.late.settle_at();
        if !deaf && sent_at >= settles_at {
            self.owed = false;
        }
        // Asked too early to settle anything, and answered too late for the alarm.
        self.look_wanted |= self.owed && sent_at < settles_at && settles_at <= now;
    }

    /// When to look though nothing seems to have changed.
    fn next_look(&self) -> Option<Time> {
        let (deaf, at) = self.seen?;
        let settles_at = self.late.settle_at();
        if self.owed && !deaf && at < settles_at {
            Some(settles_at.min(at + WATCH_EVERY))
        } else {
            self.wish.is_some().then_some(at + WATCH_EVERY)
        }
    }

    fn look_is_due(&self, now: Time) -> bool {
        let matters = self.owed || self.wish.is_some();
        matters
            && self.look_wanted
            && self.look.is_none()
            && self.edit.is_none()
            && now >= self.looks.retry_at
    }

    fn send_look(&mut self, now: Time, debt: Debt) -> Command {
        self.look = Some(Look {
            sent_at: now,
            overtaken: false,
        });
        self.look_wanted = false;
        self.looks.stirred = false;
        Command::Look(debt)
    }

    fn send_edit(&mut self, now: Time, debt: Debt, deaf: bool) -> Command {
        self.edit = Some(Edit {
            deaf,
            sent_at: now,
            owed_before: self.owed,
        });
        self.edits.stirred = false;
        self.requested = false;
        self.owed = true;
        self.seen = None;
        self.look_wanted = false;
        if let Some(look) = &mut self.look {
            look.overtaken = true;
        }
        Command::Edit { debt, deaf }
    }

    /// What the room should believe, unless it is too early to say.
    fn hearing(&self, now: Time) -> Option<Hearing> {
        let wish = self.wish.as_ref()?;
        let deaf = self.is_deaf() == Some(true);
        let obstacle = if wish.progress == Progress::Lifted && (self.owed || !deaf) {
            Obstacle::Lifted
        } else if self.is_out_of_voice() && self.looks.obstacle.is_none() {
            Obstacle::NotInVoice
        } else if deaf {
            return Some(Hearing::Deaf);
        } else if let Some(obstacle) = self.looks.obstacle.or(self.edits.obstacle) {
            obstacle
        } else if wish.told == Some(Hearing::Deaf) && self.is_deaf() == Some(false) {
            // It was a moderator's or another server's deafen, and ours is not in place yet.
            Obstacle::Lifted
        } else if wish.told.is_some() || now < wish.tell_by {
            return None;
        } else if self.is_deaf() == Some(false) && !self.line.says(Standing::Held) {
            Obstacle::NoRecord
        } else {
            Obstacle::Unreachable
        };
        Some(Hearing::Hears(obstacle))
    }
}
