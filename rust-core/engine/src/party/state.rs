//! One party, and the people in it.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::choosing::Choosing;
use super::{LIFETIME, PartyId};
use crate::context::Context;
use crate::rate_limit::{Rate, RateLimit};
use crate::room::Rooms;
use crate::{Bar, PlayerId, Sender, Text, Tick, Ticks, text};

/// For the news that one member can cause over and over, such as by joining and leaving.
const REPEATS: Rate = Rate {
    burst: 3,
    interval: Ticks::seconds(30),
};

pub(super) struct Party {
    pub(super) id: PartyId,
    /// What its buttons call it.
    pub(super) number: u32,
    /// In the order of joining. There is always one.
    pub(super) members: Vec<Member>,
    /// Those who left. They have their points again if they come back.
    pub(super) leavers: Vec<Member>,
    pub(super) kicked: Vec<PlayerId>,
    /// Each game that it has opened, oldest first.
    pub(super) games: Vec<PlayedGame>,
    /// How often each pair has shared a table of two since the server started.
    pub(super) meetings: BTreeMap<[PlayerId; 2], u32>,
    pub(super) changed_at: SystemTime,
    /// Whom the members know as their host.
    pub(super) known_host: PlayerId,
    /// Whether one of its games was going on when it last looked.
    pub(super) is_playing: bool,
    pub(super) interlude: Option<Interlude>,
    /// Those who have been invited.
    pub(super) invited: Vec<PlayerId>,
    repeats: RateLimit<PlayerId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) player: PlayerId,
    pub(super) name: String,
    pub(super) points: u32,
    /// How many of those points came since the scores were last announced.
    pub(super) new_points: u32,
    /// How often there was no seat for them.
    pub(super) times_left_over: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PlayedGame {
    pub(super) id: String,
    pub(super) choices: String,
}

/// What a party shows between two games.
pub(super) enum Interlude {
    Scores { bar: Bar, until: Tick },
    Choosing(Box<Choosing>),
}

impl Member {
    pub(super) fn new(player: PlayerId, name: &str) -> Self {
        Self {
            player,
            name: name.to_owned(),
            points: 0,
            new_points: 0,
            times_left_over: 0,
        }
    }
}

impl Party {
    pub(super) fn new(context: &Context, id: PartyId, number: u32, members: Vec<Member>) -> Self {
        let mut party = Self {
            id,
            number,
            known_host: members[0].player,
            members,
            leavers: Vec::new(),
            kicked: Vec::new(),
            games: Vec::new(),
            meetings: BTreeMap::new(),
            changed_at: context.date(),
            is_playing: false,
            interlude: None,
            invited: Vec::new(),
            repeats: RateLimit::default(),
        };
        party.known_host = party.host(context).player;
        party
    }

    pub(super) fn has(&self, player: PlayerId) -> bool {
        self.members.iter().any(|member| member.player == player)
    }

    pub(super) fn named(&self, name: &str) -> Option<&Member> {
        self.members
            .iter()
            .find(|member| member.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn online(&self, context: &Context) -> Vec<PlayerId> {
        let players = self.members.iter().map(|member| member.player);
        players
            .filter(|player| context.players.contains_key(player))
            .collect()
    }

    /// The members who are online and not idle.
    pub(super) fn active(&self, context: &Context) -> Vec<PlayerId> {
        let mut players = self.online(context);
        players.retain(|&player| !context.idleness.is_idle(player));
        players
    }

    /// The member of longest standing who is at their keyboard. So its founder has the party again
    /// on coming back, whoever was first after a restart.
    pub(super) fn host(&self, context: &Context) -> &Member {
        let unfitness = |member: &&Member| {
            let is_offline = !context.players.contains_key(&member.player);
            (is_offline, context.idleness.is_idle(member.player))
        };
        let host = self.members.iter().min_by_key(unfitness);
        host.expect("a party has a member")
    }

    pub(super) fn host_name(&self, context: &Context) -> Text {
        Text::name(&self.host(context).name)
    }

    /// # Errors
    /// The refusal for a sender who is neither the host nor an admin.
    pub(super) fn require_host(
        &self,
        context: &Context,
        sender: Sender,
        is_admin: bool,
    ) -> Result<(), Text> {
        if !is_admin && sender != self.host(context).player.into() {
            return Err(text!("party-host-only", host = self.host_name(context)));
        }
        Ok(())
    }

    pub(super) fn announce_new_host(&mut self, context: &mut Context) {
        let host = self.host(context).player;
        if host == self.known_host || !context.players.contains_key(&host) {
            return;
        }
        self.known_host = host;
        if self.repeats.allows(host, REPEATS, context.now) {
            let news = text!("party-new-host", player = self.host_name(context));
            self.announce_without(context, Some(host), news);
            context.tell(host, &text!("party-you-host").notice());
        }
    }

    pub(super) fn is_forgotten(&self, date: SystemTime) -> bool {
        !self.is_playing && date > self.changed_at + LIFETIME
    }

    pub(super) fn announce(&self, context: &mut Context, news: Text) {
        self.announce_without(context, None, news);
    }

    pub(super) fn announce_without(
        &self,
        context: &mut Context,
        subject: Option<PlayerId>,
        news: Text,
    ) {
        let news = news.notice();
        for member in self.members.iter().filter(|it| Some(it.player) != subject) {
            context.tell(member.player, &news);
        }
    }

    /// Tells the others what `player` did, unless they keep doing such things.
    pub(super) fn announce_about(&mut self, context: &mut Context, player: PlayerId, news: Text) {
        if self.repeats.allows(player, REPEATS, context.now) {
            self.announce_without(context, Some(player), news);
        }
    }

    pub(super) fn tick_interlude(&mut self, context: &mut Context, rooms: &mut Rooms) {
        match &self.interlude {
            Some(Interlude::Scores { until, .. }) if *until <= context.now => {
                self.interlude = None;
                context.changed = true;
            }
            Some(Interlude::Choosing(_)) => self.tick_choosing(context, rooms),
            Some(Interlude::Scores { .. }) | None => {}
        }
    }
}
