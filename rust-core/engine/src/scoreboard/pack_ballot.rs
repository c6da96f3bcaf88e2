//! The ballot that a datapack opens by setting `#open` in `madang.vote`.

use madang_gesture::Gesture;

use super::board::Board;
use super::objective::Objective;
use crate::ballot::OpenBallot;
use crate::context::Context;
use crate::room::Places;
use crate::{Ballot, Color, PlayerId, Verdict, text};

const VOTER: Objective = Objective::of_players("madang.voter");
pub(super) const VOTE: Objective = Objective::new(
    "madang.vote",
    &["#open", "#yes", "#no", "#countdown", "#result"],
)
.with_players();
const UNDECIDED: i32 = 2;
pub(super) const OBJECTIVES: [Objective; 2] = [VOTER, VOTE];

#[derive(Default)]
pub(crate) struct PackBallot {
    /// The board has been read once, so a request on it is not left over from an earlier run.
    started: bool,
    /// What an earlier run left on the board has been seen to.
    swept: bool,
    /// The running ballot, or the last one, whose scores hold until the next.
    last: Option<LastBallot>,
}

struct LastBallot {
    vote: OpenBallot,
    /// Those whom the pack named when it opened the ballot.
    named: Vec<PlayerId>,
    verdict: Option<Verdict>,
}

impl PackBallot {
    pub(crate) fn vote(&self) -> Option<&OpenBallot> {
        self.last
            .as_ref()
            .filter(|last| last.verdict.is_none())
            .map(|last| &last.vote)
    }

    pub(crate) fn ballot_of(&mut self, player: PlayerId) -> Option<&mut OpenBallot> {
        self.running()
            .map(|last| &mut last.vote)
            .filter(|vote| vote.ballot_box.asks(player))
    }

    fn running(&mut self) -> Option<&mut LastBallot> {
        self.last.as_mut().filter(|last| last.verdict.is_none())
    }

    pub(crate) fn tick(&mut self, context: &mut Context) {
        let Some(last) = self.running() else { return };
        // `#countdown` is in ticks.
        context.changed |= last.vote.ballot_box.countdown().is_some();
        last.verdict = last.vote.tick(context);
        if let Some(verdict) = last.verdict {
            let news = match verdict {
                Verdict::Passed => text!("pack-ballot-passed").color(Color::Green),
                Verdict::Rejected => text!("pack-ballot-rejected").color(Color::Red),
                Verdict::Undecided => text!("pack-ballot-undecided").color(Color::Gray),
            };
            for voter in last.vote.ballot_box.voters() {
                context.action_bar(voter, &news);
            }
        }
    }

    /// Ends a running ballot as undecided, so that no pack waits for it.
    pub(crate) fn abandon(&mut self) {
        if let Some(last) = self.running() {
            last.verdict = Some(Verdict::Undecided);
        }
    }

    pub(super) fn sync(
        &mut self,
        context: &mut Context,
        board: &mut Board,
        places: &Places<'_>,
        is_complete: bool,
    ) {
        let is_free =
            |player: &PlayerId| places.get(player).is_none_or(|place| place.vote.is_none());
        if board.get(&VOTE, "#open") == Some(1) && (is_complete || !self.started) {
            board.set(context, &VOTE, "#open", 0);
            if self.started {
                let is_named = |player: &PlayerId| board.get(&VOTER, *player) == Some(1);
                let named: Vec<_> = context
                    .online()
                    .into_iter()
                    .filter(is_named)
                    .filter(is_free)
                    .collect();
                let ballot = Ballot::new(text!("pack-ballot-question"));
                let vote = OpenBallot::open(context, &ballot, &named);
                self.last = Some(LastBallot {
                    vote,
                    named,
                    verdict: None,
                });
            }
        }
        self.started |= board.has_been_read();
        // Only Madang writes `#countdown`, so this is a ballot that a crash cut short. No pack
        // should wait for it.
        if is_complete && !std::mem::replace(&mut self.swept, true) && self.last.is_none() {
            let cut_short =
                board.get(&VOTE, "#result") == Some(0) && board.get(&VOTE, "#countdown").is_some();
            if cut_short {
                board.set(context, &VOTE, "#result", UNDECIDED);
            }
        }

        if let Some(last) = self.running() {
            let online = || {
                last.named
                    .iter()
                    .copied()
                    .filter(|player| context.players.contains_key(player))
            };
            let deserted = online().next().is_none();
            let voters = online().filter(is_free).collect::<Vec<_>>();
            last.vote.set_voters(context, &voters);
            if deserted {
                self.abandon();
            }
        }
        if let Some(last) = &self.last {
            last.publish(context, board);
        }
    }
}

impl LastBallot {
    fn publish(&self, context: &mut Context, board: &mut Board) {
        let ballot = &self.vote.ballot_box;
        let count = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
        let countdown = match ballot.countdown() {
            Some(timer) if self.verdict.is_none() => (timer.end - context.now).0,
            _ => 0,
        };
        let result = match self.verdict {
            None => 0,
            Some(Verdict::Passed) => 1,
            Some(Verdict::Rejected) => -1,
            Some(Verdict::Undecided) => UNDECIDED,
        };
        board.set(context, &VOTE, "#yes", count(ballot.counts().yes));
        board.set(context, &VOTE, "#no", count(ballot.counts().no));
        board.set(context, &VOTE, "#countdown", countdown.cast_signed());
        board.set(context, &VOTE, "#result", result);
        for player in context.online() {
            let stance = ballot
                .stance(player)
                .map_or(0, |gesture| if gesture == Gesture::Nod { 1 } else { -1 });
            board.set(context, &VOTE, player, stance);
        }
    }
}
