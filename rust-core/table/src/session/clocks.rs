//! Each seat's clock, and what absence does to it.

use std::cmp::min_by_key;

use madang_engine::{Room, Tick, Ticks, Timer};

use super::TableSession;
use super::bar::COUNTDOWN;
use super::chair::Absence;
use super::idlers::LAST_CHANCE;
use super::leavers::Departure;
use crate::screen::Clock;
use crate::{Looks, Seat, Waiting};

/// How long a table that has been taken up again waits for the rest of its players, if it could go
/// on without them.
const GRACE: Ticks = Ticks::seconds(300);
const SECOND: Ticks = Ticks::seconds(1);

impl<G: Looks> TableSession<G> {
    /// The time that a seat has for its move, if its clock is running.
    pub(super) fn clock(&self, seat: Seat) -> Option<Timer> {
        self.player_of(seat)?;
        let chair = &self.chairs[seat.0];
        let since = chair.turn_since?;
        let allowance = self.allowance?;
        let Some(absence) = chair.absence else {
            let own = Timer::start(since, Ticks(allowance.turn.0 + chair.reserve));
            let Some(skipped) = chair.skipped_since else {
                return Some(own);
            };
            let last_chance = Timer::start(skipped.max(since), LAST_CHANCE);
            return Some(min_by_key(own, last_chance, |timer| timer.end));
        };
        if G::INFO.policies.waits_for_absent || self.state.game.when_late(seat).is_none() {
            return None;
        }
        let grace = if absence.is_excused {
            absence.since + GRACE - since
        } else {
            Ticks(0)
        };
        Some(Timer::start(since, allowance.turn.max(grace)))
    }

    /// What the panel shows of a seat's time.
    pub(super) fn shown_clock(&self, seat: Seat) -> Option<Clock> {
        let allowance = self.allowance?;
        let chair = &self.chairs[seat.0];
        if chair.player().is_none() || chair.has_withdrawn {
            return None;
        }
        if let Some(timer) = self.clock(seat) {
            return Some(Clock::Running(timer.end));
        }
        let used = match (chair.turn_since, chair.absence) {
            (Some(since), Some(absence)) => absence.since - since,
            _ => Ticks(0),
        };
        let left = (allowance.turn.0 + chair.reserve).saturating_sub(used.0);
        Some(Clock::Stopped(Ticks(left)))
    }

    /// When a time on a panel or a bar next reads differently, and so must be shown again.
    pub(super) fn next_second(&self) -> Option<Tick> {
        let mut timers: Vec<_> = self.seats().filter_map(|seat| self.clock(seat)).collect();
        if matches!(self.state.waiting, Waiting::Window(_)) {
            timers.extend(self.wait.timer.filter(|it| it.end - self.now > COUNTDOWN));
        }
        let change = |timer: Timer| {
            let ticks = (timer.end - self.now).0.checked_sub(1)?;
            Some(self.now + Ticks(ticks % SECOND.0 + 1))
        };
        timers.into_iter().filter_map(change).min()
    }

    /// Stops the clock of a seat that has made its move, and adds the increment to it.
    pub(super) fn press_clock(&mut self, seat: Seat, now: Tick) {
        self.stop_clock(seat, now);
        let Ticks(increment) = self.allowance.unwrap_or_default().increment;
        let chair = &mut self.chairs[seat.0];
        chair.reserve = chair.reserve.saturating_add(increment);
    }

    /// Takes from a seat's reserve whatever its turn has run over.
    pub(super) fn stop_clock(&mut self, seat: Seat, now: Tick) {
        let chair = &mut self.chairs[seat.0];
        if let Some(since) = chair.turn_since.take()
            && let Some(allowance) = self.allowance
        {
            let Ticks(over) = now - (since + allowance.turn);
            chair.reserve = chair.reserve.saturating_sub(over);
        }
    }

    pub(super) fn time_out(&mut self, room: &mut Room<'_>, seat: Seat) {
        self.report_missed_turn(room, seat);
        if let Some(action) = self.state.game.when_late(seat) {
            self.notify_about(room, seat, "table-played-for");
            self.play(room, seat, &action, None)
                .expect("the move of a late seat is legal");
        } else if let Some(outcome) = self.state.game.out_of_time(seat) {
            self.end(room, outcome);
        } else if self.is_skipped(seat) {
            self.give_up(room, seat, Departure::Idle);
        } else {
            self.give_up(room, seat, Departure::OutOfTime);
        }
    }

    /// A seat that is still waited for since a restart, and when the waiting stops.
    pub(super) fn excused_absence(&self) -> Option<(Seat, Tick)> {
        self.seats().find_map(|seat| {
            let grace_end = self.grace_end(seat)?;
            let is_waited_for = !self.chairs[seat.0].has_withdrawn && self.wait.since < grace_end;
            is_waited_for.then_some((seat, grace_end))
        })
    }

    /// When the waiting stops for a seat that has not been back since a restart.
    pub(super) fn grace_end(&self, seat: Seat) -> Option<Tick> {
        let absence = self.chairs[seat.0].absence?;
        absence.is_excused.then(|| absence.since + GRACE)
    }

    pub(super) fn note_absence(&mut self, room: &mut Room<'_>, seat: Seat) {
        self.chairs[seat.0].absence = Some(Absence {
            since: room.now(),
            is_excused: false,
        });
        self.withdraw_offer(room);
    }

    /// Their clock goes on from where it stood, and a window that waited for them starts again.
    pub(super) fn note_return(&mut self, room: &mut Room<'_>, seat: Seat) {
        let now = room.now();
        let was_window_held = self.excused_absence().is_some();
        let chair = &mut self.chairs[seat.0];
        let Some(absence) = chair.absence.take() else {
            return;
        };
        if let Some(since) = &mut chair.turn_since
            && (G::INFO.policies.waits_for_absent || absence.is_excused)
        {
            *since = *since + (now - absence.since.max(*since));
        }
        if let Waiting::Window(window) = &self.state.waiting
            && was_window_held
            && absence.is_excused
        {
            self.wait.timer = Some(Timer::start(now, window.length));
        }
        if self.is_ballot_held() && self.excused_absence().is_none() {
            self.wait.timer = Some(Timer::start(now, Ticks(0)));
        }
        self.catch_up(room, seat);
    }
}
