//! The phases, and which comes next.

use madang_engine::{Bar, BarColor, PlayerId, Room, RoomEvent, Text, Tick, Ticks, View, text};

use super::choosing::Choosing;
use super::judging::Judging;
use super::seats::{Seat, Seats};
use super::turn::Turn;
use super::{dealing, ending};

/// How long a player who keeps reconnecting must stay before the game goes on for them.
const SETTLING: Ticks = Ticks::seconds(15);
/// How long the game is kept for a room in which everyone is idle.
const BREAK: Ticks = Ticks::seconds(300);

pub(super) enum Phase {
    Choosing(Choosing),
    Turn(Turn),
    Judging(Judging),
    /// Nobody who is still guessing is online.
    Waiting,
    /// Somebody is again, and the game goes on at this tick if they stay.
    Resuming(Tick),
    /// Everyone is idle. The game ends at this tick, unless somebody moves.
    Paused(Tick),
}

/// The phase that follows a step, if it ended the present one; or a refusal.
pub(super) type Step = Result<Option<Phase>, Text>;

impl Phase {
    /// Words come before turns, but a player who is away or idle holds nobody up: theirs is chosen
    /// when they are back.
    pub(super) fn next(room: &mut Room<'_>, seats: &mut Seats) -> Self {
        seats.end_waiting();
        if !seats.anyone_guessing(room) {
            if room.active().is_empty() && seats.iter().any(Seat::is_guessing) {
                return Self::Paused(room.now() + BREAK);
            }
            ending::finish(room, seats);
            return Self::Waiting;
        } else if room.is_short() {
            return Self::Waiting;
        }
        if seats.is_quick {
            dealing::deal(room, seats);
        }
        if let Some(target) = seats.next_without_word(room) {
            if !Choosing::is_left_to_the_idle(room, target) {
                return Self::Choosing(Choosing::begin(room, target));
            }
            seats[target].word = Some(seats.deck.draw(room, &[]));
            room.tell(target, text!("ysc-drawn-yours"));
            Self::next(room, seats)
        } else if let Some(target) = seats.next_to_ask(room) {
            Self::Turn(Turn::begin(room, seats, target))
        } else {
            Self::Waiting
        }
    }

    /// Goes on from waiting, now that `player` is back.
    pub(super) fn resume(room: &mut Room<'_>, seats: &mut Seats, player: PlayerId) -> Self {
        if room.allows(player, "resume") {
            Self::next(room, seats)
        } else {
            Self::Resuming(room.now() + SETTLING)
        }
    }

    pub(super) fn step(
        &mut self,
        room: &mut Room<'_>,
        seats: &mut Seats,
        event: RoomEvent<'_>,
    ) -> Step {
        match self {
            Self::Choosing(choosing) => Ok(choosing.step(room, seats, event)),
            Self::Turn(turn) => turn.step(room, seats, event),
            Self::Judging(judging) => Ok(judging.step(room, seats, event)),
            Self::Resuming(_) if matches!(event, RoomEvent::Deadline) => {
                Ok(Some(Self::next(room, seats)))
            }
            Self::Paused(_) if matches!(event, RoomEvent::Deadline) => {
                ending::finish(room, seats);
                Ok(Some(Self::Waiting))
            }
            Self::Waiting | Self::Resuming(_) | Self::Paused(_) => Ok(None),
        }
    }

    /// Tells a player who has come back what they are expected to do.
    pub(super) fn brief(&self, room: &mut Room<'_>, player: PlayerId) {
        if let Self::Choosing(choosing) = self {
            choosing.brief(room, player);
        }
    }

    pub(super) fn target(&self) -> Option<PlayerId> {
        match self {
            Self::Choosing(choosing) => Some(choosing.target),
            Self::Turn(turn) => Some(turn.target),
            Self::Judging(judging) => Some(judging.turn.target),
            Self::Waiting | Self::Resuming(_) | Self::Paused(_) => None,
        }
    }

    /// The target, while their word is being chosen.
    pub(super) fn deafened(&self) -> Option<PlayerId> {
        match self {
            Self::Choosing(choosing) => Some(choosing.target),
            _ => None,
        }
    }

    pub(super) fn is_turn_of(&self, player: PlayerId) -> bool {
        matches!(self, Self::Turn(turn) if turn.target == player)
    }

    pub(super) fn why_not_turn_of(&self, player: PlayerId) -> Text {
        match self {
            Self::Choosing(_) => text!("ysc-still-choosing"),
            Self::Judging(judging) if judging.turn.target == player => text!("ysc-being-judged"),
            _ => text!("ysc-not-your-turn"),
        }
    }

    pub(super) fn deadline(&self) -> Option<Tick> {
        match self {
            Self::Choosing(choosing) => choosing.deadline(),
            Self::Turn(turn) => turn.deadline(),
            Self::Resuming(at) | Self::Paused(at) => Some(*at),
            Self::Judging(_) | Self::Waiting => None,
        }
    }

    pub(super) fn view(&self, seats: &Seats, player: PlayerId) -> View {
        let (title, bar) = match self {
            Self::Choosing(choosing) => (choosing.title(player), choosing.bar(seats, player)),
            Self::Turn(turn) => (Some(turn.title(seats, player)), turn.bar(seats, player)),
            Self::Judging(judging) => (Some(judging.title(seats, player)), Judging::bar()),
            Self::Waiting | Self::Resuming(_) | Self::Paused(_) => (
                None,
                Bar {
                    text: text!("ysc-waiting"),
                    color: BarColor::White,
                    timer: None,
                },
            ),
        };
        View {
            title,
            bar: Some(bar),
            ..View::default()
        }
    }
}
