//! A turn: everyone else sees the target's word, and the target asks aloud, then passes or shouts
//! an answer.

use madang_engine::{
    Bar, BarColor, Color, Gesture, Gestured, PlayerId, Room, RoomEvent, Sound, Stamp, Text, Tick,
    Ticks, Timer, Title, text,
};

use super::judging::Judging;
use super::phase::{Phase, Step};
use super::seats::{Fate, Seat, Seats};
use super::settings::{NOD_DELAY, TURN};
use super::{GUESS, PASS};

/// This many turns in a row that pass by themselves count as giving up.
const MOST_MISSED_TURNS: u32 = 3;

/// In Hangul characters. A longer word may run off the screen as a title, so the bar has it too.
const TITLE_WIDTH: usize = 12;

#[derive(Clone)]
pub(super) struct Turn {
    pub(super) target: PlayerId,
    stamp: Stamp,
    /// A nod begun earlier is left over from the last ballot.
    nods_from: Tick,
    limit: Option<Timer>,
}

impl Turn {
    pub(super) fn begin(room: &mut Room<'_>, seats: &mut Seats, target: PlayerId) -> Self {
        if seats.iter().all(|seat| seat.turns == 0) {
            room.announce(text!("ysc-turns-begin").color(Color::Gold));
        }
        let is_repeat = seats.had_last_turn(target);
        seats.give_turn(target);
        let news = text!(
            "ysc-turn",
            target = room.name(target),
            turn = seats[target].turns
        );
        if !is_repeat || room.allows(target, "turn") {
            room.announce_without(target, news);
        }
        let limit = room
            .settings()
            .limit(&TURN)
            .map(|length| Timer::start(room.now(), length));
        Self::ask(room, target, limit)
    }

    /// Goes on after a `pause`, which costs the target no time.
    pub(super) fn resume(&self, room: &mut Room<'_>, pause: Ticks) -> Self {
        Self::ask(
            room,
            self.target,
            self.limit.map(|limit| Timer {
                end: limit.end + pause,
                ..limit
            }),
        )
    }

    fn ask(room: &mut Room<'_>, target: PlayerId, limit: Option<Timer>) -> Self {
        let stamp = Stamp(room.now());
        let guess = text!("ysc-guess-button")
            .color(Color::Gold)
            .button(stamp.on(&GUESS))
            .hover(GUESS.usage());
        let pass = text!("ysc-pass-button")
            .color(Color::Gray)
            .button(stamp.on(&PASS))
            .hover(PASS.usage());
        room.tell(target, text!("ysc-turn-yours", guess = guess, pass = pass));
        room.sound(target, Sound::Attention);
        Self {
            target,
            stamp,
            nods_from: room.now() + room.settings().time(&NOD_DELAY),
            limit,
        }
    }

    pub(super) fn step(
        &self,
        room: &mut Room<'_>,
        seats: &mut Seats,
        event: RoomEvent<'_>,
    ) -> Step {
        Ok(match event {
            RoomEvent::Command { id, arguments, .. } => {
                Stamp::check(arguments, Some(self.stamp))?;
                Some(if id == GUESS.id {
                    Phase::Judging(Judging::begin(room, seats, self.clone()))
                } else {
                    self.pass(room, seats)
                })
            }
            RoomEvent::Gesture(Gestured {
                player,
                gesture: Gesture::Nod,
                began,
            }) if player == self.target => {
                if began < self.nods_from {
                    room.hint(player, &text!("ysc-nod-too-early").color(Color::Gray));
                    return Ok(None);
                }
                Some(self.pass(room, seats))
            }
            RoomEvent::Deadline => Some(self.time_out(room, seats)),
            _ => None,
        })
    }

    fn pass(&self, room: &mut Room<'_>, seats: &mut Seats) -> Phase {
        seats[self.target].missed_turns = 0;
        let news = text!("ysc-passed", target = room.name(self.target));
        // The last one guessing gets the turn straight back, and can pass as fast as they type.
        let is_repeat = seats.next_to_ask(room) == Some(self.target);
        if !is_repeat || room.allows(self.target, "pass") {
            room.announce_without(self.target, news);
        }
        room.tell(self.target, text!("ysc-passed-yours"));
        room.sound(self.target, Sound::Yes);
        Phase::next(room, seats)
    }

    fn time_out(&self, room: &mut Room<'_>, seats: &mut Seats) -> Phase {
        let seat = &mut seats[self.target];
        seat.missed_turns += 1;
        let count = seat.missed_turns;
        let most = MOST_MISSED_TURNS;
        let news = text!(
            "ysc-timed-out",
            target = seat.name(),
            count = count,
            most = most
        );
        room.announce_without(self.target, news);
        room.tell(
            self.target,
            text!("ysc-timed-out-yours", count = count, most = most),
        );
        room.missed_turn(self.target, self.stamp.0);
        if count == most {
            seats.retire(room, self.target, Fate::GaveUp);
        }
        if seats.next_to_ask(room) == Some(self.target) {
            // Before they get the turn straight back, the engine says whether they are idle.
            return Phase::Resuming(room.now() + Ticks(1));
        }
        Phase::next(room, seats)
    }

    pub(super) fn deadline(&self) -> Option<Tick> {
        self.limit.map(|limit| limit.end)
    }

    /// The target's word as `player` may see it.
    pub(super) fn word_for(&self, seats: &Seats, player: PlayerId) -> Text {
        match &seats[self.target].word {
            Some(word) if self.shows_word_to(seats, player) => word.plain_text(),
            _ => Text::literal("???"),
        }
    }

    fn shows_word_to(&self, seats: &Seats, player: PlayerId) -> bool {
        player != self.target && seats.get(player).is_some_and(Seat::is_in_the_know)
    }

    pub(super) fn title(&self, seats: &Seats, player: PlayerId) -> Title {
        let message = if player == self.target {
            "ysc-subtitle-yours"
        } else {
            "ysc-subtitle-word"
        };
        let subtitle = text!(message, target = seats[self.target].name());
        Title {
            title: self.word_for(seats, player).color(Color::White),
            subtitle,
        }
    }

    pub(super) fn bar(&self, seats: &Seats, player: PlayerId) -> Bar {
        let seat = &seats[self.target];
        let mut text = if player == self.target {
            text!("ysc-bar-turn-yours")
        } else {
            text!("ysc-bar-turn", target = seat.name())
        };
        if self.shows_word_to(seats, player)
            && seat
                .word
                .as_ref()
                .is_some_and(|word| word.is_longer_than(TITLE_WIDTH))
        {
            text = Text::join([text, seat.word_text()], " · ");
        }
        Bar {
            text,
            color: BarColor::Blue,
            timer: self.limit,
        }
    }
}
