//! What a room does about members who are [idle](crate::idle).

use super::state::RoomState;
use super::{GameInfo, RoomEvent, Rooms};
use crate::context::Context;
use crate::{PlayerId, Sender, Text, text};

impl RoomState {
    pub(super) fn active(&self, context: &Context) -> Vec<PlayerId> {
        self.present()
            .filter(|&player| !context.idleness.is_idle(player))
            .collect()
    }
}

impl Rooms {
    pub(crate) fn idle(&mut self, context: &mut Context, player: PlayerId) {
        if let Some(room) = self.of(player) {
            let news = text!("room-idle", player = room.state.name(player));
            room.state.announce_about(context, player, "idle", news);
            room.state.update_voters(context);
            room.inform(context, RoomEvent::Idle(player));
        }
    }

    pub(crate) fn wake(&mut self, context: &mut Context, player: PlayerId) {
        if let Some(room) = self.of(player) {
            let news = text!("room-back", player = room.state.name(player));
            room.state.announce_about(context, player, "back", news);
            room.state.update_voters(context);
            room.inform(context, RoomEvent::Back(player));
        }
    }

    /// Whom `/GAME away NAME` means: with no name, the sender.
    ///
    /// # Errors
    /// Nobody of that name is playing, or the sender has no say over them.
    pub(crate) fn player_meant_by_away(
        &mut self,
        info: &GameInfo,
        sender: Sender,
        is_admin: bool,
        name: &str,
    ) -> Result<PlayerId, Text> {
        if let Sender::Player(player) = sender
            && name.is_empty()
        {
            let room = self.of(player).filter(|room| room.is_of(info));
            room.ok_or_else(|| text!("room-not-playing", game = info.name()))?;
            return Ok(player);
        }
        let (room, player) = self.find_named(info, name)?;
        if sender != player.into() {
            room.state.require_host(sender, is_admin)?;
        }
        if room.state.present().all(|present| present != player) {
            return Err(text!("room-not-at-play", name = name));
        }
        Ok(player)
    }
}
