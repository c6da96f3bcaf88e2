//! One game, from the first word to the ranking, and the people who come and go during it.

use std::sync::Arc;

use madang_engine::{
    ChatRules, Color, Play, PlayerId, Room, RoomEvent, Stamp, Text, Tick, View, Voice, text,
};

use super::choices::Choices;
use super::lists::Deck;
use super::phase::Phase;
use super::seats::{Fate, Seat, Seats};
use super::{GIVE_UP, SUGGEST, WORDS, dealing, ending, proposal, secrecy};

pub(super) struct Match {
    seats: Seats,
    phase: Phase,
}

impl Play for Match {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        match event {
            RoomEvent::Chat { player, line } => match proposal::read(line) {
                Some(word) => self.propose(room, player, word)?,
                None => secrecy::relay(room, &self.seats, self.phase.deafened(), player, line),
            },
            RoomEvent::Command {
                player,
                id,
                arguments,
            } if id == SUGGEST.id => self.propose(room, player, proposal::unquoted(arguments))?,
            RoomEvent::Command { player, id, .. } if id == WORDS.id => {
                if self.seats[player].is_waiting {
                    return Err(text!("ysc-words-later"));
                }
                room.tell(player, dealing::list_for(&self.seats, player));
            }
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
            RoomEvent::Joined(player) => self.admit(room, player)?,
            RoomEvent::Left(player) => {
                self.seats.leave(room, player);
                self.continue_without(room, player);
            }
            RoomEvent::Away(player) | RoomEvent::Idle(player) => {
                if self.phase.deafened() == Some(player) {
                    self.seats.send_to_the_back(player);
                }
                self.continue_without(room, player);
            }
            RoomEvent::Back(player) => self.welcome(room, player),
            RoomEvent::Closing => {
                if let Phase::Choosing(choosing) = &self.phase {
                    choosing.break_off(room);
                }
                ending::cut_short(room, &self.seats);
            }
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
        let view = self.phase.view(&self.seats, player);
        let Some(seat) = self.seats.get(player).filter(|seat| !seat.has_left) else {
            // All that a spectator's title could say is `???`.
            return View {
                title: None,
                ..view
            };
        };
        let score = match seat.fate {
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
            ..view
        }
    }

    fn chat_rules(&self) -> Option<Arc<dyn ChatRules>> {
        Some(secrecy::filter(
            &self.seats,
            self.phase.deafened().is_some(),
        ))
    }

    /// Until the race has a winner. After that a new word would only drag the game out.
    fn takes_latecomers(&self) -> bool {
        !self.seats.iter().any(Seat::has_succeeded)
    }
}

impl Match {
    pub(super) fn begin(room: &mut Room<'_>, choices: &Choices) -> Self {
        room.announce(text!("ysc-intro"));
        let deck = Deck::open(room, &choices.subject);
        let mut seats = Seats::new(room, deck, choices.is_quick);
        let phase = Phase::next(room, &mut seats);
        Self { seats, phase }
    }

    fn propose(&mut self, room: &mut Room<'_>, player: PlayerId, word: &str) -> Result<(), Text> {
        match &mut self.phase {
            Phase::Choosing(choosing) => choosing.propose(room, &self.seats, player, word),
            _ => Err(text!("ysc-no-proposals-now")),
        }
    }

    fn admit(&mut self, room: &mut Room<'_>, player: PlayerId) -> Result<(), Text> {
        // Each return costs the others the choosing of a word.
        if !room.allows(player, "deal") {
            return Err(text!("ysc-rejoined-too-often"));
        }
        self.seats.admit(room, player);
        self.seats[player].is_waiting = matches!(self.phase, Phase::Turn(_));
        self.welcome(room, player);
        Ok(())
    }

    /// Tells a player what to do, and goes on if the game was waiting for somebody.
    fn welcome(&mut self, room: &mut Room<'_>, player: PlayerId) {
        self.phase.brief(room, player);
        if self.phase.target().is_none() {
            self.phase = Phase::resume(room, &mut self.seats, player);
        }
    }

    /// Moves on if the game was waiting, or if it was about the player who is `gone`.
    fn continue_without(&mut self, room: &mut Room<'_>, gone: PlayerId) {
        if self.phase.target().is_some_and(|target| target != gone) {
            return;
        }
        room.cancel_ballot();
        if let Phase::Choosing(choosing) = &self.phase {
            let warning = text!("ysc-talk-cancelled", target = self.seats[gone].name());
            room.announce_without(gone, warning.color(Color::Yellow));
            choosing.break_off(room);
        }
        self.phase = Phase::next(room, &mut self.seats);
    }
}
