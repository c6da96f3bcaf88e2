//! All open rooms, and the way from a player to theirs.

use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::invitations::Invitations;
use super::open_room::OpenRoom;
use super::saving::Saving;
use super::{Game, GameInfo, RoomEvent, View};
use crate::ballot::OpenBallot;
use crate::chat::RoomChat;
use crate::context::Context;
use crate::screens::StrokePart;
use crate::{Done, Gestured, Hearing, PlayerId, Record, RecordKey, ScreenClick, Text, text};

pub(crate) struct Rooms {
    pub(super) games: Vec<Arc<dyn Game>>,
    pub(super) open: Vec<OpenRoom>,
    pub(super) saving: Saving,
    pub(super) last_number: u32,
    pub(super) invitations: Invitations,
    /// The id and the choices of the game whose room each player was in when it closed.
    last_played: FxHashMap<PlayerId, (&'static str, String)>,
}

/// Built in most ticks of a busy server, so its hash is a cheap one.
pub(crate) type Places<'a> = FxHashMap<PlayerId, Place<'a>>;

/// How things stand for a member who is online, or for a spectator.
pub(crate) struct Place<'a> {
    pub(crate) room: u32,
    pub(crate) info: &'static GameInfo,
    pub(crate) view: &'a View,
    pub(crate) playing: bool,
    /// The room's ballot, if it asks them.
    pub(crate) vote: Option<&'a OpenBallot>,
}

/// The room that a player is a member of.
#[derive(Clone, Copy)]
pub(crate) struct Membership {
    pub(crate) info: &'static GameInfo,
    pub(crate) is_playing: bool,
}

impl Rooms {
    pub(crate) fn new(games: Vec<Arc<dyn Game>>) -> Self {
        Self {
            games,
            open: Vec::new(),
            saving: Saving::default(),
            last_number: 0,
            invitations: Invitations::default(),
            last_played: FxHashMap::default(),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub(super) fn living(&self) -> impl Iterator<Item = &OpenRoom> {
        self.open.iter().filter(|room| !room.state.closed)
    }

    pub(super) fn of(&mut self, player: PlayerId) -> Option<&mut OpenRoom> {
        self.open
            .iter_mut()
            .find(|room| !room.state.closed && room.state.member(player).is_some())
    }

    pub(super) fn holds(&self, player: PlayerId) -> bool {
        self.living()
            .any(|room| room.state.member(player).is_some())
    }

    /// What was chosen for the game that a player has just played, if it is this one.
    pub(super) fn last_choices(&mut self, player: PlayerId, info: &GameInfo) -> String {
        if let Some(room) = self.of(player).filter(|room| room.is_of(info)) {
            return room.state.choices.clone();
        }
        match self.last_played.get(&player) {
            Some((id, choices)) if *id == info.id => choices.clone(),
            _ => String::new(),
        }
    }

    pub(super) fn numbered(&mut self, number: u32) -> Option<&mut OpenRoom> {
        self.open
            .iter_mut()
            .find(|room| !room.state.closed && room.state.number == number)
    }

    pub(crate) fn tick(&mut self, context: &mut Context) {
        self.warn_of_unsaved_games(context);
        let is_saving = self.is_saving();
        for room in self.open.iter_mut().filter(|room| !room.state.closed) {
            if room.state.saved_as.is_some() && room.state.present().next().is_none() {
                room.suspend(context, is_saving);
            } else {
                room.tick(context);
            }
        }
        for mut room in self.open.extract_if(.., |room| room.state.closed) {
            room.state.remove_saved(context);
            room.state.tell_the_absent_it_is_over(context);
            for player in room.state.present() {
                let game = (room.state.info.id, room.state.choices.clone());
                self.last_played.insert(player, game);
            }
        }
        self.refund_invitations(context.now);
        self.retry_invitations(context);
    }

    /// Gives a player their place back, or invites them to the rooms that are recruiting.
    pub(crate) fn arrive(&mut self, context: &mut Context, player: PlayerId) {
        if let Some(room) = self.of(player) {
            return room.back(context, player);
        }
        self.load_rooms(context, player);
        self.invite_newcomer(context, player);
    }

    pub(crate) fn depart(&mut self, context: &mut Context, player: PlayerId) {
        self.last_played.remove(&player);
        self.stop_watching(player);
        let Some(room) = self.of(player) else { return };
        if room.is_over {
            return room.remove(context, player);
        }
        room.away(context, player);
    }

    /// Passes on a command of `game`'s, or with none a command that several games share.
    pub(crate) fn command(
        &mut self,
        context: &mut Context,
        game: Option<&GameInfo>,
        player: PlayerId,
        id: &'static str,
        arguments: &str,
    ) -> Result<(), Text> {
        let takes = |room: &&mut OpenRoom| match game {
            Some(info) => room.is_of(info),
            None => room
                .state
                .info
                .commands
                .iter()
                .any(|command| command.id == id),
        };
        let absent = || {
            game.map_or_else(
                || text!("room-no-use"),
                |game| text!("room-not-playing", game = game.name()),
            )
        };
        match self.of(player).filter(takes) {
            Some(room) => room.ask(
                context,
                RoomEvent::Command {
                    player,
                    id,
                    arguments,
                },
            ),
            None => crate::Stamp::check(arguments, None).and(Err(absent())),
        }
    }

    pub(crate) fn click(
        &mut self,
        context: &mut Context,
        click: ScreenClick<'_>,
    ) -> Result<(), Text> {
        match self.of(click.player) {
            Some(room) => room.ask(context, RoomEvent::Click(click)),
            None => Ok(()),
        }
    }

    pub(crate) fn stroke(&mut self, context: &mut Context, player: PlayerId, part: &StrokePart) {
        if let Some(room) = self.of(player) {
            let stroke = RoomEvent::Stroke {
                player,
                points: &part.points,
                is_finished: part.is_finished,
            };
            room.inform(context, stroke);
        }
    }

    pub(crate) fn screen_lost(&mut self, context: &mut Context, player: PlayerId) {
        if let Some(room) = self.of(player) {
            room.inform(context, RoomEvent::ScreenLost(player));
        }
    }

    pub(crate) fn loaded(
        &mut self,
        context: &mut Context,
        key: &RecordKey,
        record: Option<&Record>,
    ) {
        for room in &mut self.open {
            if let Some(index) = room.state.loading.iter().position(|awaited| awaited == key) {
                room.state.loading.remove(index);
                room.inform(context, RoomEvent::Loaded { key, record });
            }
        }
    }

    pub(crate) fn worked(&mut self, context: &mut Context, number: u32, done: &Done) {
        match (self.numbered(number), &done.product) {
            (Some(room), Some(product)) => {
                room.inform(context, RoomEvent::Worked(product.as_ref()))
            }
            _ => self.crash(context, number),
        }
    }

    /// Ends a room for which something panicked off the tick.
    pub(crate) fn crash(&mut self, context: &mut Context, number: u32) {
        if let Some(room) = self.numbered(number) {
            room.crash(context);
        }
    }

    /// Passes on a member's line that the host has hidden.
    pub(crate) fn chat(
        &mut self,
        context: &mut Context,
        player: PlayerId,
        line: &str,
    ) -> Result<(), Text> {
        self.of(player).map_or(Ok(()), |room| {
            room.ask(context, RoomEvent::Chat { player, line })
        })
    }

    pub(crate) fn ballot_of(&mut self, player: PlayerId) -> Option<&mut OpenBallot> {
        self.of(player)?.ballot_of(player)
    }

    pub(crate) fn gesture(&mut self, context: &mut Context, gestured: Gestured) {
        if let Some(room) = self.of(gestured.player) {
            room.inform(context, RoomEvent::Gesture(gestured));
        }
    }

    pub(crate) fn hearing(&mut self, context: &mut Context, player: PlayerId, hearing: Hearing) {
        if let Some(room) = self.of(player)
            && room
                .state
                .member(player)
                .is_some_and(|member| member.view.voice.deaf)
        {
            room.inform(context, RoomEvent::Hearing { player, hearing });
        }
    }

    pub(crate) fn close_all(&mut self, context: &mut Context) {
        let is_saving = self.is_saving();
        for mut room in self.open.drain(..) {
            if room.state.closed {
                room.state.remove_saved(context);
            } else {
                room.suspend(context, is_saving);
            }
        }
    }

    pub(crate) fn places(&self) -> Places<'_> {
        let places = self.living().flat_map(|room| {
            room.state.onlookers().map(move |member| {
                let vote = room.state.ballots.current();
                let place = Place {
                    room: room.state.number,
                    info: room.state.info,
                    view: &member.view,
                    playing: !room.is_recruiting() && room.state.member(member.player).is_some(),
                    vote: vote.filter(|vote| vote.ballot_box.asks(member.player)),
                };
                (member.player, place)
            })
        });
        let seats = self
            .open
            .iter()
            .map(|room| room.state.members.len() + room.state.audience.len())
            .sum();
        let mut all = Places::with_capacity_and_hasher(seats, FxBuildHasher);
        all.extend(places);
        all
    }

    pub(crate) fn membership(&self, player: PlayerId) -> Option<Membership> {
        let room = self
            .living()
            .find(|room| room.state.member(player).is_some())?;
        Some(Membership {
            info: room.state.info,
            is_playing: !room.is_recruiting(),
        })
    }

    /// The rooms that have a say over chat at present.
    pub(crate) fn chats(&self) -> Vec<RoomChat> {
        let mut chats = Vec::new();
        for room in self.living() {
            let members = &room.state.members;
            let deaf = members.iter().filter(|member| member.view.voice.deaf);
            let deaf: Vec<_> = deaf.map(|member| member.player).collect();
            if room.chat_rules.is_some() || !deaf.is_empty() {
                chats.push(RoomChat {
                    rules: room.chat_rules.clone(),
                    members: members.iter().map(|member| member.player).collect(),
                    deaf,
                    leavers: room.leavers.clone(),
                });
            }
        }
        chats
    }

    pub(super) fn game_with_id(&self, id: &str) -> Option<&Arc<dyn Game>> {
        self.games.iter().find(|game| game.info().id == id)
    }

    pub(crate) fn games(&self) -> &[Arc<dyn Game>] {
        &self.games
    }

    /// The games that have a room.
    pub(crate) fn games_in_play(&self) -> Vec<Arc<dyn Game>> {
        let has_room =
            |game: &&Arc<dyn Game>| self.living().any(|room| Arc::ptr_eq(&room.game, game));
        self.games.iter().filter(has_room).cloned().collect()
    }
}
