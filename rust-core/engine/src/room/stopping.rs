//! `stop`. Nobody who is playing against people ends their game alone, not even its host or an admin.

use super::open_room::OpenRoom;
use super::{Happening, Stop};
use crate::stage::Stage;
use crate::{PlayerId, Text, text};

impl OpenRoom {
    /// Whether `player` is a member of a game that has begun and is not over.
    pub(super) fn is_played_by(&self, player: PlayerId) -> bool {
        !self.is_recruiting() && !self.is_over && self.party.member(player).is_some()
    }

    /// Does what the game says that a player's `stop` means.
    pub(super) fn stop_by(&mut self, stage: &mut Stage, player: PlayerId) -> Result<(), Text> {
        match self.stop {
            Stop::Resignation => self.ask(stage, Happening::Resignation(player)),
            Stop::Ballot if self.party.members.len() > 1 => self.propose_stop(stage, player),
            Stop::Ballot | Stop::AtOnce => {
                self.close(stage, text!("room-stopped"));
                Ok(())
            }
        }
    }

    fn propose_stop(&mut self, stage: &mut Stage, player: PlayerId) -> Result<(), Text> {
        if !self.party.ballots.is_on_stopping() {
            if !self.party.allows(stage, player, "stop") {
                return Err(text!("room-stop-too-often"));
            }
            let question = text!("room-stop-question", player = self.party.name(player));
            self.party.put_stop_question(stage, question);
        }
        self.party.ballots.count_nod(stage, player);
        Ok(())
    }
}
