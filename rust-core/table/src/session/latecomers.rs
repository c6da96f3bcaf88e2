//! Those who sit down in mid-game.

use madang_engine::{PlayerId, Room, Text, text};

use super::TableSession;
use super::chair::{Chair, Occupant};
use crate::choices::Choices;
use crate::{Looks, Seat};

impl<G: Looks> TableSession<G> {
    /// The seats that the rules would give a latecomer now: a new one first, and then the leavers'.
    pub(super) fn vacancies(&self) -> Vec<Seat> {
        if self.ending.is_some() {
            return Vec::new();
        }
        let mut seats = Vec::new();
        if self.chairs.len() < self.most_seats {
            seats.push(Seat(self.chairs.len()));
        }
        let is_vacated =
            |seat: &Seat| self.chairs[seat.0].has_left && !self.taken_over.contains(seat);
        seats.extend(self.seats().filter(is_vacated));
        seats.retain(|&seat| self.state.game.takes_latecomer(seat));
        seats
    }

    pub(super) fn seat_latecomer(&mut self, room: &mut Room<'_>, id: PlayerId) -> Result<(), Text> {
        let mut vacancies = self.vacancies();
        // With a second seat, leaving would be a way to start afresh.
        if let Some(own) = self.seat_of(id) {
            vacancies.retain(|&seat| seat == own);
        }
        let &seat = vacancies.first().ok_or_else(|| text!("table-no-seat"))?;
        let member = room.members().find(|&(member, _)| member == id);
        let name = member.expect("a latecomer is a member").1.to_owned();

        if self.is_practice() && self.seat_of(id).is_none() {
            self.end_practice(room);
        }
        let reserve = self.allowance.unwrap_or_default().reserve;
        let chair = Chair::new(Occupant::Player { id, name }, reserve.0);
        if seat.0 == self.chairs.len() {
            self.chairs.push(chair);
            self.motions.push(Vec::new());
        } else {
            let leaver = std::mem::replace(&mut self.chairs[seat.0], chair);
            self.replaced.push(leaver.occupant);
            self.motions[seat.0].clear();
        }
        self.replaced.retain(|leaver| leaver.player() != Some(id));

        let step = self.state.seat_latecomer(seat);
        self.greet(room, seat);
        self.after_aside(room, &step);
        if self.ending.is_none() {
            self.save(room);
        }
        Ok(())
    }

    /// Someone who was playing alone now has a person to keep waiting, and so gets a clock.
    fn end_practice(&mut self, room: &Room<'_>) {
        if self.allowance.is_some() {
            return;
        }
        self.allowance = Choices::of_room::<G>(room.choices()).allowance(G::INFO, false);
        for chair in &mut self.chairs {
            chair.reserve = self.allowance.unwrap_or_default().reserve.0;
            chair.turn_since = chair.turn_since.and(Some(room.now()));
        }
    }
}
