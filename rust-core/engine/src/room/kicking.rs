//! `kick`: a host or an admin removes someone from a room, and they stay out of it.

use super::open_room::OpenRoom;
use super::state::RoomState;
use super::{GameInfo, Rooms};
use crate::context::Context;
use crate::{PlayerId, Sender, Text, text};

impl RoomState {
    /// # Errors
    /// The refusal for a player who was kicked.
    pub(super) fn require_welcome(&self, player: PlayerId) -> Result<(), Text> {
        if self.kicked.contains(&player) {
            return Err(text!("room-kept-out"));
        }
        Ok(())
    }
}

impl OpenRoom {
    /// The caller tells those who should know.
    pub(super) fn kick(&mut self, context: &mut Context, by: Sender, player: PlayerId) {
        context.changed = true;
        self.state.kicked.push(player);
        self.state.audience.retain(|it| it.player != player);
        if self.state.member(player).is_none() {
            return;
        }
        if let Sender::Player(kicker) = by
            && self.is_played_by(kicker)
        {
            self.state.kickers.push(kicker);
        }
        self.show_out(context, player);
    }
}

impl Rooms {
    pub(super) fn kick(
        &mut self,
        context: &mut Context,
        info: &GameInfo,
        sender: Sender,
        is_admin: bool,
        name: &str,
    ) -> Result<(), Text> {
        let (room, player) = self.find_named(info, name)?;
        room.state.require_host(sender, is_admin)?;
        if sender == player.into() {
            return Err(text!("room-kick-yourself"));
        }
        let is_member = room.state.member(player).is_some();
        if is_member {
            let news = text!("room-kicked", player = room.state.name(player));
            room.state.announce_except(context, Some(player), news);
        }
        if !is_member || room.state.present().all(|member| sender != member.into()) {
            let done = text!("room-kicked", player = Text::name(name));
            context.tell(sender, &done.notice());
        }
        let game = room.state.info.name();
        context.post(player, text!("room-you-were-kicked", game = game).notice());
        room.kick(context, sender, player);
        Ok(())
    }

    /// The member or spectator of that name, and their room.
    pub(super) fn find_named(
        &mut self,
        info: &GameInfo,
        name: &str,
    ) -> Result<(&mut OpenRoom, PlayerId), Text> {
        if name.is_empty() {
            return Err(text!("room-name-needed"));
        }
        for room in self.open.iter_mut().filter(|room| room.is_of(info)) {
            if let Some(player) = room.state.named(name) {
                return Ok((room, player));
            }
        }
        Err(text!("room-none-with", name = name))
    }
}
