//! Spectators. They see what the game shows to someone who is not a member, and can do nothing to
//! it.

use super::open_room::OpenRoom;
use super::state::Member;
use super::{Rooms, Verb};
use crate::context::Context;
use crate::{Color, PlayerId, Text, text};

impl OpenRoom {
    /// `why` is the reason that they do not play, if they wanted to.
    pub(super) fn seat_spectator(
        &mut self,
        context: &mut Context,
        player: PlayerId,
        why: Option<Text>,
    ) -> Result<(), Text> {
        self.state.require_welcome(player)?;
        let spectator = Member::spectator(context, self.state.info, player)?;
        let news = text!("room-watched", player = Text::name(&spectator.name));
        self.state.announce_about(context, player, "watch", news);
        let leave = self.state.button(Verb::Leave, Color::Gray);
        let watching = text!(
            "room-watching",
            game = self.state.info.name(),
            leave = leave
        );
        let line = Text::join(why.into_iter().chain([watching]), " ");
        context.tell(player, &line.notice());
        self.state.audience.push(spectator);
        self.ask_for_views(context);
        Ok(())
    }
}

impl Rooms {
    pub(super) fn is_watching(&self, player: PlayerId) -> bool {
        self.living().any(|room| {
            room.state
                .audience
                .iter()
                .any(|spectator| spectator.player == player)
        })
    }

    pub(super) fn stop_watching(&mut self, player: PlayerId) {
        for room in &mut self.open {
            room.state
                .audience
                .retain(|spectator| spectator.player != player);
        }
    }
}
