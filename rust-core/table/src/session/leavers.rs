//! What becomes of a seat whose player resigns, leaves or runs out of time.

use madang_engine::{Room, Text, text};

use super::TableSession;
use crate::rules::are_rivals;
use crate::screen::Courtesy;
use crate::{Looks, Outcome, Seat};

/// Why a player no longer plays their seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Departure {
    Resigned,
    /// The engine has announced it.
    Left,
    OutOfTime,
    Idle,
}

impl Departure {
    /// The id of a message about `$player`.
    fn message(self) -> &'static str {
        match self {
            Self::Resigned => "table-resigned",
            Self::Left => "table-left",
            Self::OutOfTime => "table-out-of-time",
            Self::Idle => "table-stayed-idle",
        }
    }
}

impl<G: Looks> TableSession<G> {
    /// Takes a seat from its player.
    pub(super) fn give_up(&mut self, room: &mut Room<'_>, seat: Seat, why: Departure) {
        self.chairs[seat.0].has_left |= why == Departure::Left;
        self.withdraw_offer(room);
        if self.ending.is_some() {
            return;
        }
        if std::mem::replace(&mut self.chairs[seat.0].has_withdrawn, true) {
            // They are no longer a member, and must not be called back after a restart.
            return self.save(room);
        }
        self.chairs[seat.0].is_timed_out = matches!(why, Departure::OutOfTime | Departure::Idle);
        // A move from before now could not be taken back without this seat's consent.
        self.earlier.clear();
        if let Some(step) = self.state.withdraw(seat) {
            if why != Departure::Left {
                self.notify_about(room, seat, why.message());
            }
            return self.after_step(room, &step, Some(seat));
        }

        self.taken_over.push(seat);
        if self.is_contested() {
            self.take_over(room, seat);
        } else {
            let reason = text!(why.message(), player = self.chairs[seat.0].name());
            let everyone_level = || vec![1; self.chairs.len()];
            let places = self.state.game.places_so_far();
            let outcome = Outcome::ranked(places.unwrap_or_else(everyone_level), reason);
            self.end(room, outcome);
        }
    }

    /// A player's `stop` is a resignation, unless none of the others has been back since the game
    /// was put away. Once they have been waited for, it then ends the game with no loser.
    pub(super) fn stop_by(&mut self, room: &mut Room<'_>, seat: Seat) -> Result<(), Text> {
        let mut others: Vec<_> = seat.others(self.chairs.len()).collect();
        others
            .retain(|it| self.chairs[it.0].player().is_some() && !self.chairs[it.0].has_withdrawn);
        let grace_ends: Option<Vec<_>> = others.iter().map(|&it| self.grace_end(it)).collect();
        match grace_ends.into_iter().flatten().max() {
            None => self.ask(room, seat, Courtesy::Resign),
            Some(end) if room.now() < end => {
                let seconds = (end - room.now()).as_seconds();
                Err(text!("table-stop-later", seconds = seconds))
            }
            Some(_) => {
                room.announce(text!("room-stopped"));
                self.keep_places_so_far(room);
                room.close();
                Ok(())
            }
        }
    }

    /// Whether two sides remain, and a person to play for.
    fn is_contested(&self) -> bool {
        let mut staying: Vec<_> = self.seats().collect();
        staying.retain(|seat| !self.chairs[seat.0].has_withdrawn);
        let has_person = staying.iter().any(|&seat| self.player_of(seat).is_some());
        let is_rival = |&seat: &Seat| are_rivals(&self.state.game, seat, staying[0]);
        has_person && staying.iter().any(is_rival)
    }

    fn take_over(&mut self, room: &mut Room<'_>, seat: Seat) {
        let news = match G::OPPONENT {
            Some(_) => "table-taken-over",
            None => "table-played-out",
        };
        self.notify_about(room, seat, news);
        self.chairs[seat.0].clear_turn();
        self.schedule_bots(room);
        self.save(room);
    }
}
