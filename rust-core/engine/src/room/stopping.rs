//! `stop`. Nobody who is playing against people ends their game alone, not even its host or an
//! admin.

use super::open_room::OpenRoom;
use super::{RoomEvent, Stop};
use crate::context::Context;
use crate::{PlayerId, Text, text};

impl OpenRoom {
    /// Whether `player` is a member of a game that has begun and is not over.
    pub(super) fn is_played_by(&self, player: PlayerId) -> bool {
        !self.is_recruiting() && !self.is_over && self.state.member(player).is_some()
    }

    /// Does what the game says that a player's `stop` means.
    pub(super) fn stop_by(&mut self, context: &mut Context, player: PlayerId) -> Result<(), Text> {
        match self.stop {
            Stop::Resignation => self.ask(context, RoomEvent::Resignation(player)),
            Stop::Ballot if self.state.members.len() > 1 => self.propose_stop(context, player),
            Stop::Ballot | Stop::AtOnce => {
                self.close(context, text!("room-stopped"));
                Ok(())
            }
        }
    }

    pub(super) fn propose_stop(
        &mut self,
        context: &mut Context,
        player: PlayerId,
    ) -> Result<(), Text> {
        if !self.state.ballots.is_on_stopping() {
            if !self.state.allows(context, player, "stop") {
                return Err(text!("room-stop-too-often"));
            }
            let news = text!("room-stop-question", player = self.state.name(player));
            self.state.announce_except(context, Some(player), news);
            self.state
                .put_stop_question(context, text!("room-stop-ballot"));
        }
        self.state.ballots.count_nod(context, player);
        Ok(())
    }
}
