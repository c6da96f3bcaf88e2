//! A room's ballots: the game's own, and the one on stopping the game.
//!
//! A nod must mean one thing, so only one is put at a time. While the room votes on stopping, the
//! game's question waits, and it is put afresh if the game goes on.

use madang_gesture::Gesture;

use super::state::RoomState;
use crate::ballot::OpenBallot;
use crate::context::Context;
use crate::{Ballot, Gestured, PlayerId, Tally, Text, Verdict, Voters};

#[derive(Default)]
pub(super) struct Ballots {
    /// It asks everyone present.
    stop: Option<OpenBallot>,
    game: Option<GameBallot>,
}

struct GameBallot {
    ballot: Ballot,
    /// None while it waits.
    vote: Option<OpenBallot>,
}

/// How one of a room's ballots ended.
pub(super) enum Decision {
    Stop,
    PlayOn,
    Game(Verdict, Tally),
}

impl Ballots {
    /// The ballot that is being put.
    pub(super) fn current(&self) -> Option<&OpenBallot> {
        match &self.stop {
            Some(stop) => Some(stop),
            None => self.game.as_ref()?.vote.as_ref(),
        }
    }

    pub(super) fn current_mut(&mut self) -> Option<&mut OpenBallot> {
        match &mut self.stop {
            Some(stop) => Some(stop),
            None => self.game.as_mut()?.vote.as_mut(),
        }
    }

    pub(super) fn is_on_stopping(&self) -> bool {
        self.stop.is_some()
    }

    pub(super) fn cancel_question(&mut self) {
        self.game = None;
    }

    /// Counts a nod in the ballot that is being put.
    pub(super) fn count_nod(&mut self, context: &mut Context, player: PlayerId) {
        if let Some(vote) = self.current_mut() {
            let nod = Gestured {
                player,
                gesture: Gesture::Nod,
                began: context.now,
            };
            vote.cast(context, nod);
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) -> Option<Decision> {
        let Some(stop) = &mut self.stop else {
            let decision = self.game.as_mut()?.tick(context)?;
            self.game = None;
            return Some(decision);
        };
        // No ballot passes over a shake, and this one holds up the game's, so a shake ends it.
        let verdict = if stop.ballot_box.counts().no > 0 {
            Verdict::Rejected
        } else {
            stop.tick(context)?
        };
        stop.report_silent_voters(context);
        self.stop = None;
        context.changed = true;
        match verdict {
            Verdict::Passed => Some(Decision::Stop),
            Verdict::Rejected | Verdict::Undecided => Some(Decision::PlayOn),
        }
    }
}

impl GameBallot {
    fn tick(&mut self, context: &mut Context) -> Option<Decision> {
        let vote = self.vote.as_mut()?;
        let can_gain_voters = !matches!(self.ballot.voters, Voters::Only(_));
        let verdict = if can_gain_voters || vote.ballot_box.voters().next().is_some() {
            vote.tick(context)?
        } else {
            Verdict::Undecided
        };
        // Where the voters are chosen, or their answers secret, naming one as idle could tell.
        if can_gain_voters && !self.ballot.is_secret {
            vote.report_silent_voters(context);
        }
        Some(Decision::Game(verdict, vote.ballot_box.tally()))
    }
}

impl RoomState {
    pub(super) fn put_question(&mut self, context: &mut Context, ballot: Ballot) {
        self.ballots.game = Some(GameBallot { ballot, vote: None });
        self.update_voters(context);
    }

    pub(super) fn put_stop_question(&mut self, context: &mut Context, text: Text) {
        if let Some(question) = &mut self.ballots.game {
            question.vote = None;
        }
        let voters = self.active(context);
        self.ballots.stop = Some(OpenBallot::open(context, &Ballot::new(text), &voters));
    }

    /// Has the ballot whose turn it is ask those who are its voters now.
    pub(super) fn update_voters(&mut self, context: &mut Context) {
        let mut voters = self.others(None);
        if let Some(stop) = &mut self.ballots.stop {
            stop.set_voters(context, &without_the_idle(context, voters));
        } else if let Some(question) = &mut self.ballots.game {
            match &question.ballot.voters {
                Voters::Present => {}
                Voters::PresentExcept(subject) => voters.retain(|voter| voter != subject),
                Voters::Only(chosen) => {
                    voters = self.members.iter().map(|member| member.player).collect();
                    voters.retain(|voter| chosen.contains(voter));
                }
            }
            if !question.ballot.is_secret {
                voters = without_the_idle(context, voters);
            }
            match &mut question.vote {
                Some(vote) => vote.set_voters(context, &voters),
                None => question.vote = Some(OpenBallot::open(context, &question.ballot, &voters)),
            }
        }
    }
}

/// If all are idle they are all asked, so that the ballot runs out and the game goes on.
fn without_the_idle(context: &Context, mut voters: Vec<PlayerId>) -> Vec<PlayerId> {
    let is_active = |voter: &PlayerId| !context.idleness.is_idle(*voter);
    if voters.iter().any(is_active) {
        voters.retain(is_active);
    }
    voters
}
