//! A room that a datapack starts and stops, for everyone at once.

use super::open_room::OpenRoom;
use super::party::{Member, Party};
use super::{About, Rooms};
use crate::stage::Stage;
use crate::{Permission, PlayerId, Text, text};

impl Rooms {
    /// Starts a game among all who may play and are not busy, unless one is going on. Whoever was waiting for that game
    /// in a room of their own is among them.
    ///
    /// # Errors
    /// The game is turned off, or nobody is free.
    pub(crate) fn summon(&mut self, stage: &mut Stage, about: &'static About) -> Result<(), Text> {
        let game = self.game_on_offer(stage, about)?;
        if self
            .living()
            .any(|room| room.is_of(about) && !room.is_recruiting() && !room.is_over)
        {
            return Ok(());
        }
        self.open
            .retain(|room| !(room.is_of(about) && room.is_recruiting()));
        let terms = game.terms("")?;
        let may_play =
            |player: &PlayerId| stage.players[player].permissions.allow(Permission::Play);
        let willing: Vec<_> = stage.online().into_iter().filter(may_play).collect();
        let seat = |player| {
            self.free(stage, player)
                .and_then(|()| Member::enrol(stage, about, player))
                .ok()
        };
        let members: Vec<_> = willing
            .into_iter()
            .filter_map(seat)
            .take(*terms.players.end())
            .collect();
        let host = members
            .first()
            .ok_or_else(|| text!("room-nobody-free", game = about.name()))?
            .player;

        self.last_number += 1;
        let mut room = OpenRoom::new(
            stage,
            game,
            Party::new(self.last_number, about, host, members, "", terms),
        );
        room.start(stage)?;
        self.open.push(room);
        Ok(())
    }

    /// Stops every room of a game.
    pub(crate) fn disband(&mut self, stage: &mut Stage, about: &About) {
        self.open
            .iter_mut()
            .filter(|room| room.is_of(about))
            .for_each(|room| room.close(stage, text!("room-stopped")));
    }
}
