//! One user in one guild: what we want, what we know, and the next step from the one to the other.

use std::time::Duration;

use madang_engine::{Hearing, Obstacle};

use super::attempts::Attempts;
use super::ledger_line::LedgerLine;
use super::{Command, Failure, LATE, Presence, Time};
use crate::{Claim, Debt, Notice, Release, Standing, StorageDown};

/// How long a room waits for its first notice.
const PATIENCE: Duration = Duration::from_secs(4);
/// How old a look may be when a deafen relies on it.
const FRESH: Duration = Duration::from_secs(2);
/// How often a target is looked at, in case the gateway says nothing.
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
    /// Until then an edit that went unanswered may still land.
    settles_at: Time,
    look: Option<Look>,
    /// Something has changed, so that `seen` may be out of date.
    look_wanted: bool,
    looks: Attempts,
    edit: Option<Edit>,
    edits: Attempts,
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
        }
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
        self.stir(now);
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
                if failure == Failure::Unanswered {
                    self.settles_at = edit.sent_at + LATE;
                } else {
                    self.owed = edit.owed_before;
                }
            }
        }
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
            self.settles_at = now + LATE;
            self.start_afresh(now);
        }
    }

    /// Takes every step that can be taken now.
    pub(super) fn advance(
        &mut self,
        now: Time,
        debt: Debt,
        ledger_free: bool,
        commands: &mut Vec<Command>,
    ) {
        let can_write = ledger_free && self.line.is_ready(now);
        let can_edit = self.edit.is_none() && now >= self.edits.retry_at;
        let pursuing = self.should_be_deaf() && can_edit && self.is_deaf() != Some(true);
        let recorded = self.line.says(Standing::Held);

        let aged = self.seen.is_some_and(|(_, at)| now > at + FRESH);
        let needs_fresh_look = pursuing && (recorded || can_write) && aged;
        self.look_wanted |= self.look.is_none()
            && (needs_fresh_look || self.next_look().is_some_and(|at| now >= at));
        let seen_hearing =
            self.is_deaf() == Some(false) && !aged && !self.look_wanted && self.look.is_none();

        if can_edit && self.owed && !self.should_be_deaf() && self.is_deaf() != Some(false) {
            commands.push(self.send_edit(now, debt, false));
        } else if pursuing && seen_hearing && recorded {
            commands.push(self.send_edit(now, debt, true));
        } else if self.look_is_due(now) {
            self.look = Some(Look {
                sent_at: now,
                overtaken: false,
            });
            self.look_wanted = false;
            self.looks.stirred = false;
            commands.push(Command::Look(debt));
        }

        let goal = match (self.owed, self.should_be_deaf()) {
            (true, true) => Some(Standing::Held),
            (true, false) => Some(Standing::Due),
            (false, _) if pursuing && seen_hearing => Some(Standing::Held),
            (false, _) if pursuing && self.look.is_some() => None,
            (false, _) => Some(Standing::Clear),
        };
        if can_write && let Some(write) = goal.and_then(|goal| self.line.write(goal)) {
            commands.push(Command::Write(debt, write));
        }

        commands.extend(self.news(now).map(|hearing| {
            Command::Tell(Notice {
                user: debt.user,
                hearing,
            })
        }));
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

    /// The times at which `advance` may have something new to do.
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
        self.edits
            .obstacle
            .filter(|_| self.edit.is_none() && self.look.is_none())
            .map(Release::Waiting)
    }

    pub(super) fn is_owed(&self) -> bool {
        self.owed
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
        if !deaf && sent_at >= self.settles_at {
            self.owed = false;
        }
        // Asked too early to settle anything, and answered too late for the alarm.
        self.look_wanted |= self.owed && sent_at < self.settles_at && self.settles_at <= now;
    }

    /// When to look though nothing seems to have changed.
    fn next_look(&self) -> Option<Time> {
        let (deaf, at) = self.seen?;
        let watch = self.wish.is_some().then_some(at + WATCH_EVERY);
        let settle = (self.owed && !deaf && at < self.settles_at).then_some(self.settles_at);
        watch.into_iter().chain(settle).min()
    }

    fn look_is_due(&self, now: Time) -> bool {
        let matters = self.owed || self.wish.is_some();
        matters
            && self.look_wanted
            && self.look.is_none()
            && self.edit.is_none()
            && now >= self.looks.retry_at
    }

    fn send_edit(&mut self, now: Time, debt: Debt, deaf: bool) -> Command {
        self.edit = Some(Edit {
            deaf,
            sent_at: now,
            owed_before: self.owed,
        });
        self.edits.stirred = false;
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
