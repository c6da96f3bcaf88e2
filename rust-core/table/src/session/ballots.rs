//! The room's one ballot, which is either the game's or on an offer.

use madang_engine::{PlayerId, Room, Tally, Text, Verdict, Voters, text};

use super::TableSession;
use crate::{Ballot, Looks, Votes, Waiting};

impl<G: Looks> TableSession<G> {
    pub(super) fn open_game_ballot(&mut self, room: &mut Room<'_>, ballot: &Ballot) {
        let player = match ballot.subject {
            Some(seat) => self.chairs[seat.0].name(),
            None => Text::default(),
        };
        room.open_ballot(madang_engine::Ballot {
            question: text!(ballot.question, player = player),
            voters: Voters::Only(self.players(&ballot.voters)),
            rule: ballot.rule,
            is_secret: ballot.is_secret,
            length: Some(ballot.length),
        });
        self.wait.has_ballot = true;
    }

    /// Whether the game's ballot is yet to open, for the sake of someone who is not back.
    pub(super) fn is_ballot_held(&self) -> bool {
        self.ending.is_none()
            && matches!(self.state.waiting, Waiting::Ballot(_))
            && !self.wait.has_ballot
    }

    pub(super) fn close_ballot(&mut self, room: &mut Room<'_>, verdict: Verdict, tally: &Tally) {
        if !std::mem::take(&mut self.wait.has_ballot) {
            return self.answer_offer(room, verdict);
        }
        let seats = |voters: &[PlayerId]| {
            let seats = voters.iter().filter_map(|&voter| self.seat_of(voter));
            seats.collect()
        };
        let votes = Votes {
            has_passed: verdict == Verdict::Passed,
            yes: seats(&tally.yes),
            no: seats(&tally.no),
        };
        self.advance(room, votes);
    }

    /// A ballot holds only for the wait in which it was opened.
    pub(super) fn cancel_ballot(&mut self, room: &mut Room<'_>) {
        self.withdraw_offer(room);
        if std::mem::take(&mut self.wait.has_ballot) {
            room.cancel_ballot();
        }
    }
}
