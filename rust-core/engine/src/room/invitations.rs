//! Invitations to a room that is recruiting.
//!
//! A player who ignores a host's invitations gets the next ones later, and so never gets those to
//! rooms that have closed by then. One who accepts gets the next at once, and an invitation to a
//! game that people then played is not held against its host.

use super::open_room::OpenRoom;
use super::{Rooms, Verb};
use crate::context::Context;
use crate::rate_limit::{Rate, RateLimit};
use crate::{PlayerId, Request, Text, Tick, Ticks, text};

const IGNORED: Rate = Rate {
    burst: 2,
    interval: Ticks::seconds(20),
};
/// More games than friends get through, and few enough that two cannot flood the rest together.
const GAMES: Rate = Rate {
    burst: 8,
    interval: Ticks::seconds(15),
};
/// For the owner's Discord channel, where nothing scrolls away: from one host, and from all.
const POSTS_OF_A_HOST: Rate = Rate {
    burst: 2,
    interval: Ticks::seconds(300),
};
const POSTS: Rate = Rate {
    burst: 4,
    interval: Ticks::seconds(60),
};
const RETRY: Ticks = Ticks::seconds(1);

#[derive(Default)]
pub(super) struct Invitations {
    /// By host and reader.
    sent: RateLimit<(PlayerId, PlayerId)>,
    /// The games that each host has begun.
    games: RateLimit<PlayerId>,
    posts_by_host: RateLimit<PlayerId>,
    posts: RateLimit<()>,
    next_retry: Tick,
}

impl Invitations {
    pub(super) fn accepted(&mut self, host: PlayerId, guest: PlayerId) {
        self.sent.reset(&(host, guest));
    }
}

impl Rooms {
    /// Invites those whom `self.open[index]` has yet to invite, as far as the limit allows.
    pub(super) fn send_invitations(&mut self, context: &mut Context, index: usize) {
        for reader in std::mem::take(&mut self.open[index].state.uninvited) {
            if !self.is_free(reader) {
                continue;
            }
            let state = &mut self.open[index].state;
            let key = (state.host, reader);
            if self.invitations.sent.allows(key, IGNORED, context.now) {
                state.invite(context, reader);
                state.invited.push(reader);
            } else {
                state.uninvited.push(reader);
            }
        }
    }

    /// Invites those who are on Discord to `self.open[index]`.
    pub(super) fn post_invitation(&mut self, context: &mut Context, index: usize) {
        let state = &self.open[index].state;
        let invitation = text!(
            "room-invitation-post",
            host = state.name(state.host),
            game = state.info.name(),
            join = Verb::Join.command(state.info).usage()
        );
        self.post_for(context, state.host, invitation);
    }

    /// Posts on Discord what a host has caused, as far as the limits allow.
    pub(crate) fn post_for(&mut self, context: &mut Context, host: PlayerId, post: Text) {
        let Invitations {
            posts_by_host,
            posts,
            ..
        } = &mut self.invitations;
        if posts_by_host.allows(host, POSTS_OF_A_HOST, context.now)
            && posts.allows((), POSTS, context.now)
        {
            context.requests.push(Request::Announce(post));
        }
    }

    /// Stops counting the invitations to games that have just begun among several people.
    pub(super) fn refund_invitations(&mut self, now: Tick) {
        for room in &mut self.open {
            if room.is_recruiting() || room.state.invited.is_empty() {
                continue;
            }
            let host = room.state.host;
            let invited = std::mem::take(&mut room.state.invited);
            if room.state.members.len() > 1 && self.invitations.games.allows(host, GAMES, now) {
                for reader in invited {
                    self.invitations.sent.refund(&(host, reader), IGNORED);
                }
            }
        }
    }

    pub(super) fn retry_invitations(&mut self, context: &mut Context) {
        if context.now < self.invitations.next_retry {
            return;
        }
        self.invitations.next_retry = context.now + RETRY;
        for index in 0..self.open.len() {
            if self.open[index].is_recruiting() {
                self.send_invitations(context, index);
            }
        }
    }

    /// Invites a player who has just come online to every room that is recruiting, or else to the
    /// newest game that they could still join.
    pub(super) fn invite_newcomer(&mut self, context: &mut Context, player: PlayerId) {
        if !self.living().any(OpenRoom::is_recruiting)
            && let Some(room) = self.living().filter(|it| it.invites_latecomer()).last()
        {
            room.state.invite(context, player);
        }
        for room in &mut self.open {
            if room.is_recruiting() && !room.state.closed {
                room.state.uninvited.retain(|&reader| reader != player);
                room.state.invite(context, player);
            }
        }
    }
}
