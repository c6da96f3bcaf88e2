//! What a room has to do with music.

use super::{Happening, Room, Rooms};
use crate::stage::Stage;
use crate::{AlbumNews, Pack, PackStatus, PlayerId, Request};

impl Room<'_> {
    /// Has the owner's songs made playable. News of that arrives as [`Happening::Album`].
    pub fn order_album(&mut self) {
        self.stage.requests.push(Request::Album {
            room: self.party.number,
        });
    }

    /// Whether a player's client has this pack loaded.
    pub fn has_pack(&self, player: PlayerId, pack: &Pack) -> bool {
        self.stage
            .players
            .get(&player)
            .is_some_and(|player| player.listener.has(pack))
    }
}

impl Rooms {
    pub(crate) fn album(&mut self, stage: &mut Stage, number: u32, news: &AlbumNews) {
        self.numbered(number)
            .into_iter()
            .for_each(|room| room.inform(stage, Happening::Album(news)));
    }

    pub(crate) fn pack(&mut self, stage: &mut Stage, player: PlayerId, status: PackStatus) {
        self.of(player)
            .into_iter()
            .for_each(|room| room.inform(stage, Happening::Pack { player, status }));
    }
}
