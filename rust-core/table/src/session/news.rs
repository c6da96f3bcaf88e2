//! The table's own news. Chat lies over the screen, so news is shown on the panel, and goes to chat
//! only for those who follow the game there.

use madang_engine::{PlayerId, Room, Sound, Text, Tick, Ticks, text};

use super::TableSession;
use super::commands::{chat_command, move_command};
use crate::{Looks, Seat};

const NOTICE_LENGTH: Ticks = Ticks::seconds(6);

/// News on a panel.
pub(super) struct Notice {
    pub(super) text: Text,
    pub(super) until: Tick,
}

impl Notice {
    fn new(room: &Room<'_>, text: Text) -> Self {
        let until = room.now() + NOTICE_LENGTH;
        Self { text, until }
    }
}

impl<G: Looks> TableSession<G> {
    /// A seat's player, if they follow the game in chat: they have no screen, or have asked to.
    pub(super) fn chat_reader(&self, room: &Room<'_>, seat: Seat) -> Option<PlayerId> {
        let chair = &self.chairs[seat.0];
        let player = chair.player()?;
        let is_here = !chair.has_left && chair.absence.is_none();
        (is_here && (chair.wants_chat || !room.sees_screen(player))).then_some(player)
    }

    pub(super) fn notify(&mut self, room: &mut Room<'_>, seat: Seat, news: Text) {
        match self.chat_reader(room, seat) {
            Some(player) => room.tell(player, news),
            None => self.chairs[seat.0].notice = Some(Notice::new(room, news)),
        }
    }

    /// Tells the others `message` about `$player`, and that player the one whose id ends in `-you`.
    pub(super) fn notify_about(&mut self, room: &mut Room<'_>, seat: Seat, message: &'static str) {
        let news = text!(message, player = self.chairs[seat.0].name());
        for other in seat.others(self.chairs.len()) {
            self.notify(room, other, news.clone());
        }
        self.spectators_notice = Some(Notice::new(room, news));
        self.notify(room, seat, text!(format!("{message}-you")));
    }

    pub(super) fn notice(&self, viewer: Option<Seat>) -> Option<&Notice> {
        match viewer {
            Some(seat) => self.chairs[seat.0].notice.as_ref(),
            None => self.spectators_notice.as_ref(),
        }
    }

    pub(super) fn drop_old_notices(&mut self, now: Tick) {
        let notices = self.chairs.iter_mut().map(|chair| &mut chair.notice);
        for notice in notices.chain([&mut self.spectators_notice]) {
            notice.take_if(|notice| notice.until <= now);
        }
    }

    /// Says why a click does nothing, above the hotbar.
    pub(super) fn refuse_click(&self, room: &mut Room<'_>, seat: Seat, why: Text) {
        let player = self.chairs[seat.0].player().expect("only players click");
        match self.chat_reader(room, seat) {
            Some(_) => room.show(player, &why.refusal()),
            None => room.hint(player, &why.refusal()),
        }
        // Microphones carry sound, so a secret window has none of the table's.
        if !self.state.waiting.is_secret() {
            room.sound(player, Sound::No);
        }
    }

    /// Tells someone who has just sat down how to play. A panel lists the game and its players.
    pub(super) fn greet(&self, room: &mut Room<'_>, seat: Seat) {
        let Some(player) = self.player_of(seat) else {
            return;
        };
        let command = move_command().usage();
        if self.chat_reader(room, seat).is_none() {
            return room.hint(player, &text!("table-how-to-click", command = command));
        }
        let players = Text::join(self.names(), ", ");
        let begun = text!("table-begun", game = self.name.clone(), players = players);
        room.tell(
            player,
            begun.and(text!("table-how-to-type", command = command)),
        );
    }

    /// Gives someone who now follows the game in chat its last line, and their buttons.
    pub(super) fn catch_up(&mut self, room: &mut Room<'_>, seat: Seat) {
        let Some(player) = self.chat_reader(room, seat) else {
            return;
        };
        if self.ending.is_some() {
            return;
        }
        if let Some(event) = self.state.log_of(Some(seat)).back()
            && let Some(line) = G::present(event, &self.names()).line
        {
            room.tell(player, line);
        }
        self.chairs[seat.0].chat_buttons = None;
        self.offer_buttons(room, seat);
    }

    pub(super) fn toggle_chat(&mut self, room: &mut Room<'_>, seat: Seat) {
        let chair = &mut self.chairs[seat.0];
        let player = chair.player().expect("only players ask");
        chair.wants_chat = !chair.wants_chat;
        let message = if chair.wants_chat {
            "table-chat-on"
        } else {
            "table-chat-off"
        };
        let command = chat_command(G::INFO.label).usage();
        room.tell(player, text!(message, command = command));
        self.catch_up(room, seat);
        self.save_soon(room.now());
    }
}
