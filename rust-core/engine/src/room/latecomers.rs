//! Those who come when the game has begun. They play if it can take them, and otherwise watch.

use super::RoomEvent;
use super::open_room::OpenRoom;
use super::state::{Member, Presence};
use crate::context::Context;
use crate::{PlayerId, Text, text};

impl OpenRoom {
    pub(super) fn has_place_for_latecomer(&self) -> bool {
        self.takes_latecomers && !self.is_over && !self.state.is_full()
    }

    /// A party invites people itself, and someone who plays alone has asked for no company.
    pub(super) fn invites_latecomer(&self) -> bool {
        self.has_place_for_latecomer() && self.state.party.is_none() && self.state.members.len() > 1
    }

    pub(super) fn admit_latecomer(
        &mut self,
        context: &mut Context,
        player: PlayerId,
    ) -> Result<(), Text> {
        let refusal = if self.has_place_for_latecomer() {
            match self.deal_in(context, player) {
                Ok(()) => return Ok(()),
                Err(refusal) => refusal,
            }
        } else {
            text!("room-already-started")
        };
        if !self.game.has_audience() {
            return Err(refusal);
        }
        self.seat_spectator(context, player, Some(refusal))
    }

    fn deal_in(&mut self, context: &mut Context, player: PlayerId) -> Result<(), Text> {
        let member = Member::enrol(context, self.state.info, &self.state.lobby_rules, player)?;
        self.state.members.push(member);
        if let Err(refusal) = self.ask(context, RoomEvent::Joined(player)) {
            self.state.remove(context, player);
            self.ask_for_views(context);
            return Err(refusal);
        }
        self.leavers.retain(|&leaver| leaver != player);
        let news = text!("room-joined-late", player = self.state.name(player));
        self.state.announce_about(context, player, "join", news);
        let game = self.state.info.name();
        context.tell(player, &text!("room-you-joined-late", game = game).notice());
        self.state.set_presence(context, player, Presence::Here);
        Ok(())
    }
}
