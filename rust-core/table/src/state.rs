//! A game with what the table remembers about it, apart from people and time. A room, the command
//! line and conformance all move a game through this.

use std::collections::VecDeque;

use madang_engine::{Text, text};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::{Answer, Elapsed, Log, Looks, Order, Seat, Setup, Votes, Waiting};

/// How many lines of its log each viewer keeps.
const LOG_LENGTH: usize = 24;

#[derive(Clone)]
pub(crate) struct GameState<G: Looks> {
    pub(crate) game: G,
    pub(crate) waiting: Waiting,
    /// Those given in the open window, in order of arrival.
    pub(crate) answers: Vec<Answer>,
    /// The events that have a line: for each seat, and last for spectators. In one shared list, a
    /// private event would show by pushing out a public one.
    pub(crate) logs: Vec<VecDeque<G::Event>>,
}

/// What one step did.
pub(crate) struct Step<E> {
    pub(crate) log: Log<E>,
    /// The game now waits for something else, or for another turn.
    pub(crate) is_new_wait: bool,
}

/// What brought a step about.
#[derive(Clone, Copy)]
enum Cause {
    /// The game has begun, or a wait has run out.
    Time,
    /// A move or a withdrawal, after which even the same seat's turn is a new one.
    Move,
    /// Something that ends no turn by itself.
    Aside,
}

impl<E> Step<E> {
    /// Nothing has happened, but the wait starts afresh: after a restart, or a move taken back.
    pub(crate) fn resumed() -> Self {
        Self {
            log: Log::default(),
            is_new_wait: true,
        }
    }
}

impl<G: Looks> GameState<G> {
    pub(crate) fn set_up(setup: &Setup) -> Result<(Self, Step<G::Event>), Text> {
        let mut log = Log::default();
        let mut state = Self::of(G::set_up(setup, &mut log)?, setup.seats);
        let step = state.note(log, Cause::Time);
        Ok((state, step))
    }

    /// With nothing remembered.
    pub(crate) fn of(game: G, seats: usize) -> Self {
        Self {
            waiting: game.waiting(),
            game,
            answers: Vec::new(),
            logs: vec![VecDeque::new(); seats + 1],
        }
    }

    pub(crate) fn seat_count(&self) -> usize {
        self.logs.len() - 1
    }

    pub(crate) fn log_of(&self, viewer: Option<Seat>) -> &VecDeque<G::Event> {
        &self.logs[viewer.map_or(self.seat_count(), |seat| seat.0)]
    }

    pub(crate) fn has_answered(&self, seat: Seat) -> bool {
        self.answers.iter().any(|answer| answer.seat == seat)
    }

    /// The seats that are yet to move or answer, which may be a secret.
    pub(crate) fn awaited(&self) -> Vec<Seat> {
        let mut seats = self.waiting.seats().to_vec();
        seats.retain(|&seat| !self.has_answered(seat));
        seats
    }

    pub(crate) fn is_aside(&self, seat: Seat, action: &G::Action) -> bool {
        self.game.asides(seat).contains(action)
    }

    /// The [awaited](Self::awaited) seats, where everyone may know them.
    pub(crate) fn openly_awaited(&self) -> Vec<Seat> {
        if self.waiting.is_secret() || self.waiting.is_race() {
            Vec::new()
        } else {
            self.awaited()
        }
    }

    pub(crate) fn apply(
        &mut self,
        seat: Seat,
        action: &G::Action,
        reaction_ms: u32,
    ) -> Result<Step<G::Event>, Text> {
        let is_aside = self.is_aside(seat, action);
        let is_answer =
            matches!(self.waiting, Waiting::Window(_)) && !is_aside && !G::continues_turn(action);
        if is_answer && self.has_answered(seat) {
            return Err(text!("table-answered"));
        }
        let mut log = Log::default();
        self.game.apply(seat, action, &mut log)?;
        if is_answer {
            self.answers.push(Answer { seat, reaction_ms });
        }
        let cause = if is_aside { Cause::Aside } else { Cause::Move };
        Ok(self.note(log, cause))
    }

    /// Ends a pause, a window or a ballot. Only a ballot has any use for `votes`.
    pub(crate) fn advance(&mut self, votes: Votes, lot: &mut impl Rng) -> Step<G::Event> {
        let elapsed = match &self.waiting {
            Waiting::Window(window) => {
                let mut answers = self.answers.clone();
                match window.order {
                    Order::Priority => answers.sort_by_key(|answer| {
                        let rank = window.seats.iter().position(|&seat| seat == answer.seat);
                        rank.unwrap_or(usize::MAX)
                    }),
                    Order::Reaction => {
                        answers.shuffle(lot);
                        answers.sort_by_key(|answer| answer.reaction_ms);
                    }
                }
                Elapsed::Window(answers)
            }
            Waiting::Ballot(_) => Elapsed::Ballot(votes),
            Waiting::Pause(_) => Elapsed::Pause,
            Waiting::Turn(_) | Waiting::Over(_) => unreachable!("time alone ends neither"),
        };
        let mut log = Log::default();
        self.game.advance(elapsed, &mut log);
        self.note(log, Cause::Time)
    }

    /// Takes a seat out, if the game has a rule for that.
    pub(crate) fn withdraw(&mut self, seat: Seat) -> Option<Step<G::Event>> {
        let mut log = Log::default();
        if !self.game.withdraw(seat, &mut log) {
            return None;
        }
        self.answers.retain(|answer| answer.seat != seat);
        Some(self.note(log, Cause::Move))
    }

    /// Seats a latecomer in a new seat, or in one that was withdrawn.
    pub(crate) fn seat_latecomer(&mut self, seat: Seat) -> Step<G::Event> {
        if seat.0 == self.seat_count() {
            self.logs.push(self.log_of(None).clone());
        } else {
            // Events name seats, so the old ones would put a leaver's deeds under the new name.
            self.logs.fill(VecDeque::new());
        }
        let mut log = Log::default();
        self.game.seat_latecomer(seat, &mut log);
        self.note(log, Cause::Aside)
    }

    fn note(&mut self, log: Log<G::Event>, cause: Cause) -> Step<G::Event> {
        let waiting = self.game.waiting();
        let is_new_wait = match cause {
            Cause::Time => true,
            Cause::Aside if waiting == self.waiting => false,
            Cause::Move | Cause::Aside => !waiting.continues(&self.waiting),
        };
        self.waiting = waiting;
        if is_new_wait {
            self.answers.clear();
        }

        let nameless = vec![Text::default(); self.seat_count()];
        for entry in log.entries() {
            if G::present(&entry.event, &nameless).line.is_none() {
                continue;
            }
            for (viewer, lines) in viewers(nameless.len()).zip(&mut self.logs) {
                if entry.reaches(viewer) {
                    lines.push_back(entry.event.clone());
                }
                if lines.len() > LOG_LENGTH {
                    lines.pop_front();
                }
            }
        }
        Step { log, is_new_wait }
    }
}

/// Each seat, and then the spectators.
pub(crate) fn viewers(seats: usize) -> impl Iterator<Item = Option<Seat>> {
    Seat::all(seats).map(Some).chain([None])
}
