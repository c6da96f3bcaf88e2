//! The rule of a ballot, with nothing about how it looks.
//!
//! | state | result |
//! |---|---|
//! | nobody shakes and a majority nods | a countdown, then passed |
//! | anybody shakes | the countdown stops, and will start again from the top |
//! | a majority shakes | rejected at once |
//! | none of these within the limit | undecided, though a running countdown finishes first |

use madang_gesture::Gesture;

use crate::{PlayerId, Tick, Ticks, Timer};

/// How a ballot ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A majority nodded and nobody objected.
    Passed,
    /// A majority shook their heads.
    Rejected,
    /// Neither happened in time.
    Undecided,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) yes: usize,
    pub(crate) no: usize,
    pub(crate) unanswered: usize,
}

pub(crate) struct Ballot {
    /// Each voter and their stance: their latest gesture.
    voters: Vec<(PlayerId, Option<Gesture>)>,
    countdown_length: Ticks,
    countdown: Option<Timer>,
    limit: Option<Timer>,
}

impl Ballot {
    pub(crate) fn open(
        voters: &[PlayerId],
        now: Tick,
        countdown: Ticks,
        limit: Option<Ticks>,
    ) -> Self {
        Self {
            voters: voters.iter().map(|&voter| (voter, None)).collect(),
            countdown_length: countdown,
            countdown: None,
            limit: limit.map(|limit| Timer::start(now, limit)),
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
        let Tally { yes, no, .. } = self.tally();
        let is_majority = |count: usize| 2 * count > self.voters.len();
        if is_majority(no) {
            return Some(Verdict::Rejected);
        }
        if no == 0 && is_majority(yes) {
            let countdown = self
                .countdown
                .get_or_insert(Timer::start(now, self.countdown_length));
            return (countdown.end <= now).then_some(Verdict::Passed);
        }
        self.countdown = None;
        let limit = self.limit.as_mut()?;
        if self.voters.is_empty() {
            // With nobody to ask, the clock stands still.
            limit.end = limit.end + Ticks(1);
            return None;
        }
        (limit.end <= now).then_some(Verdict::Undecided)
    }

    pub(crate) fn voters(&self) -> impl Iterator<Item = PlayerId> {
        self.voters.iter().map(|&(voter, _)| voter)
    }

    pub(crate) fn asks(&self, player: PlayerId) -> bool {
        self.voters().any(|voter| voter == player)
    }

    pub(crate) fn stance(&self, player: PlayerId) -> Option<Gesture> {
        self.voters.iter().find(|(voter, _)| *voter == player)?.1
    }

    pub(crate) fn tally(&self) -> Tally {
        let count = |wanted| {
            self.voters
                .iter()
                .filter(|(_, stance)| *stance == wanted)
                .count()
        };
        Tally {
            yes: count(Some(Gesture::Nod)),
            no: count(Some(Gesture::Shake)),
            unanswered: count(None),
        }
    }

    pub(crate) fn countdown(&self) -> Option<Timer> {
        self.countdown
    }

    pub(crate) fn limit(&self) -> Option<Timer> {
        self.limit
    }
}

#[cfg(test)]
#[path = "rule_tests.rs"]
mod tests;
