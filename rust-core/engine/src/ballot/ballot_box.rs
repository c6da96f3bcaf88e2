//! The answers and the clock of a ballot, with nothing about how it looks.

use madang_gesture::Gesture;

use super::Ballot;
use super::rule::{BallotRule, Counts, Verdict};
use crate::{PlayerId, Tick, Ticks, Timer};

/// Who voted how.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Those whose last answer was a nod.
    pub yes: Vec<PlayerId>,
    /// Those whose last answer was a shake.
    pub no: Vec<PlayerId>,
    /// Those who gave no answer.
    pub unanswered: Vec<PlayerId>,
}

pub(crate) struct BallotBox {
    /// Each voter and their stance: their latest gesture.
    voters: Vec<(PlayerId, Option<Gesture>)>,
    rule: BallotRule,
    is_secret: bool,
    countdown_length: Ticks,
    countdown: Option<Timer>,
    limit: Option<Timer>,
}

impl BallotBox {
    /// `countdown` and `limit` are the owner's settings.
    pub(crate) fn open(
        ballot: &Ballot,
        voters: &[PlayerId],
        now: Tick,
        countdown: Ticks,
        limit: Option<Ticks>,
    ) -> Self {
        let length = ballot.length.or(limit);
        Self {
            voters: voters.iter().map(|&voter| (voter, None)).collect(),
            rule: ballot.rule,
            is_secret: ballot.is_secret,
            countdown_length: countdown,
            countdown: None,
            limit: length.map(|length| Timer::start(now, length)),
        }
    }

    /// Makes these the voters. Those who already were keep their stance.
    pub(crate) fn set_voters(&mut self, voters: &[PlayerId]) {
        self.voters = voters
            .iter()
            .map(|&voter| (voter, self.stance(voter)))
            .collect();
    }

    pub(crate) fn cast(&mut self, player: PlayerId, gesture: Gesture) {
        if let Some((_, stance)) = self.voters.iter_mut().find(|(voter, _)| *voter == player) {
            *stance = Some(gesture);
            if gesture == Gesture::Shake {
                self.countdown = None;
            }
        }
    }

    /// Applies the rule. It is called once in every tick, after that tick's votes.
    pub(crate) fn tick(&mut self, now: Tick) -> Option<Verdict> {
        if self.voters.is_empty() {
            // With nobody to ask, the clock stands still.
            self.countdown = None;
            if let Some(limit) = &mut self.limit {
                limit.end = limit.end + Ticks(1);
            }
            return None;
        }
        let counts = self.counts();
        let verdict = self.rule.verdict(counts);
        let is_time_up = self.limit.is_some_and(|limit| limit.end <= now);
        let is_over = if self.is_secret || self.rule == BallotRule::Majority {
            is_time_up || (self.limit.is_none() && counts.unanswered == 0)
        } else if self.rule == BallotRule::Consensus && verdict == Verdict::Passed {
            // A countdown that is running at the limit finishes first.
            let countdown = Timer::start(now, self.countdown_length);
            self.countdown.get_or_insert(countdown).end <= now
        } else {
            self.countdown = None;
            is_time_up || verdict != Verdict::Undecided
        };
        is_over.then_some(verdict)
    }

    pub(crate) fn voters(&self) -> impl Iterator<Item = PlayerId> {
        self.voters.iter().map(|&(voter, _)| voter)
    }

    pub(crate) fn asks(&self, player: PlayerId) -> bool {
        self.voters().any(|voter| voter == player)
    }

    pub(crate) fn is_secret(&self) -> bool {
        self.is_secret
    }

    pub(crate) fn stance(&self, player: PlayerId) -> Option<Gesture> {
        self.voters.iter().find(|(voter, _)| *voter == player)?.1
    }

    pub(crate) fn counts(&self) -> Counts {
        Counts {
            yes: self.voters_with(Some(Gesture::Nod)).count(),
            no: self.voters_with(Some(Gesture::Shake)).count(),
            unanswered: self.voters_with(None).count(),
        }
    }

    pub(crate) fn tally(&self) -> Tally {
        Tally {
            yes: self.voters_with(Some(Gesture::Nod)).collect(),
            no: self.voters_with(Some(Gesture::Shake)).collect(),
            unanswered: self.voters_with(None).collect(),
        }
    }

    pub(crate) fn countdown(&self) -> Option<Timer> {
        self.countdown
    }

    pub(crate) fn limit(&self) -> Option<Timer> {
        self.limit
    }

    fn voters_with(&self, wanted: Option<Gesture>) -> impl Iterator<Item = PlayerId> {
        self.voters
            .iter()
            .filter(move |(_, stance)| *stance == wanted)
            .map(|&(voter, _)| voter)
    }
}

#[cfg(test)]
#[path = "ballot_box_tests.rs"]
mod tests;
