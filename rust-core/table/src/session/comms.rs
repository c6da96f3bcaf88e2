//! Voice, chat and gestures, as the game's [`Comms`] has them.

use std::sync::Arc;

use madang_engine::{ChatRules, Gestured, PlayerId, Room, Text, text};

use super::TableSession;
use crate::{Chat, Comms, Input, Looks, Seat};

/// Where each line goes until the next step.
struct ChatRoutes {
    seated: Vec<(PlayerId, Route)>,
    /// The players whom nobody without a seat may reach.
    kept_from_others: Vec<PlayerId>,
}

enum Route {
    Taken,
    KeptFrom(Vec<PlayerId>),
}

impl ChatRoutes {
    fn route(&self, player: PlayerId) -> Option<&Route> {
        let (_, route) = self.seated.iter().find(|(seated, _)| *seated == player)?;
        Some(route)
    }
}

impl ChatRules for ChatRoutes {
    fn takes(&self, member: PlayerId, _line: &str) -> bool {
        matches!(self.route(member), Some(Route::Taken))
    }

    fn keeps_from(&self, speaker: PlayerId, _line: &str) -> Vec<PlayerId> {
        match self.route(speaker) {
            Some(Route::KeptFrom(players)) => players.clone(),
            Some(Route::Taken) => Vec::new(),
            None => self.kept_from_others.clone(),
        }
    }
}

impl<G: Looks> TableSession<G> {
    pub(super) fn comms(&self, viewer: Option<Seat>) -> Comms {
        match self.ending {
            Some(_) => Comms::default(),
            None => G::comms(&self.state.game.view(viewer)),
        }
    }

    pub(super) fn chat_routes(&self) -> Option<Arc<dyn ChatRules>> {
        let mut seated = Vec::new();
        let mut is_all_open = true;
        for seat in self.seats() {
            let chair = &self.chairs[seat.0];
            let Some(player) = chair.player() else {
                continue;
            };
            // Whoever has given up reads what onlookers read, so they speak as one too.
            if chair.has_withdrawn {
                continue;
            }
            let chat = self.comms(Some(seat)).chat;
            is_all_open &= chat == Chat::Open;
            let route = match chat {
                Chat::Open => Route::KeptFrom(Vec::new()),
                Chat::KeptFrom(seats) => Route::KeptFrom(self.players(&seats)),
                Chat::Among(_) | Chat::Input | Chat::Closed => Route::Taken,
            };
            seated.push((player, route));
        }
        let kept_from_others = match self.comms(None).chat {
            Chat::KeptFrom(seats) => self.players(&seats),
            _ if is_all_open => return None,
            _ => Vec::new(),
        };
        Some(Arc::new(ChatRoutes {
            seated,
            kept_from_others,
        }))
    }

    /// A line that left open chat. The game may have moved on since it did.
    pub(super) fn chat(&mut self, room: &mut Room<'_>, seat: Seat, line: &str) -> Result<(), Text> {
        let speaker = self.chairs[seat.0].player().expect("only players chat");
        match self.comms(Some(seat)).chat {
            Chat::Input => self.take_input(room, seat, Input::Chat(line), None),
            Chat::Among(seats) => {
                let mut readers = self.players(&seats);
                if !readers.contains(&speaker) {
                    readers.push(speaker);
                }
                let lines = readers.into_iter().map(|reader| (reader, line));
                room.relay(speaker, Some(text!("table-private-chat")), lines);
                Ok(())
            }
            Chat::Open | Chat::KeptFrom(_) | Chat::Closed => Err(text!("table-chat-closed")),
        }
    }

    pub(super) fn gesture(&mut self, room: &mut Room<'_>, gestured: Gestured) -> Result<(), Text> {
        match self.seat_of(gestured.player) {
            Some(seat) if self.comms(Some(seat)).reads_gestures => {
                self.take_input(room, seat, Input::Gesture(gestured.gesture), None)
            }
            _ => Ok(()),
        }
    }
}
