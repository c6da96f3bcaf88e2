//! Beginning each wait that the game asks for, and ending those that end by time.

use std::time::Duration;

use madang_engine::{Room, Sound, Tick, Ticks, Timer, text};
use rand::Rng;

use super::TableSession;
use crate::{Looks, Seat, Votes, Waiting};

/// How long a race stays open after its first answer, for a quicker one on a slower connection.
const RACE_GRACE: Ticks = Ticks(5);
/// How long it stays open at most, for a player who was sent the picture late.
const LONGEST_RACE_GRACE: Ticks = Ticks::seconds(1);
/// How long a stroke or a guess may go unsaved.
const SAVE_DELAY: Ticks = Ticks::seconds(1);

/// The table's side of what the game is waiting for.
#[derive(Default)]
pub(super) struct Wait {
    /// Tells a click or a thought that was meant for it from one meant for another.
    pub(super) tag: u64,
    pub(super) since: Tick,
    /// Of a window, a pause, or a ballot that is held for those not yet back after a restart.
    pub(super) timer: Option<Timer>,
    /// The tag of the last race, which may be this wait.
    pub(super) last_race: Option<u64>,
    /// When this race had its first answer.
    first_answer: Option<Tick>,
    /// The room's ballot is the game's.
    pub(super) has_ballot: bool,
    /// The game has changed during it, though nobody has moved.
    pub(super) has_aside: bool,
}

impl<G: Looks> TableSession<G> {
    pub(super) fn begin_wait(&mut self, room: &mut Room<'_>, mover: Option<Seat>) {
        self.cancel_ballot(room);
        self.wait.tag = room.rng().random();
        self.wait.since = room.now();
        self.wait.timer = None;
        self.wait.first_answer = None;
        self.wait.has_aside = false;
        if self.state.waiting.is_race() {
            self.wait.last_race = Some(self.wait.tag);
        }
        match self.state.waiting.clone() {
            Waiting::Over(outcome) => return self.end(room, outcome),
            Waiting::Turn(_) => {}
            Waiting::Window(window) => {
                self.wait.timer = Some(Timer::start(room.now(), window.length));
            }
            Waiting::Ballot(ballot) => match self.excused_absence() {
                Some((_, end)) => {
                    self.wait.timer = Some(Timer::start(room.now(), end - room.now()))
                }
                None => self.open_game_ballot(room, &ballot),
            },
            Waiting::Pause(length) => self.wait.timer = Some(Timer::start(room.now(), length)),
        }
        for seat in self.seats() {
            self.call_on(room, seat, mover == Some(seat));
        }
        self.schedule_bots(room);
        self.close_window_early(room.now());
        self.save(room);
    }

    /// After a step within a window, a pause or a ballot. Nothing here may reach another seat,
    /// since the step may be a secret.
    pub(super) fn continue_wait(&mut self, room: &mut Room<'_>, mover: Option<Seat>) {
        self.close_window_early(room.now());
        match mover {
            Some(seat) => {
                self.chairs[seat.0].clear_turn();
                self.save(room);
            }
            None => self.save_soon(room.now()),
        }
    }

    pub(super) fn save_soon(&mut self, now: Tick) {
        self.save_due.get_or_insert(now + SAVE_DELAY);
    }

    /// Starts or stops a seat's turn, as a new wait has it.
    fn call_on(&mut self, room: &mut Room<'_>, seat: Seat, has_moved: bool) {
        let is_awaited = self.state.awaited().contains(&seat);
        let has_turn = is_awaited && matches!(self.state.waiting, Waiting::Turn(_));
        if has_moved || !has_turn || self.chairs[seat.0].turn_since.is_none() {
            self.stop_clock(seat, room.now());
            self.chairs[seat.0].clear_turn();
        }
        if self.chairs[seat.0].turn_since.is_some() {
            return;
        }
        if has_turn {
            self.chairs[seat.0].turn_since = Some(room.now());
            if let Some(player) = self.player_of(seat)
                && !has_moved
            {
                room.sound(player, Sound::Turn);
            }
        }
        self.offer_buttons(room, seat);
    }

    pub(super) fn close_window_early(&mut self, now: Tick) {
        let awaited = self.state.awaited();
        let skipped = awaited.iter().filter(|&&it| self.is_skipped(it)).count();
        let has_answer = !self.state.answers.is_empty();
        let (Waiting::Window(window), Some(timer)) = (&self.state.waiting, &mut self.wait.timer)
        else {
            return;
        };
        if window.is_secret || !has_answer && skipped == 0 {
            return;
        }
        if skipped == awaited.len() {
            timer.end = now;
        } else if has_answer && self.state.waiting.is_race() {
            self.wait.first_answer.get_or_insert(now);
            timer.end = timer.end.min(now + RACE_GRACE);
        }
    }

    /// When the wait ends by itself. A window is kept open for those who have yet to come back
    /// after a restart.
    pub(super) fn wait_end(&self) -> Option<Tick> {
        let end = self.wait.timer?.end;
        match (&self.state.waiting, self.excused_absence()) {
            (Waiting::Window(_), Some((_, grace_end))) => Some(end.max(grace_end)),
            _ => Some(end),
        }
    }

    pub(super) fn meet_deadline(&mut self, room: &mut Room<'_>) {
        let now = room.now();
        self.drop_old_notices(now);
        if let Some(ending) = &self.ending {
            if ending.until <= now {
                room.announce(text!("table-cleared"));
                room.close();
            }
            return;
        }
        if self.save_due.is_some_and(|due| due <= now) {
            self.save(room);
        }
        self.check_for_idlers(room);
        let is_late = |&seat: &Seat| self.clock(seat).is_some_and(|clock| clock.end <= now);
        if let Some(seat) = self.seats().find(is_late) {
            self.time_out(room, seat);
        } else if let Waiting::Ballot(ballot) = self.state.waiting.clone()
            && self.wait.timer.take_if(|timer| timer.end <= now).is_some()
        {
            self.open_game_ballot(room, &ballot);
        } else if self.wait_end().is_some_and(|end| end <= now) {
            match self.fair_race_end(room) {
                Some(end) if now < end => self.wait.timer = Some(Timer::start(now, end - now)),
                _ => {
                    self.report_missed_window(room);
                    self.advance(room, Votes::default());
                }
            }
        } else {
            self.wake_bots(room);
        }
    }

    /// When everyone in a race will have had the picture for as long as its best answer took.
    fn fair_race_end(&self, room: &Room<'_>) -> Option<Tick> {
        let first = self.wait.first_answer?;
        let best_ms = self.state.answers.iter().map(|it| it.reaction_ms).min()?;
        let mut racers = self.state.awaited();
        racers.retain(|seat| self.chairs[seat.0].absence.is_none());
        let players = racers.into_iter().filter_map(|seat| self.player_of(seat));
        let seen_ms =
            players.map(|player| room.ms_with_picture(player, self.wait.tag).unwrap_or(0));
        let owed = Duration::from_millis(u64::from(best_ms).saturating_sub(seen_ms.min()?));
        Some((room.now() + Ticks::at_least(owed)).min(first + LONGEST_RACE_GRACE))
    }

    pub(super) fn advance(&mut self, room: &mut Room<'_>, votes: Votes) {
        let step = self.state.advance(votes, room.rng());
        self.after_step(room, &step, None);
    }
}
