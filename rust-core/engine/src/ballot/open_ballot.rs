//! A ballot as its voters see and hear it.

use madang_gesture::Gesture;

use super::ballot_box::BallotBox;
use super::{Ballot, Verdict};
use crate::config::{BALLOT_COUNTDOWN, BALLOT_LIMIT};
use crate::context::Context;
use crate::{
    Bar, BarColor, Color, Command, Gestured, Name, PlayerId, Sound, Stamp, Text, Tick, Ticks, text,
};

pub(crate) const YES: Command = Command::new("yes", Name::new("yes", "찬성"));
pub(crate) const NO: Command = Command::new("no", Name::new("no", "반대"));

const STANCES: [Option<Gesture>; 3] = [None, Some(Gesture::Nod), Some(Gesture::Shake)];

pub(crate) struct OpenBallot {
    pub(crate) ballot_box: BallotBox,
    question: Text,
    opened: Tick,
    /// What the bar says to a voter with each of [`STANCES`].
    lines: [Text; 3],
}

impl OpenBallot {
    pub(crate) fn open(context: &mut Context, ballot: &Ballot, voters: &[PlayerId]) -> Self {
        let settings = &context.config.settings;
        let ballot_box = BallotBox::open(
            ballot,
            voters,
            context.now,
            settings.time(&BALLOT_COUNTDOWN),
            settings.limit(&BALLOT_LIMIT),
        );
        let mut vote = Self {
            ballot_box,
            question: ballot.question.clone(),
            opened: context.now,
            lines: Default::default(),
        };
        for &voter in voters {
            vote.ask(context, voter);
        }
        vote.recount(context);
        vote
    }

    /// Makes these the voters, and puts the question to those who are new to it.
    pub(crate) fn set_voters(&mut self, context: &mut Context, voters: &[PlayerId]) {
        if self.ballot_box.voters().eq(voters.iter().copied()) {
            return;
        }
        for &voter in voters.iter().filter(|&&voter| !self.ballot_box.asks(voter)) {
            self.ask(context, voter);
        }
        self.ballot_box.set_voters(voters);
        self.recount(context);
    }

    fn ask(&self, context: &mut Context, voter: PlayerId) {
        let stamp = self.stamp();
        let yes = text!("ballot-yes")
            .color(Color::Green)
            .button(stamp.on(&YES));
        let no = text!("ballot-no").color(Color::Red).button(stamp.on(&NO));
        context.tell(
            voter,
            &text!(
                "ballot-ask",
                question = self.question.clone(),
                yes = yes,
                no = no
            )
            .notice(),
        );
        context.sound(voter, Sound::Attention);
    }

    pub(crate) fn stamp(&self) -> Stamp {
        Stamp(self.opened)
    }

    /// Counts a voter's gesture, unless it began before the question was put.
    pub(crate) fn cast(
        &mut self,
        context: &mut Context,
        Gestured {
            player,
            gesture,
            began,
        }: Gestured,
    ) {
        if began < self.opened {
            context.action_bar(player, &text!("ballot-too-early").color(Color::Gray));
            return;
        }
        self.ballot_box.cast(player, gesture);
        context.action_bar(player, &mark(Some(gesture)));
        let sound = match gesture {
            // A microphone would carry the vote.
            _ if self.ballot_box.is_secret() => Sound::Tick,
            Gesture::Nod => Sound::Yes,
            Gesture::Shake => Sound::No,
        };
        context.sound(player, sound);
        self.recount(context);
    }

    pub(crate) fn tick(&mut self, context: &mut Context) -> Option<Verdict> {
        let before = self.ballot_box.countdown();
        let verdict = self.ballot_box.tick(context.now);
        let countdown = self.ballot_box.countdown();
        context.changed |= verdict.is_some();
        if countdown != before {
            self.recount(context);
        }
        if verdict.is_none()
            && countdown.is_some_and(|timer| {
                (timer.end - context.now)
                    .0
                    .is_multiple_of(Ticks::seconds(1).0)
            })
        {
            for voter in self.ballot_box.voters() {
                context.sound(voter, Sound::Tick);
            }
        }
        verdict
    }

    /// If its time has run out, counts that as a missed turn for each who gave no answer.
    pub(crate) fn report_silent_voters(&self, context: &mut Context) {
        let limit = self.ballot_box.limit();
        if limit.is_some_and(|limit| limit.end <= context.now) {
            for voter in self.ballot_box.tally().unanswered {
                context.idleness.suspect(voter, self.opened);
            }
        }
    }

    pub(crate) fn bar(&self, voter: PlayerId) -> Bar {
        let countdown = self.ballot_box.countdown();
        let color = if countdown.is_some() {
            BarColor::Green
        } else if self.ballot_box.counts().no > 0 && !self.ballot_box.is_secret() {
            BarColor::Red
        } else {
            BarColor::Yellow
        };
        let timer = countdown.or(self.ballot_box.limit());
        let stance = self.ballot_box.stance(voter);
        let line = STANCES
            .iter()
            .position(|&each| each == stance)
            .unwrap_or_default();
        Bar {
            text: self.lines[line].clone(),
            color,
            timer,
        }
    }

    /// Words the bars anew, after a change of the tally or the countdown.
    fn recount(&mut self, context: &mut Context) {
        let counts = self.ballot_box.counts();
        let tally = if self.ballot_box.is_secret() {
            text!("ballot-secret")
        } else {
            text!(
                "ballot-tally",
                yes = counts.yes,
                no = counts.no,
                unanswered = counts.unanswered
            )
        };
        let message = if self.ballot_box.countdown().is_some() {
            "ballot-bar-countdown"
        } else {
            "ballot-bar"
        };
        let line = |stance| {
            text!(
                message,
                question = self.question.clone(),
                tally = tally.clone(),
                mine = mark(stance)
            )
        };
        self.lines = STANCES.map(line);
        context.changed = true;
    }
}

fn mark(stance: Option<Gesture>) -> Text {
    match stance {
        Some(Gesture::Nod) => text!("ballot-mark-yes").color(Color::Green),
        Some(Gesture::Shake) => text!("ballot-mark-no").color(Color::Red),
        None => text!("ballot-mark-none").color(Color::Gray),
    }
}
