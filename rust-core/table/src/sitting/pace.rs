//! What happens without a player: pauses end, clocks run out, and practice opponents move.

use std::any::Any;

use madang_engine::{Room, Tick, Ticks, Timer, text};
use rand::Rng;

use super::Sitting;
use super::chair::Absence;
use crate::{Seat, TableGame, Thought};

/// An answer that came at once would hide the move that it answers.
const HESITATION: Ticks = Ticks(8);
/// How long a card table that has been taken up again waits for the rest of its players.
const GRACE: Ticks = Ticks::seconds(300);

/// A practice opponent's move, and the moment that it was thinking about.
struct Decision<A> {
    moment: u64,
    seat: Seat,
    action: A,
}

impl<G: TableGame> Sitting<G> {
    pub(super) fn set_pace(&mut self, now: Tick) {
        self.next = self
            .game
            .pause()
            .or_else(|| self.awaited_bot().map(|_| HESITATION))
            .map(|wait| now + wait);
    }

    pub(super) fn keep_pace(&mut self, room: &mut Room<'_>) {
        let now = room.now();
        if self.ending.is_some() {
            room.announce(text!("table-cleared"));
            room.close();
        } else if let Some(late) = self
            .seats()
            .find(|&seat| self.timer(seat).is_some_and(|timer| timer.end <= now))
        {
            self.time_out(room, late);
        } else if self.next.take_if(|next| *next <= now).is_some() {
            match self.awaited_bot().filter(|_| self.game.pause().is_none()) {
                Some(seat) => self.think(room, seat),
                None => {
                    self.game.go_on();
                    self.carry_on(room, None);
                }
            }
        }
    }

    /// The time that a seat has for its move, if its clock is running. For a player who is away it stands still, except
    /// at a card table that can go on without them.
    pub(super) fn timer(&self, seat: Seat) -> Option<Timer> {
        let chair = &self.chairs[seat.0];
        let (since, allowance) = chair
            .player()
            .and(chair.awaited_since)
            .zip(self.allowance)?;
        let Some(absence) = chair.absence else {
            return Some(Timer::start(since, Ticks(allowance.turn.0 + chair.reserve)));
        };
        let grace = if absence.is_excused {
            absence.since + GRACE - since
        } else {
            Ticks(0)
        };
        (!G::KIND.open && self.game.when_late(seat).is_some())
            .then(|| Timer::start(since, allowance.turn.max(grace)))
    }

    pub(super) fn note_absence(&mut self, room: &mut Room<'_>, seat: Seat) {
        self.chairs[seat.0].absence = Some(Absence {
            since: room.now(),
            is_excused: false,
        });
        self.withdraw_offer(room);
    }

    /// Their clock goes on from where it stood.
    pub(super) fn note_return(&mut self, room: &mut Room<'_>, seat: Seat) {
        let chair = &mut self.chairs[seat.0];
        chair.chat_buttons = None;
        let (Some(absence), Some(since)) = (chair.absence.take(), &mut chair.awaited_since) else {
            return;
        };
        if G::KIND.open || absence.is_excused {
            *since = *since + (room.now() - absence.since.max(*since));
        }
        self.offer_buttons(room, seat);
    }

    pub(super) fn play_thought(&mut self, room: &mut Room<'_>, thought: &dyn Any) {
        if let Some(Decision::<G::Action> {
            moment,
            seat,
            action,
        }) = thought.downcast_ref()
            && *moment == self.moment
            && self.ending.is_none()
        {
            self.play(room, *seat, action)
                .expect("an opponent picks a listed action");
        }
    }

    fn time_out(&mut self, room: &mut Room<'_>, seat: Seat) {
        let Some(action) = self.game.when_late(seat) else {
            return match self.game.out_of_time(seat) {
                Some(outcome) => self.end(room, outcome),
                None => self.give_up(room, seat, "table-out-of-time"),
            };
        };
        room.announce(text!(
            "table-played-for",
            player = self.chairs[seat.0].name()
        ));
        self.play(room, seat, &action)
            .expect("the move of a late seat is legal");
    }

    fn think(&self, room: &mut Room<'_>, seat: Seat) {
        let (moment, seed) = (self.moment, room.rng().random());
        let (view, actions) = (self.game.view(Some(seat)), self.game.actions(seat));
        room.work(move |has_time| Decision {
            moment,
            seat,
            action: G::think(&view, &actions, &mut Thought::new(seed, has_time)),
        });
    }

    fn awaited_bot(&self) -> Option<Seat> {
        self.game
            .awaited()
            .into_iter()
            .find(|seat| self.chairs[seat.0].player().is_none())
    }
}
