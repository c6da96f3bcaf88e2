//! Parties: friends who stay together from game to game, and earn points through the evening.
//!
//! A party owns no room. It has [`Rooms`] seat its members, and hears of each result.

mod choosing;
mod commands;
mod games;
mod head_count;
mod membership;
mod pairing;
mod points;
mod saving;
mod state;

use std::collections::BTreeSet;
use std::mem::take;
use std::time::Duration;

pub(crate) use commands::PartyCommand;
use serde::{Deserialize, Serialize};
use state::{Interlude, Party};

use crate::ballot::OpenBallot;
use crate::context::Context;
use crate::rate_limit::RateLimit;
use crate::room::Rooms;
use crate::{Bar, Messages, PlayerId, Standing, Tick, Title, text};

pub(crate) const MESSAGES: Messages = Messages {
    ko: include_str!("lang/ko.ftl"),
    en: include_str!("lang/en.ftl"),
};

/// A party in which nothing has happened for this long was another evening's.
const LIFETIME: Duration = Duration::from_secs(12 * 60 * 60);

/// A party's name in storage.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PartyId(String);

/// How a game that a party opened has ended.
pub(crate) struct PartyResult {
    pub(crate) party: PartyId,
    pub(crate) standings: Vec<Standing>,
    /// Those who stayed to its end.
    pub(crate) finishers: Vec<PlayerId>,
}

#[derive(Default)]
pub(crate) struct Parties {
    open: Vec<Party>,
    podiums: Vec<Podium>,
    /// Every party since the start. A late answer from storage must not bring one back.
    known: BTreeSet<PartyId>,
    last_number: u32,
    /// By host.
    invitations: RateLimit<PlayerId>,
}

/// The title that those who were in a party see as it ends.
struct Podium {
    title: Title,
    viewers: Vec<PlayerId>,
    until: Tick,
}

impl Parties {
    pub(crate) fn tick(&mut self, context: &mut Context, rooms: &mut Rooms) {
        for result in take(&mut context.party_results) {
            if let Some(party) = self.open.iter_mut().find(|it| it.id == result.party) {
                party.award(context, &result);
            }
        }
        if context.changed {
            self.end_the_forgotten(context);
            for party in &mut self.open {
                party.announce_new_host(context);
                party.follow_games(context, rooms);
            }
        }
        for party in &mut self.open {
            party.tick_interlude(context, rooms);
        }
        let shown = self.podiums.len();
        self.podiums.retain(|podium| context.now < podium.until);
        context.changed |= self.podiums.len() < shown;
    }

    /// Whether time alone changes nothing.
    pub(crate) fn is_idle(&self) -> bool {
        self.podiums.is_empty() && self.open.iter().all(|party| party.interlude.is_none())
    }

    /// The ballot on the next game, if it asks this player.
    pub(crate) fn ballot_of(&self, player: PlayerId) -> Option<&OpenBallot> {
        match &self.of(player)?.interlude {
            Some(Interlude::Choosing(choosing)) if choosing.asks(player) => Some(&choosing.vote),
            _ => None,
        }
    }

    pub(crate) fn ballot_of_mut(&mut self, player: PlayerId) -> Option<&mut OpenBallot> {
        match &mut self.of_mut(player)?.interlude {
            Some(Interlude::Choosing(choosing)) if choosing.asks(player) => {
                Some(&mut choosing.vote)
            }
            _ => None,
        }
    }

    pub(crate) fn title(&self, player: PlayerId) -> Option<&Title> {
        if let Some(party) = self.of(player) {
            return match &party.interlude {
                Some(Interlude::Choosing(it)) if it.asks(player) => Some(&it.title),
                _ => None,
            };
        }
        let podium = self.podiums.iter().find(|it| it.viewers.contains(&player));
        podium.map(|podium| &podium.title)
    }

    pub(crate) fn bar(&self, player: PlayerId) -> Option<&Bar> {
        match &self.of(player)?.interlude {
            Some(Interlude::Scores { bar, .. }) => Some(bar),
            _ => None,
        }
    }

    /// Takes every bar and title down. The parties themselves are stored.
    pub(crate) fn close_all(&mut self, context: &mut Context, rooms: &mut Rooms) {
        for party in &mut self.open {
            party.interlude = None;
            party.is_playing = false;
        }
        // The games that the stop has cut short may have had results.
        self.tick(context, rooms);
        self.open.clear();
        self.podiums.clear();
    }

    fn end_the_forgotten(&mut self, context: &mut Context) {
        let date = context.date();
        for mut party in self.open.extract_if(.., |party| party.is_forgotten(date)) {
            party.announce(context, text!("party-forgotten"));
            party.remove_saved(context);
        }
    }

    fn of(&self, player: PlayerId) -> Option<&Party> {
        self.open.iter().find(|party| party.has(player))
    }

    fn of_mut(&mut self, player: PlayerId) -> Option<&mut Party> {
        self.open.iter_mut().find(|party| party.has(player))
    }
}
