//! A game's result: who is told, what is kept, and whether it counts for the leaderboard.

use madang_engine::{Color, Room, Standing, Text, text};

use super::TableSession;
use super::chair::Occupant;
use crate::rules::are_rivals;
use crate::{Looks, Outcome, Seat};

/// A game counts for the leaderboard once some seat has taken this many turns.
const FEWEST_TURNS: usize = 4;

impl<G: Looks> TableSession<G> {
    pub(super) fn with_leavers_last(&self, outcome: Outcome) -> Outcome {
        outcome.without(&self.taken_over, |one, other| {
            are_rivals(&self.state.game, one, other)
        })
    }

    pub(super) fn keep_result(&self, room: &mut Room<'_>, outcome: &Outcome) {
        let result = text!(
            "table-result",
            headline = outcome.headline(&self.names()).bold(),
            reason = outcome.reason.clone()
        );
        let why_unranked = self.why_unranked();
        room.announce(match &why_unranked {
            Some(why) if !self.is_practice() => result.clone().and(why.clone().color(Color::Gray)),
            _ => result.clone(),
        });
        let mut ranking: Vec<_> = self.seats().collect();
        ranking.sort_by_key(|seat| outcome.places[seat.0]);
        if ranking.len() > 2 || !outcome.scores.is_empty() {
            let places = ranking.iter().map(|&seat| self.place(seat, outcome));
            room.announce(Text::join(places, " · "));
        }

        let present = room.present();
        let mut standings = Vec::new();
        for seat in ranking {
            let Occupant::Player { id, name } = &self.chairs[seat.0].occupant else {
                continue;
            };
            standings.push(Standing {
                player: *id,
                name: name.clone(),
                place: outcome.places[seat.0],
                won: outcome.winners.contains(&seat),
            });
            if !present.contains(id) {
                let game = G::INFO.name();
                let news = text!("table-missed-result", game = game, result = result.clone());
                room.post(*id, news);
            }
        }
        // Leavers whose seats went to latecomers come after everyone who has one.
        for (place, leaver) in (self.chairs.len() as u32 + 1..).zip(self.replaced.iter().rev()) {
            if let Occupant::Player { id, name } = leaver {
                standings.push(Standing {
                    player: *id,
                    name: name.clone(),
                    place,
                    won: false,
                });
            }
        }
        room.keep_result(standings, why_unranked.is_none());
    }

    fn place(&self, seat: Seat, outcome: &Outcome) -> Text {
        let player = self.chairs[seat.0].name();
        let place = text!(
            "table-place",
            place = outcome.places[seat.0],
            player = player
        );
        match outcome.scores.get(seat.0) {
            Some(score) => place.and(Text::literal(format!("({score})"))),
            None => place,
        }
    }

    /// Ends a game among people that is being cut short, if anybody is ahead by the rules.
    pub(super) fn keep_places_so_far(&self, room: &mut Room<'_>) {
        if self.ending.is_some() || self.is_practice() {
            return;
        }
        let Some(places) = self.state.game.places_so_far() else {
            return;
        };
        let outcome = self.with_leavers_last(Outcome::ranked(places, text!("table-cut-short")));
        if !outcome.winners.is_empty() {
            self.keep_result(room, &outcome);
        }
    }

    fn why_unranked(&self) -> Option<Text> {
        if self.chairs.iter().any(|chair| chair.player().is_none()) {
            return Some(text!("table-unranked-bots"));
        }
        let mut turns = vec![0; self.chairs.len()];
        for turn in self.record.chunk_by(|one, next| one.0 == next.0) {
            let (Seat(mover), _) = turn[0];
            turns[mover] += 1;
        }
        let is_short = turns.iter().all(|&turns| turns < FEWEST_TURNS);
        is_short.then(|| text!("table-unranked-short"))
    }
}
