//! A room that a datapack starts and stops, for everyone at once.

use super::open_room::OpenRoom;
use super::state::{Member, RoomState};
use super::{GameInfo, Rooms};
use crate::context::Context;
use crate::{PlayerId, Text, text};

impl Rooms {
    /// Starts a game among all who may play and are not busy, unless one is going on. Whoever was
    /// waiting for that game in a room of their own is among them.
    ///
    /// # Errors
    /// The game is turned off, or nobody is free.
    pub(crate) fn start_for_all(
        &mut self,
        context: &mut Context,
        info: &'static GameInfo,
    ) -> Result<(), Text> {
        let game = self.game_on_offer(context, info)?;
        if self
            .living()
            .any(|room| room.is_of(info) && !room.is_recruiting() && !room.is_over)
        {
            return Ok(());
        }
        self.open
            .retain(|room| !(room.is_of(info) && room.is_recruiting()));
        let lobby_rules = game.lobby_rules("")?;
        let may_play = |&player: &PlayerId| context.may_play(player, info).is_ok();
        let willing: Vec<_> = context.online().into_iter().filter(may_play).collect();
        let seat = |player| {
            self.leave_if_idle(context, player)
                .and_then(|()| Member::enrol(context, info, player))
                .ok()
        };
        let members: Vec<_> = willing
            .into_iter()
            .filter_map(seat)
            .take(*lobby_rules.players.end())
            .collect();
        let host = members
            .first()
            .ok_or_else(|| text!("room-nobody-free", game = info.name()))?
            .player;

        self.last_number += 1;
        let mut room = OpenRoom::new(
            context,
            game,
            RoomState::new(self.last_number, info, host, members, "", lobby_rules),
        );
        room.start(context)?;
        self.open.push(room);
        Ok(())
    }

    /// Stops every room of a game.
    pub(crate) fn stop_for_all(&mut self, context: &mut Context, info: &GameInfo) {
        for room in self.open.iter_mut().filter(|room| room.is_of(info)) {
            room.close(context, text!("room-stopped"));
        }
    }
}
