//! Judging: the target shouts an answer, and the others vote on what they heard.

use madang_engine::{
    Ballot, Bar, BarColor, Color, PlayerId, Room, RoomEvent, Sound, Tick, Title, Verdict, text,
};

use super::phase::Phase;
use super::seats::{Fate, Seats};
use super::turn::Turn;

pub(super) struct Judging {
    /// The turn that it interrupts.
    pub(super) turn: Turn,
    began: Tick,
}

impl Judging {
    pub(super) fn begin(room: &mut Room<'_>, seats: &mut Seats, turn: Turn) -> Self {
        seats.end_waiting();
        let target = turn.target;
        room.tell(target, text!("ysc-shout").color(Color::Yellow));
        let question = text!("ysc-answer-question", target = room.name(target));
        room.open_ballot(Ballot::about(target, question));
        Self {
            turn,
            began: room.now(),
        }
    }

    pub(super) fn step(
        &self,
        room: &mut Room<'_>,
        seats: &mut Seats,
        event: RoomEvent<'_>,
    ) -> Option<Phase> {
        let RoomEvent::Verdict { verdict, .. } = event else {
            return None;
        };
        let target = self.turn.target;
        match verdict {
            Verdict::Passed => {
                seats.retire(room, target, Fate::Succeeded);
                room.sound_for_all(Sound::Success);
            }
            Verdict::Rejected => {
                seats[target].wrong_guesses += 1;
                seats[target].missed_turns = 0;
                room.announce(text!("ysc-wrong", target = room.name(target)));
                room.sound_for_all(Sound::Failure);
            }
            Verdict::Undecided => {
                let news = text!("ysc-answer-undecided", target = room.name(target));
                room.announce_without(target, news);
                room.tell(target, text!("ysc-answer-undecided-yours"));
                return Some(Phase::Turn(self.turn.resume(room, room.now() - self.began)));
            }
        }
        Some(Phase::next(room, seats))
    }

    pub(super) fn title(&self, seats: &Seats, player: PlayerId) -> Title {
        let subtitle = text!(
            "ysc-subtitle-shouting",
            target = seats[self.turn.target].name()
        );
        Title {
            title: self.turn.word_for(seats, player).color(Color::Yellow),
            subtitle,
        }
    }

    /// The voters have the ballot's instead.
    pub(super) fn bar() -> Bar {
        Bar {
            text: text!("ysc-bar-judging"),
            color: BarColor::Yellow,
            timer: None,
        }
    }
}
