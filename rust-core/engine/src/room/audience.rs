//! Spectators. They see what the game shows to someone who is not a member, and can do nothing to it.

use super::open_room::OpenRoom;
use super::party::Member;
use super::{Rooms, Verb};
use crate::stage::Stage;
use crate::{Color, PlayerId, Text, text};

impl OpenRoom {
    pub(super) fn seat_spectator(
        &mut self,
        stage: &mut Stage,
        player: PlayerId,
    ) -> Result<(), Text> {
        let spectator = Member::enrol(stage, self.party.about, player)?;
        let news = text!("room-watched", player = Text::name(&spectator.name));
        self.party.announce_act(stage, player, "watch", news);
        let leave = self.party.button(Verb::Leave, Color::Gray);
        stage.tell(
            player,
            &text!(
                "room-watching",
                game = self.party.terms.name.clone(),
                leave = leave
            )
            .notice(),
        );
        self.party.audience.push(spectator);
        self.look_again(stage);
        Ok(())
    }
}

impl Rooms {
    pub(super) fn is_watching(&self, player: PlayerId) -> bool {
        self.living().any(|room| {
            room.party
                .audience
                .iter()
                .any(|spectator| spectator.player == player)
        })
    }

    pub(super) fn stop_watching(&mut self, player: PlayerId) {
        self.open.iter_mut().for_each(|room| {
            room.party
                .audience
                .retain(|spectator| spectator.player != player)
        });
    }
}
