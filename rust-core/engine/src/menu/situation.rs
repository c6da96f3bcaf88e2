//! What the menu depends on besides its player's own orders.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::screen::MOST_HEADS;
use crate::context::Context;
use crate::party::Parties;
use crate::room::{Role, Rooms, Whereabouts};
use crate::{Game, GameInfo, Sender};

/// A player's choices for each game, by its id.
pub(super) type Chosen = BTreeMap<&'static str, String>;

pub(crate) struct Situation {
    /// The games that they may open.
    pub(super) games: Vec<Arc<dyn Game>>,
    pub(super) whereabouts: Option<Whereabouts>,
    /// How many are likely to play, if that can be told.
    pub(super) head_count: Option<usize>,
    pub(super) is_in_party: bool,
    pub(super) has_screen: bool,
}

/// Whether a game is listed for a reader: it is on offer, and they may play it.
pub(crate) fn is_shown(context: &Context, reader: Sender, game: &dyn Game) -> bool {
    let may_play = match reader {
        Sender::Player(player) => context.may_play(player, game.info()).is_ok(),
        Sender::Console => true,
    };
    may_play && context.offers(game).is_ok()
}

impl Situation {
    pub(crate) fn of(context: &Context, rooms: &Rooms, parties: &Parties, reader: Sender) -> Self {
        let mut games = rooms.games().to_vec();
        games.retain(|game| is_shown(context, reader, game.as_ref()));
        let Sender::Player(player) = reader else {
            return Self {
                games,
                whereabouts: None,
                head_count: None,
                is_in_party: false,
                has_screen: false,
            };
        };
        let party = parties.head_count(context, player);
        // Someone alone is only looking, and a crowd will not all play one game.
        let online = context.players.len();
        let friends = (2..=MOST_HEADS).contains(&online).then_some(online);
        Self {
            games,
            whereabouts: rooms.whereabouts(player),
            head_count: party.or(friends),
            is_in_party: party.is_some(),
            has_screen: context.abilities.screens,
        }
    }

    /// Whether so many can play a game together. A party is paired off for a game of two.
    pub(super) fn suits(&self, info: &GameInfo, head_count: usize) -> bool {
        let is_paired = self.is_in_party && *info.players.end() == 2 && head_count > 2;
        info.players.contains(&head_count) || is_paired
    }

    pub(super) fn game(&self, info: &GameInfo) -> Option<&Arc<dyn Game>> {
        self.games.iter().find(|game| game.info().id == info.id)
    }

    /// Their room, if it is recruiting for this game.
    pub(super) fn recruiting(&self, info: &GameInfo) -> Option<&Whereabouts> {
        let room = self.whereabouts.as_ref();
        room.filter(|room| room.is_recruiting() && room.label == info.label)
    }

    /// Their room's choices, or else their own.
    pub(super) fn choices<'a>(&'a self, info: &GameInfo, chosen: &'a Chosen) -> &'a str {
        match self.recruiting(info) {
            Some(room) => &room.choices,
            None => chosen.get(info.id).map_or("", String::as_str),
        }
    }

    /// The game of the room that they are the host of.
    pub(super) fn hosted_game(&self) -> Option<&'static GameInfo> {
        let mut games = self.games.iter().map(|game| game.info());
        games.find(|info| {
            self.recruiting(info)
                .is_some_and(|room| room.role == Role::Host)
        })
    }

    pub(super) fn looks_like(&self, other: &Self) -> bool {
        let id = |game: &Arc<dyn Game>| game.info().id;
        self.whereabouts == other.whereabouts
            && self.games.iter().map(id).eq(other.games.iter().map(id))
    }
}
