//! Players who are online but not at their keyboard. The engine says who is idle, and the table
//! sees that nobody waits long for them.

use madang_engine::{Room, Sound, Tick, Ticks, text};

use super::TableSession;
use crate::{Looks, Seat, Waiting};

/// How long a seat may be still in its turn before the engine is asked whether it is idle.
const PATIENCE: Ticks = Ticks::seconds(30);
/// The same in a game of long thought.
const LONG_PATIENCE: Ticks = Ticks::seconds(120);
/// So much of that time may have movement in it, as when a new screen turns its player's head.
const LEEWAY: Ticks = Ticks::seconds(5);
/// How long an idle player has to come back, where no move may be made for them.
pub(super) const LAST_CHANCE: Ticks = Ticks::seconds(60);
/// To let a shorter window go by says nothing about a player.
const SHORTEST_TELLING_WINDOW: Ticks = Ticks::seconds(10);

impl<G: Looks> TableSession<G> {
    /// Takes on who is idle now. They are passed over only for the sake of somebody who is not.
    pub(super) fn follow_idleness(&mut self, room: &mut Room<'_>) {
        for chair in &mut self.chairs {
            chair.is_idle = chair.player().is_some_and(|player| room.is_idle(player));
        }
        let is_anyone_waiting = self.chairs.iter().any(|it| it.is_in_play() && !it.is_idle);
        for seat in self.seats() {
            let chair = &mut self.chairs[seat.0];
            let is_skipped =
                chair.is_idle && chair.is_in_play() && is_anyone_waiting && self.ending.is_none();
            match (chair.skipped_since, is_skipped) {
                (None, true) => self.begin_skipping(room, seat),
                (Some(_), false) => {
                    chair.skipped_since = None;
                    if self.has_turn(seat) {
                        self.schedule_bots(room);
                    }
                }
                _ => {}
            }
        }
    }

    fn begin_skipping(&mut self, room: &mut Room<'_>, seat: Seat) {
        self.chairs[seat.0].skipped_since = Some(room.now());
        self.withdraw_offer(room);
        self.close_window_early(room.now());
        if self.is_played_for(seat) {
            self.schedule_bot(room, seat);
        } else if G::INFO.policies.waits_for_absent
            && self.allowance.is_some()
            && let Some(player) = self.player_of(seat)
        {
            // It must reach someone who is in another window, and still be there when they look.
            let seconds = LAST_CHANCE.as_seconds();
            room.tell(player, text!("table-idle-warning", seconds = seconds));
            room.sound(player, Sound::Attention);
        }
    }

    pub(super) fn is_skipped(&self, seat: Seat) -> bool {
        self.chairs[seat.0].skipped_since.is_some()
    }

    /// Whether it is an idle seat's turn, and the table is to make the move.
    pub(super) fn is_played_for(&self, seat: Seat) -> bool {
        self.is_skipped(seat) && !G::INFO.policies.waits_for_absent && self.has_turn(seat)
    }

    fn has_turn(&self, seat: Seat) -> bool {
        matches!(&self.state.waiting, Waiting::Turn(seats) if seats.contains(&seat))
    }

    fn patience(&self) -> Ticks {
        let least = if G::INFO.policies.waits_for_absent {
            LONG_PATIENCE
        } else {
            PATIENCE
        };
        least.max(self.allowance.unwrap_or_default().turn)
    }

    /// When the engine is next asked about a seat whose turn goes on.
    pub(super) fn idle_check_due(&self, seat: Seat) -> Option<Tick> {
        let chair = &self.chairs[seat.0];
        if chair.is_idle || !chair.is_in_play() || self.allowance.is_none() || self.is_practice() {
            return None;
        }
        Some(chair.turn_since?.max(chair.idle_checked) + self.patience())
    }

    pub(super) fn check_for_idlers(&mut self, room: &mut Room<'_>) {
        let now = room.now();
        for seat in self.seats() {
            if self.idle_check_due(seat).is_some_and(|due| due <= now) {
                self.report_missed_turn(room, seat);
            }
        }
    }

    pub(super) fn report_missed_turn(&mut self, room: &mut Room<'_>, seat: Seat) {
        let lately = room.now() - self.patience() + LEEWAY;
        let chair = &mut self.chairs[seat.0];
        chair.idle_checked = room.now();
        if let Some(player) = chair.player()
            && let Some(since) = chair.turn_since
            && chair.is_in_play()
        {
            room.missed_turn(player, since.max(lately));
        }
    }

    /// Reports those who have let a window run out, unless it is a secret who could have answered.
    pub(super) fn report_missed_window(&self, room: &mut Room<'_>) {
        let has_lasted = room.now() - self.wait.since >= SHORTEST_TELLING_WINDOW;
        if has_lasted && matches!(self.state.waiting, Waiting::Window(_)) {
            for player in self.players(&self.state.openly_awaited()) {
                room.missed_turn(player, self.wait.since + LEEWAY);
            }
        }
    }
}
