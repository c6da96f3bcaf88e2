//! What takes the others' consent: a draw, a take-back, a rematch. They nod or shake their heads.

use std::sync::Arc;

use madang_engine::{Ballot, PlayerId, Room, Text, Verdict, Voters, text};

use super::TableSession;
use super::chair::Chair;
use super::leavers::Departure;
use crate::choices::Choices;
use crate::screen::Courtesy;
use crate::state::Step;
use crate::{Looks, Outcome, Seat, Waiting};

#[derive(Clone, Copy)]
pub(super) struct Offer {
    from: Seat,
    of: Courtesy,
}

impl<G: Looks> TableSession<G> {
    pub(super) fn ask(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        courtesy: Courtesy,
    ) -> Result<(), Text> {
        let chair = &self.chairs[seat.0];
        let offer = Offer {
            from: seat,
            of: courtesy,
        };
        match courtesy {
            Courtesy::Leave => room.dismiss(chair.player().expect("only players ask")),
            Courtesy::Rematch => {
                self.check_rematch(room)?;
                self.make_offer(room, offer)?;
            }
            _ if self.ending.is_some() => return Err(text!("table-over")),
            _ if chair.has_withdrawn => {
                return Err(text!("table-already-out", leave = room.leave_button()));
            }
            Courtesy::Resign => self.give_up(room, seat, Departure::Resigned),
            Courtesy::Undo | Courtesy::Draw => {
                self.check_offer(offer)?;
                self.make_offer(room, offer)?;
            }
        }
        Ok(())
    }

    fn check_rematch(&self, room: &Room<'_>) -> Result<(), Text> {
        if self.ending.is_none() {
            return Err(text!("table-not-over"));
        }
        // Nobody is left to agree, and the idle would be seated against their will.
        let idler = self
            .chairs
            .iter()
            .find(|it| it.is_idle && !it.has_left && it.absence.is_none());
        if let Some(idler) = idler
            && room.active().len() < 2
        {
            return Err(text!("table-waiting", player = idler.name()));
        }
        let mut choices = Choices::of_room::<G>(room.choices());
        match G::OPPONENT {
            Some(_) => Ok(()),
            None => choices.setup.seat(room.present().len()),
        }
    }

    /// What a seat's panel shows as out of reach just now.
    pub(super) fn refused_courtesies(&self, from: Seat) -> Vec<Courtesy> {
        let mut courtesies = vec![Courtesy::Undo, Courtesy::Draw];
        let has_offered = self.chairs[from.0].has_offered;
        courtesies.retain(|&of| has_offered || self.check_offer(Offer { from, of }).is_err());
        courtesies
    }

    fn check_offer(&self, Offer { from, of }: Offer) -> Result<(), Text> {
        if !matches!(self.state.waiting, Waiting::Turn(_)) {
            return Err(text!("table-no-offer-now"));
        }
        for seat in from.others(self.chairs.len()) {
            let chair = &self.chairs[seat.0];
            if (chair.absence.is_some() || chair.is_idle) && !chair.has_withdrawn {
                return Err(text!("table-waiting", player = chair.name()));
            }
            if of == Courtesy::Draw && chair.player().is_none() {
                return Err(text!("table-bot-plays-on"));
            }
        }
        if of == Courtesy::Undo && self.moves_since_own(from).is_none() {
            return Err(text!("table-nothing-to-undo"));
        }
        Ok(())
    }

    fn make_offer(&mut self, room: &mut Room<'_>, offer: Offer) -> Result<(), Text> {
        let Offer { from, of } = offer;
        let voters = self.voters_on(room, offer);
        // Two who ask for the same thing have agreed.
        let is_returned = |open: Offer| open.of == of && open.from != from && of != Courtesy::Undo;
        if voters.is_empty() || voters.len() == 1 && self.offer.is_some_and(is_returned) {
            self.grant(room, offer);
            return Ok(());
        }
        if self.offer.is_some_and(is_returned)
            && let Some(player) = self.chairs[from.0].player()
        {
            room.count_nod(player);
            return Ok(());
        }
        if self.offer.is_some() {
            return Err(text!("table-offer-open"));
        }
        let chair = &mut self.chairs[from.0];
        match of {
            Courtesy::Rematch if chair.has_offered => return Err(text!("table-rematch-refused")),
            _ if chair.has_offered => return Err(text!("table-offered-already")),
            _ => chair.has_offered = of != Courtesy::Rematch,
        }
        let question = text!(format!("{}-question", of.id()), player = chair.name());
        room.open_ballot(Ballot {
            voters: Voters::Only(voters),
            ..Ballot::new(question)
        });
        self.notify(room, from, text!("table-offered"));
        self.offer = Some(offer);
        Ok(())
    }

    /// The others who are at their keyboards, and unless it is about a rematch, still playing.
    fn voters_on(&self, room: &Room<'_>, offer: Offer) -> Vec<PlayerId> {
        let mut voters = room.active();
        voters.retain(|&player| {
            self.seat_of(player).is_some_and(|seat| {
                let has_a_say = offer.of == Courtesy::Rematch || !self.chairs[seat.0].has_withdrawn;
                seat != offer.from && has_a_say
            })
        });
        voters
    }

    pub(super) fn answer_offer(&mut self, room: &mut Room<'_>, verdict: Verdict) {
        match self.offer.take() {
            Some(offer) if verdict == Verdict::Passed => self.grant(room, offer),
            Some(offer) => {
                self.chairs[offer.from.0].has_offered |= verdict == Verdict::Rejected;
                self.notify_about(room, offer.from, "table-declined");
            }
            None => {}
        }
    }

    /// An offer holds only for the position and the company in which it was made.
    pub(super) fn withdraw_offer(&mut self, room: &mut Room<'_>) {
        if self.offer.take().is_some() {
            room.cancel_ballot();
        }
    }

    fn grant(&mut self, room: &mut Room<'_>, Offer { from, of }: Offer) {
        self.withdraw_offer(room);
        match of {
            Courtesy::Draw => {
                let staying = self.chairs.iter().filter(|it| !it.has_withdrawn).count() as u32;
                let place = |chair: &Chair<G>| if chair.has_withdrawn { staying + 1 } else { 1 };
                let places = self.chairs.iter().map(place).collect();
                self.end(room, Outcome::ranked(places, text!("table-agreed")));
            }
            Courtesy::Undo => self.take_back(room, from),
            _ => *self = self.rematch(room),
        }
    }

    fn take_back(&mut self, room: &mut Room<'_>, seat: Seat) {
        let Some(moves) = self.moves_since_own(seat) else {
            return;
        };
        let record = Arc::make_mut(&mut self.record);
        record.truncate(record.len() - moves);
        let mut undone = self.earlier.split_off(self.earlier.len() - moves);
        self.state = undone.pop_front().expect("their own move is undone");
        self.motions.fill(Vec::new());
        self.notify_about(room, seat, "table-undone");
        self.after_step(room, &Step::resumed(), Some(seat));
    }

    /// How many moves it takes to undo a seat's last one, if the game is remembered from before it.
    fn moves_since_own(&self, seat: Seat) -> Option<usize> {
        let mut remembered = self.record.iter().rev().take(self.earlier.len());
        let later = remembered.position(|&(mover, _)| mover == seat)?;
        Some(later + 1)
    }
}
