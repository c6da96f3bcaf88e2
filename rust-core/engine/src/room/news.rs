//! What a room is told, and how much of that one player can cause by doing a thing over and over.

use super::state::{Presence, RoomState};
use crate::context::Context;
use crate::rate_limit::Rate;
use crate::{PlayerId, Text, Ticks, text};

/// For each kind of thing that a player does, such as joining or reconnecting.
const REPEATS: Rate = Rate {
    burst: 2,
    interval: Ticks::seconds(30),
};
/// For the spectators of someone who plays alone, and so needs nobody's consent to start again.
const SOLO_NEWS: Rate = Rate {
    burst: 6,
    interval: Ticks::seconds(5),
};

impl RoomState {
    /// Counts that `player` did `what`, and says whether that is still rare enough to tell others.
    pub(super) fn allows(
        &mut self,
        context: &Context,
        player: PlayerId,
        what: &'static str,
    ) -> bool {
        self.repeats.allows((player, what), REPEATS, context.now)
    }

    /// Gives the members and the spectators a line of news.
    pub(super) fn announce(&mut self, context: &mut Context, news: Text) {
        self.announce_except(context, None, news);
    }

    /// The same, without `subject`.
    pub(super) fn announce_except(
        &mut self,
        context: &mut Context,
        subject: Option<PlayerId>,
        news: Text,
    ) {
        let news = news.notice();
        for member in self.others(subject) {
            context.tell(member, &news);
        }
        if let [soloist] = &self.members[..]
            && !self.audience.is_empty()
        {
            let key = (soloist.player, "solo-news");
            if !self.repeats.allows(key, SOLO_NEWS, context.now) {
                return;
            }
        }
        for spectator in &self.audience {
            context.tell(spectator.player, &news);
        }
    }

    /// Tells the others that `player` did `what`, unless they keep doing it.
    pub(super) fn announce_about(
        &mut self,
        context: &mut Context,
        player: PlayerId,
        what: &'static str,
        news: Text,
    ) {
        if self.allows(context, player, what) {
            self.announce_except(context, Some(player), news);
        }
    }

    /// Leaves word for the members of a closed room who are offline.
    pub(super) fn tell_the_absent_it_is_over(&self, context: &mut Context) {
        for member in &self.members {
            if member.presence != Presence::Here {
                let news = text!("room-ended-meanwhile", game = self.info.name());
                context.post(member.player, news.notice());
            }
        }
    }

    /// Announces that `player` did `what`. If they keep doing it, they alone are told.
    pub(super) fn announce_act(
        &mut self,
        context: &mut Context,
        player: PlayerId,
        what: &'static str,
        news: Text,
    ) {
        if self.allows(context, player, what) {
            self.announce(context, news);
        } else if self.present().any(|member| member == player) {
            context.tell(player, &news.notice());
        }
    }
}
