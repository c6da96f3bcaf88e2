//! How many a party would seat, for the menu.

use super::Parties;
use crate::PlayerId;
use crate::context::Context;

impl Parties {
    /// How many of a player's party are at their keyboards, if that is more than one.
    pub(crate) fn head_count(&self, context: &Context, player: PlayerId) -> Option<usize> {
        let count = self.of(player)?.active(context).len();
        (count > 1).then_some(count)
    }
}
