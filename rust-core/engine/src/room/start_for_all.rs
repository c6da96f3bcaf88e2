//! The rooms that a datapack starts and stops, for everyone at once.

use rand::seq::SliceRandom;

use super::open_room::OpenRoom;
use super::state::Member;
use super::{GameInfo, Rooms};
use crate::context::Context;
use crate::{PlayerId, Text, text};

impl Rooms {
    /// Starts a game among all who may play and are not busy, in as many rooms as it takes, unless
    /// one is going on. Whoever was waiting for that game in a room of their own is among them.
    ///
    /// # Errors
    /// The game is turned off, or too few are free.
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
        let lobby_rules = game.checked_lobby_rules("")?;
        let is_lobby = |room: &OpenRoom| room.is_of(info) && room.is_recruiting();
        let is_waiting = |player| {
            self.living()
                .any(|room| is_lobby(room) && room.state.member(player).is_some())
        };
        let can_play = |&player: &PlayerId| {
            (self.require_free(player).is_ok() || is_waiting(player))
                && Member::enrol(context, info, &lobby_rules, player).is_ok()
        };
        let mut players: Vec<_> = context.online().into_iter().filter(can_play).collect();
        let least = *lobby_rules.players.start();
        if players.is_empty() {
            return Err(text!("room-nobody-free", game = info.name()));
        }
        if players.len() < least {
            return Err(text!(
                "room-too-few-free",
                game = info.name(),
                least = least
            ));
        }
        // So that it is not always the same two who meet, or the same one who is left over.
        players.shuffle(&mut context.rng);
        players.sort_by_key(|&player| context.idleness.is_idle(player));
        self.open.retain(|room| !is_lobby(room));
        self.seat_all(context, info, "", &players, None)?;
        Ok(())
    }

    /// Stops every room of a game.
    pub(crate) fn stop_for_all(&mut self, context: &mut Context, info: &GameInfo) {
        for room in self.open.iter_mut().filter(|room| room.is_of(info)) {
            room.close(context, text!("room-stopped"));
        }
    }
}
