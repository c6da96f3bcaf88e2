//! The rooms that a party has opened.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::open_room::OpenRoom;
use super::state::{Member, RoomState};
use super::{Game, Rooms};
use crate::context::Context;
use crate::party::{PartyId, PartyResult};
use crate::{PlayerId, Sender, Standing, Text, text};

/// The party for which a game is being started.
pub(crate) struct ForParty<'a> {
    pub(crate) id: &'a PartyId,
    /// How many games it has opened before.
    pub(crate) game: usize,
    /// They are the host of the room that they sit in.
    pub(crate) host: PlayerId,
    pub(crate) kicked: &'a [PlayerId],
}

/// What a room is to the party that opened it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PartyLink {
    id: PartyId,
    /// See [`ForParty::game`].
    game: usize,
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
            game: party.game,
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

    /// Else a host whose own table has finished could leave the other tables with nothing.
    fn draw_if_one_of_several(&mut self, context: &mut Context) {
        if self
            .party
            .as_ref()
            .is_some_and(|it| it.points == Points::First)
        {
            let draw = self.members.iter().map(|member| Standing {
                player: member.player,
                name: member.name.clone(),
                place: 1,
                won: false,
            });
            self.report_to_party(context, &draw.collect::<Vec<_>>());
        }
    }

    pub(super) fn report_to_party(&mut self, context: &mut Context, standings: &[Standing]) {
        let Some(link) = &mut self.party else { return };
        match link.points {
            Points::Every => {}
            Points::First => link.points = Points::NoMore,
            Points::NoMore => return,
        }
        let mut finishers: Vec<_> = self.members.iter().map(|member| member.player).collect();
        // Among several, removing a troll costs a host nothing. Among few, it may decide the game.
        if finishers.len() < 3 {
            finishers.retain(|finisher| !self.kickers.contains(finisher));
        }
        context.party_results.push(PartyResult {
            party: link.id.clone(),
            standings: standings.to_vec(),
            finishers,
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

    /// Has a player's room vote on stopping, if they are playing one of the party's games.
    pub(crate) fn propose_party_stop(
        &mut self,
        context: &mut Context,
        party: &PartyId,
        player: PlayerId,
    ) -> Option<Result<(), Text>> {
        let room = self.of(player).filter(|room| room.is_played_for(party))?;
        Some(room.propose_stop(context, player))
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
            room.state.draw_if_one_of_several(context);
        }
    }

    /// Lets go of the rooms that came back from storage after the party had gone on to other games.
    pub(crate) fn release_old_rooms(&mut self, party: &PartyId, games: usize) {
        for room in &mut self.open {
            let is_old = |link: &mut PartyLink| link.id == *party && link.game + 1 < games;
            room.state.party.take_if(is_old);
        }
    }

    pub(crate) fn is_in_party_room(&self, party: &PartyId, player: PlayerId) -> bool {
        let mut rooms = self.open.iter().filter(|room| room.belongs_to(party));
        rooms.any(|room| room.state.member(player).is_some())
    }

    /// Whoever of that name plays or watches in one of the party's rooms.
    pub(crate) fn named_at_party(&self, party: &PartyId, name: &str) -> Option<PlayerId> {
        let mut rooms = self.open.iter().filter(|room| room.belongs_to(party));
        rooms.find_map(|room| room.state.named(name))
    }

    /// The games that all of these players may play, together or in pairs, as they are by default.
    pub(crate) fn games_that_fit(
        &self,
        context: &Context,
        players: &[PlayerId],
    ) -> Vec<Arc<dyn Game>> {
        let fits = |game: &&Arc<dyn Game>| {
            let info = game.info();
            let Ok(rules) = game.checked_lobby_rules("") else {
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
