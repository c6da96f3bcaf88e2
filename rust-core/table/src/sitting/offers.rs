//! What takes the others' consent: a draw, a take-back, a rematch. They answer with a nod or a shake.

use madang_engine::{Ballot, Room, Text, Verdict, text};

use super::Sitting;
use crate::panel::Courtesy;
use crate::{Outcome, Seat, TableGame};

#[derive(Clone, Copy)]
pub(super) struct Offer {
    from: Seat,
    of: Courtesy,
}

impl<G: TableGame> Sitting<G> {
    pub(super) fn ask(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        courtesy: Courtesy,
    ) -> Result<(), Text> {
        let player = self.chairs[seat.0].player().expect("only players ask");
        match courtesy {
            Courtesy::Leave => room.dismiss(player),
            Courtesy::Resign => {
                self.is_on()?;
                if self.chairs[seat.0].has_withdrawn {
                    return Err(text!("table-already-out", leave = room.leave_button()));
                }
                self.give_up(room, seat, "table-resigned");
            }
            Courtesy::Rematch if self.ending.is_none() => return Err(text!("table-not-over")),
            _ => self.make_offer(
                room,
                Offer {
                    from: seat,
                    of: courtesy,
                },
            )?,
        }
        Ok(())
    }

    fn make_offer(&mut self, room: &mut Room<'_>, offer: Offer) -> Result<(), Text> {
        let Offer { from, of } = offer;
        let others = || {
            self.seats()
                .filter(|&seat| seat != from)
                .map(|seat| &self.chairs[seat.0])
        };
        if of != Courtesy::Rematch {
            self.is_on()?;
            if let Some(absent) = others().find(|chair| chair.absence.is_some()) {
                return Err(text!("table-waiting", player = absent.name()));
            }
        }
        if of == Courtesy::Undo && self.moves_since_own(from).is_none() {
            return Err(text!("table-nothing-to-undo"));
        }
        if of == Courtesy::Draw && others().any(|chair| chair.player().is_none()) {
            return Err(text!("table-bot-plays-on"));
        }
        let voters = room.present().len() - 1;
        // Two who ask for the same thing have agreed.
        let is_mutual = voters == 1
            && self
                .offer
                .is_some_and(|open| open.of == of && open.from != from && of != Courtesy::Undo);
        let chair = &mut self.chairs[from.0];
        if voters == 0 || is_mutual {
            self.grant(room, offer);
        } else if self.offer.is_some() {
            return Err(text!("table-offer-open"));
        } else if chair.has_offered && of == Courtesy::Rematch {
            return Err(text!("table-rematch-refused"));
        } else if chair.has_offered {
            return Err(text!("table-offered-already"));
        } else {
            chair.has_offered = of != Courtesy::Rematch;
            let question = text!(format!("{}-question", of.id()), player = chair.name());
            room.open_ballot(match chair.player() {
                Some(player) => Ballot::about(player, question),
                None => Ballot::new(question),
            });
            chair
                .player()
                .into_iter()
                .for_each(|player| room.tell(player, text!("table-offered")));
            self.offer = Some(offer);
        }
        Ok(())
    }

    pub(super) fn answer_offer(&mut self, room: &mut Room<'_>, verdict: Verdict) {
        match self.offer.take() {
            Some(offer) if verdict == Verdict::Passed => self.grant(room, offer),
            Some(offer) => {
                let chair = &mut self.chairs[offer.from.0];
                chair.has_offered |= verdict == Verdict::Rejected;
                room.announce(text!("table-declined", player = chair.name()));
            }
            None => {}
        }
    }

    /// An offer holds only for the position in which it was made.
    pub(super) fn withdraw_offer(&mut self, room: &mut Room<'_>) {
        if self.offer.take().is_some() {
            room.cancel_ballot();
        }
    }

    fn grant(&mut self, room: &mut Room<'_>, Offer { from, of }: Offer) {
        self.withdraw_offer(room);
        match of {
            Courtesy::Draw => self.end(
                room,
                Outcome {
                    places: vec![1; self.chairs.len()],
                    reason: text!("table-agreed"),
                },
            ),
            Courtesy::Undo => self.take_back(room, from),
            _ => *self = Self::begin(room, self.round + 1),
        }
    }

    fn take_back(&mut self, room: &mut Room<'_>, seat: Seat) {
        let Some(moves) = self.moves_since_own(seat) else {
            return;
        };
        self.record.truncate(self.record.len() - moves);
        self.game = self
            .earlier
            .drain(self.earlier.len() - moves..)
            .next()
            .expect("at least their own move is undone");
        room.announce(text!("table-undone", player = self.chairs[seat.0].name()));
        self.carry_on(room, Some(seat));
    }

    /// How many moves it takes to undo a seat's last one, if the game is remembered from before it.
    fn moves_since_own(&self, seat: Seat) -> Option<usize> {
        self.record
            .iter()
            .rev()
            .take(self.earlier.len())
            .position(|&(mover, _)| mover == seat)
            .map(|later| later + 1)
    }
}
