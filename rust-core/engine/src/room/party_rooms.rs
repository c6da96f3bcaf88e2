//! The rooms that a party has opened.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::open_room::OpenRoom;
use super::state::{Member, RoomState};
use super::{Game, GameInfo, Rooms};
use crate::context::Context;
use crate::party::{PartyId, PartyResult};
use crate::{PlayerId, Sender, Standing, Text, text};

/// The party for which a game is being started.
pub(crate) struct ForParty<'a> {
    pub(crate) id: &'a PartyId,
    /// They are the host of the room that they sit in.
    pub(crate) host: PlayerId,
    pub(crate) kicked: &'a [PlayerId],
}

/// What a room is to the party that opened it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PartyLink {
    id: PartyId,
    points: Points,
}

/// Which of a room's games earn points.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Points {
    Every,
    /// It is one table of several, and a quick pair should not earn more than a slow one.
    First,
    NoMore,
}

impl RoomState {
    /// Makes this one of the `rooms` that a party opens together.
    pub(super) fn link_to_party(&mut self, party: &ForParty<'_>, rooms: usize) {
        self.party = Some(PartyLink {
            id: party.id.clone(),
            points: if rooms == 1 {
                Points::Every
            } else {
                Points::First
            },
        });
        self.kicked.extend(party.kicked);
        if self.member(party.host).is_some() {
            self.host = party.host;
        }
    }

    pub(super) fn report_to_party(&mut self, context: &mut Context, standings: &[Standing]) {
        let Some(link) = &mut self.party else { return };
        match link.points {
            Points::Every => {}
            Points::First => link.points = Points::NoMore,
            Points::NoMore => return,
        }
        context.party_results.push(PartyResult {
            party: link.id.clone(),
            standings: standings.to_vec(),
            finishers: self.members.iter().map(|member| member.player).collect(),
        });
    }
}

impl OpenRoom {
    fn belongs_to(&self, party: &PartyId) -> bool {
        !self.state.closed && self.state.party.as_ref().is_some_and(|it| it.id == *party)
    }

    fn is_played_for(&self, party: &PartyId) -> bool {
        self.belongs_to(party) && !self.is_over
    }
}

impl Rooms {
    pub(crate) fn is_party_at_play(&self, party: &PartyId) -> bool {
        self.open.iter().any(|room| room.is_played_for(party))
    }

    pub(crate) fn names_at_play(&self, party: &PartyId) -> Vec<Text> {
        let rooms = self.open.iter().filter(|room| room.is_played_for(party));
        let members = rooms.flat_map(|room| &room.state.members);
        members.map(|member| Text::name(&member.name)).collect()
    }

    /// The party's game that a player is playing.
    pub(crate) fn party_game_of(
        &mut self,
        party: &PartyId,
        player: PlayerId,
    ) -> Option<&'static GameInfo> {
        let room = self.of(player).filter(|room| room.is_played_for(party))?;
        Some(room.state.info)
    }

    /// Has a player who is in no room come late to one of the party's, if it has a game going on.
    pub(crate) fn bring_to_party(
        &mut self,
        context: &mut Context,
        party: &PartyId,
        player: PlayerId,
    ) -> Result<(), Text> {
        if self.holds(player) || self.is_watching(player) {
            return Ok(());
        }
        let rooms = self.open.iter_mut().filter(|it| it.is_played_for(party));
        let emptiest = |it: &&mut OpenRoom| (!it.has_place_for_latecomer(), it.state.members.len());
        match rooms.min_by_key(emptiest) {
            Some(room) => room.admit(context, player),
            None => Ok(()),
        }
    }

    pub(crate) fn kick_from_party(
        &mut self,
        context: &mut Context,
        party: &PartyId,
        by: Sender,
        player: PlayerId,
    ) {
        for room in self.open.iter_mut().filter(|room| room.belongs_to(party)) {
            room.kick(context, by, player);
        }
    }

    pub(crate) fn stop_party(&mut self, context: &mut Context, party: &PartyId) {
        for room in self.open.iter_mut().filter(|it| it.is_played_for(party)) {
            room.close(context, text!("room-stopped"));
        }
    }

    /// The games that all of these players may play, together or in pairs, as they are by default.
    pub(crate) fn games_that_fit(
        &self,
        context: &Context,
        players: &[PlayerId],
    ) -> Vec<Arc<dyn Game>> {
        let fits = |game: &&Arc<dyn Game>| {
            let info = game.info();
            let Ok(rules) = game.lobby_rules("") else {
                return false;
            };
            let most = *rules.players.end();
            let may_play =
                |&player: &PlayerId| Member::enrol(context, info, &rules, player).is_ok();
            players.len() >= rules.quorum
                && (players.len() <= most || most == 2)
                && self.game_on_offer(context, info).is_ok()
                && players.iter().all(may_play)
        };
        self.games.iter().filter(fits).cloned().collect()
    }
}
