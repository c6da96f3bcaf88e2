//! What a room has to do with music.

use std::any::Any;

use super::{Room, RoomEvent, Rooms};
use crate::context::Context;
use crate::{Media, MediaJob, Pack, PackStatus, PlayerId, Request};

impl Room<'_> {
    /// Has `work` done off the tick, on the game's [folder](crate::Game::media_library). Each thing
    /// that it reports arrives as [`RoomEvent::Worked`].
    pub fn work_with_media<T: Any + Send>(
        &mut self,
        work: impl FnOnce(&dyn Media, &mut dyn FnMut(T)) + Send + 'static,
    ) {
        let job = MediaJob::new(self.state.info.id, self.state.number, work);
        self.context.requests.push(Request::WorkWithMedia(job));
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
    pub(crate) fn pack(&mut self, context: &mut Context, player: PlayerId, status: PackStatus) {
        if let Some(room) = self.of(player) {
            room.inform(context, RoomEvent::Pack { player, status });
        }
    }
}
