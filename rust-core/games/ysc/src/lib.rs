//! The Yang Se-chan game (양세찬 게임): the others choose your word while you cannot hear, and you find
//! it by asking.
//!
//! One player at a time is the *target*. First each has a word chosen for them ([`choosing`]); then
//! they take turns at asking ([`turn`]), and the others vote on each answer that is shouted
//! ([`judging`]), until nobody is left guessing ([`ending`]). [`secrecy`] keeps a word from its
//! owner.

#![forbid(unsafe_code)]

mod choosing;
mod ending;
mod judging;
mod phase;
mod proposal;
mod seats;
mod secrecy;
mod settings;
mod turn;
mod word;

use std::sync::Arc;

use madang_engine::{
    ChatRules, Color, Command, Game, GameInfo, Messages, Name, Play, PlayerId, Room, RoomEvent,
    Stamp, Text, Tick, View, Voice, text,
};

use self::phase::Phase;
use self::seats::{Fate, Seats};

const LABEL: Name = Name::new("ysc", "양세찬게임");
const GIVE_UP: Command = Command::new("ysc-giveup", LABEL).verb("giveup", "포기");
const GUESS: Command = Command::new("ysc-guess", Name::new("guess", "정답"));
const PASS: Command = Command::new("ysc-pass", Name::new("pass", "넘기기"));

static INFO: GameInfo = GameInfo {
    id: "ysc",
    label: LABEL,
    players: 2..=32,
    deafens: true,
    objective: Some("madang.ysc"),
    commands: &[GUESS, PASS, GIVE_UP],
    settings: &settings::ALL,
    messages: Messages {
        ko: include_str!("../lang/ko.ftl"),
        en: include_str!("../lang/en.ftl"),
    },
};

/// The game, for the registry.
pub fn game() -> Arc<dyn Game> {
    Arc::new(YangSeChan)
}

struct YangSeChan;

impl Game for YangSeChan {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn start(&self, room: &mut Room<'_>) -> Box<dyn Play> {
        room.announce(text!("ysc-intro"));
        let mut seats = Seats::new(room);
        let phase = Phase::next(room, &mut seats);
        Box::new(Match { seats, phase })
    }

    fn claims(&self, line: &str) -> bool {
        proposal::read(line).is_some()
    }
}

/// One game, from the first word to the ranking.
struct Match {
    seats: Seats,
    phase: Phase,
}

impl Play for Match {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        match event {
            RoomEvent::Chat { player, line } => match (proposal::read(line), &mut self.phase) {
                (Some(text), Phase::Choosing(choosing)) => choosing.propose(room, player, &text)?,
                (Some(_), _) => return Err(text!("ysc-no-proposals-now")),
                (None, phase) => secrecy::relay(room, &self.seats, phase.deafened(), player, line),
            },
            RoomEvent::Command { player, id, .. } if id == GIVE_UP.id => {
                if !self.seats[player].is_guessing() {
                    return Err(text!("ysc-not-guessing"));
                }
                self.seats.retire(room, player, Fate::GaveUp);
                self.continue_without(room, player);
            }
            RoomEvent::Command {
                player, arguments, ..
            } if !self.phase.is_turn_of(player) => {
                Stamp::check(arguments, None)?;
                return Err(self.phase.why_not_turn_of(player));
            }
            RoomEvent::Left(player) => {
                self.seats.leave(room, player);
                self.continue_without(room, player);
            }
            RoomEvent::Away(player) => {
                if self.phase.deafened() == Some(player) {
                    self.seats.send_to_the_back(player);
                }
                self.continue_without(room, player);
            }
            RoomEvent::Back(player) => {
                self.phase.brief(room, player);
                if self.phase.target().is_none() {
                    self.phase = Phase::resume(room, &mut self.seats, player);
                }
            }
            RoomEvent::Closing => ending::cut_short(room, &self.seats),
            _ => {
                if let Some(next) = self.phase.step(room, &mut self.seats, event)? {
                    self.phase = next;
                }
            }
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        self.phase.deadline()
    }

    fn view(&self, player: PlayerId) -> View {
        let score = match self.seats[player].fate {
            Some(Fate::Succeeded) => 3,
            _ if self.phase.target() == Some(player) => 2,
            _ => 1,
        };
        View {
            score,
            voice: Voice {
                deaf: self.phase.deafened() == Some(player),
                mute: false,
            },
            ..self.phase.view(&self.seats, player)
        }
    }

    fn chat_rules(&self) -> Option<Arc<dyn ChatRules>> {
        Some(secrecy::filter(
            &self.seats,
            self.phase.deafened().is_some(),
        ))
    }
}

impl Match {
    /// Moves on if the game was waiting, or if it was about the player who is `gone`.
    fn continue_without(&mut self, room: &mut Room<'_>, gone: PlayerId) {
        let target = self.phase.target();
        if target.is_none() || target == Some(gone) {
            room.cancel_ballot();
            if let Some(target) = self.phase.deafened() {
                let warning = text!("ysc-talk-cancelled", target = self.seats[target].name());
                room.announce_without(target, warning.color(Color::Yellow));
            }
            self.phase = Phase::next(room, &mut self.seats);
        }
    }
}
