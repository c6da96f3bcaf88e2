//! All open rooms, and the way from a player to theirs.

use std::collections::HashMap;
use std::sync::Arc;

use super::open_room::OpenRoom;
use super::party::Presence;
use super::{About, ChatFilter, Game, Happening, View};
use crate::ballot::Vote;
use crate::stage::Stage;
use crate::{Gestured, Hearing, PlayerId, Text, text};

pub(crate) struct Rooms {
    pub(super) games: Vec<Arc<dyn Game>>,
    pub(super) open: Vec<OpenRoom>,
    pub(super) last_number: u32,
}

/// How things stand for a member who is online.
pub(crate) struct Place<'a> {
    pub(crate) about: &'static About,
    pub(crate) view: &'a View,
    pub(crate) playing: bool,
    /// The room's ballot, if it asks them.
    pub(crate) vote: Option<&'a Vote>,
}

impl Rooms {
    pub(crate) fn new(games: Vec<Arc<dyn Game>>) -> Self {
        Self { games, open: Vec::new(), last_number: 0 }
    }

    fn living(&self) -> impl Iterator<Item = &OpenRoom> {
        self.open.iter().filter(|room| !room.party.closed)
    }

    pub(super) fn of(&mut self, player: PlayerId) -> Option<&mut OpenRoom> {
        self.open.iter_mut().find(|room| !room.party.closed && room.party.member(player).is_some())
    }

    pub(crate) fn tick(&mut self, stage: &mut Stage) {
        for room in self.open.iter_mut().filter(|room| !room.party.closed) {
            room.tick(stage);
        }
        self.open.retain(|room| !room.party.closed);
    }

    /// Gives a player their place back, or invites them to the rooms that are recruiting.
    pub(crate) fn arrive(&mut self, stage: &mut Stage, player: PlayerId) {
        match self.of(player) {
            Some(room) => room.back(stage, player),
            None => self.living().filter(|room| room.is_recruiting()).for_each(|room| room.party.invite(stage, player)),
        }
    }

    pub(crate) fn depart(&mut self, stage: &mut Stage, player: PlayerId) {
        if let Some(room) = self.of(player) {
            room.away(stage, player);
        }
    }

    pub(crate) fn command(
        &mut self,
        stage: &mut Stage,
        about: &About,
        player: PlayerId,
        id: &'static str,
        arguments: &str,
    ) -> Result<(), Text> {
        match self.of(player).filter(|room| room.party.about.id == about.id) {
            Some(room) => room.ask(stage, Happening::Command { player, id, arguments }),
            None => crate::Stamp::check(arguments, None).and(Err(text!("room-not-playing", game = about.name()))),
        }
    }

    /// Finds a home for a line that the host has hidden.
    pub(crate) fn chat(&mut self, stage: &mut Stage, player: PlayerId, line: &str) -> Result<(), Text> {
        let claimant = self.games.iter().find(|game| game.claims(line)).map(|game| game.about());
        let left = self.living().filter(|room| room.leavers.contains(&player));
        let left: Vec<_> = left.filter_map(|room| room.chat_filter.clone()).collect();
        let room = self.of(player).filter(|room| claimant.is_none_or(|about| about.id == room.party.about.id));
        match (room, claimant) {
            (Some(room), Some(_)) => room.ask(stage, Happening::Chat { player, line }),
            (_, None) if left.iter().any(|hides| hides(player, line)) => Err(text!("chat-after-leaving")),
            (Some(room), None) if !room.is_recruiting() => room.ask(stage, Happening::Chat { player, line }),
            (_, Some(about)) => Err(text!("chat-not-playing", game = about.name())),
            // They left as the line was on its way, and the game goes on.
            (_, None) if !left.is_empty() => Err(text!("chat-after-leaving")),
            // The game ended as the line was on its way. It has no secrets now, so the line is not lost.
            (_, None) => {
                let name = stage.players.get(&player).map_or("", |player| &player.name);
                let line = Text::literal(format!("<{name}> {line}"));
                stage.online().into_iter().for_each(|reader| stage.tell(reader, &line));
                Ok(())
            }
        }
    }

    pub(crate) fn vote_of(&mut self, player: PlayerId) -> Option<&mut Vote> {
        self.of(player)?.vote_of(player)
    }

    pub(crate) fn gesture(&mut self, stage: &mut Stage, gestured: Gestured) {
        if let Some(room) = self.of(gestured.player) {
            room.inform(stage, Happening::Gesture(gestured));
        }
    }

    pub(crate) fn hearing(&mut self, stage: &mut Stage, player: PlayerId, hearing: Hearing) {
        if let Some(room) = self.of(player)
            && room.party.member(player).is_some_and(|member| member.view.deaf)
        {
            room.inform(stage, Happening::Hearing { player, hearing });
        }
    }

    pub(crate) fn close_all(&mut self, stage: &mut Stage) {
        for mut room in self.open.drain(..) {
            room.close(stage, text!("room-server-stopping"));
        }
    }

    pub(crate) fn places(&self) -> HashMap<PlayerId, Place<'_>> {
        let places = self.living().flat_map(|room| {
            let present = room.party.members.iter().filter(|member| member.presence == Presence::Here);
            present.map(move |member| {
                let vote = room.party.question.as_ref().map(|question| &question.vote);
                let place = Place {
                    about: room.party.about,
                    view: &member.view,
                    playing: !room.is_recruiting(),
                    vote: vote.filter(|vote| vote.ballot.asks(member.player)),
                };
                (member.player, place)
            })
        });
        places.collect()
    }

    /// Each room's filter, once for every player whose lines it is asked about.
    pub(crate) fn chat_filters(&self) -> Vec<(PlayerId, ChatFilter)> {
        let filters = self.living().flat_map(|room| {
            let speakers = room.party.present().chain(room.leavers.iter().copied());
            speakers.filter_map(|player| Some((player, room.chat_filter.clone()?)))
        });
        filters.collect()
    }

    /// The games that have a room.
    pub(crate) fn games_in_play(&self) -> Vec<Arc<dyn Game>> {
        let has_room = |game: &&Arc<dyn Game>| self.living().any(|room| Arc::ptr_eq(&room.game, game));
        self.games.iter().filter(has_room).cloned().collect()
    }
}
