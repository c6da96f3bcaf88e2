//! What a room has to do with music.

use super::{Room, RoomEvent, Rooms};
use crate::context::Context;
use crate::{AlbumNews, Pack, PackStatus, PlayerId, Request};

impl Room<'_> {
    /// Has the owner's songs made playable. News of that arrives as [`RoomEvent::Album`].
    pub fn order_album(&mut self) {
        self.context.requests.push(Request::Album {
            room: self.state.number,
        });
    }

    /// Whether a player's client has this pack loaded.
    pub fn has_pack(&self, player: PlayerId, pack: &Pack) -> bool {
        self.context
            .players
            .get(&player)
            .is_some_and(|player| player.listener.has(pack))
    }
}

impl Rooms {
    pub(crate) fn album(&mut self, context: &mut Context, number: u32, news: &AlbumNews) {
        if let Some(room) = self.numbered(number) {
            room.inform(context, RoomEvent::Album(news));
        }
    }

    pub(crate) fn pack(&mut self, context: &mut Context, player: PlayerId, status: PackStatus) {
        if let Some(room) = self.of(player) {
            room.inform(context, RoomEvent::Pack { player, status });
        }
    }
}
