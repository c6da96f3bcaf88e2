//! Rooms that outlast the server. A game that saves itself is put away when the server stops or its
//! last player disconnects, and is loaded again when one of them comes back.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};

use super::open_room::OpenRoom;
use super::party_rooms::PartyLink;
use super::state::{Member, Presence, RoomState};
use super::{LobbyRules, Rooms};
use crate::access::turned_off;
use crate::config::DISABLED_GAMES;
use crate::context::Context;
use crate::{Color, PlayerId, Record, Request, View, text};

const VERSION: u32 = 1;

/// A room as it is stored.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedRoom {
    game: String,
    choices: String,
    members: Vec<(PlayerId, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kicked: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kickers: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    party: Option<PartyLink>,
    /// The game's own record.
    version: u32,
    data: String,
}

/// A room's record that has yet to be written out, which takes too long for the tick.
pub struct LazyRecord {
    /// All but its `data`.
    room: SavedRoom,
    write: Box<dyn FnOnce() -> String + Send>,
}

impl LazyRecord {
    /// Writes it out, unless the game's code panics.
    pub fn evaluate(self) -> Option<Record> {
        let data = catch_unwind(AssertUnwindSafe(self.write)).ok()?;
        let room = SavedRoom { data, ..self.room };
        Some(Record {
            version: VERSION,
            data: serde_json::to_string(&room).expect("a saved room is plain data"),
        })
    }
}

/// Shows nothing of the game, which may hold hidden hands.
impl fmt::Debug for LazyRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("LazyRecord")
    }
}

/// Nothing can tell what two of them will write, so each equals only itself.
impl PartialEq for LazyRecord {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// What the rooms know of storage.
#[derive(Default)]
pub(super) struct Saving {
    /// The players whose saved rooms are being loaded, each with the ticket of the answer that
    /// counts.
    awaited: BTreeMap<PlayerId, u64>,
    last_ticket: u64,
    /// While saving fails: the numbers of the rooms that have been told.
    warned: Option<BTreeSet<u32>>,
}

impl SavedRoom {
    pub(crate) fn new(game: &str, members: Vec<(PlayerId, String)>, version: u32) -> Self {
        Self {
            game: game.to_owned(),
            choices: String::new(),
            members,
            kicked: Vec::new(),
            kickers: Vec::new(),
            party: None,
            version,
            data: String::new(),
        }
    }

    /// The request that stores it under `name`, with whatever `write` gives as its data.
    pub(crate) fn request(
        self,
        name: &str,
        write: impl FnOnce() -> String + Send + 'static,
    ) -> Request {
        Request::SaveRoom {
            name: name.to_owned(),
            members: self.players().collect(),
            record: LazyRecord {
                room: self,
                write: Box::new(write),
            },
        }
    }

    /// Its data, if that is of this game and version.
    pub(crate) fn data_of(self, game: &str, version: u32) -> Option<String> {
        (self.game == game && self.version == version).then_some(self.data)
    }

    pub(crate) fn read(record: &Record) -> Option<Self> {
        if record.version != VERSION {
            return None;
        }
        serde_json::from_str(&record.data).ok()
    }

    fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.members.iter().map(|&(player, _)| player)
    }
}

/// Who is in a saved room, if this version can read it.
pub fn members_of_saved_room(record: &Record) -> Option<Vec<PlayerId>> {
    Some(SavedRoom::read(record)?.players().collect())
}

impl RoomState {
    /// Stores the room, with whatever `write` gives as its game.
    pub(super) fn save(
        &mut self,
        context: &mut Context,
        version: u32,
        write: impl FnOnce() -> String + Send + 'static,
    ) {
        let name = self.saved_as.get_or_insert_with(|| context.new_name());
        let members = self.members.iter().map(|it| (it.player, it.name.clone()));
        let room = SavedRoom {
            choices: self.choices.clone(),
            kicked: self.kicked.clone(),
            kickers: self.kickers.clone(),
            party: self.party.clone(),
            ..SavedRoom::new(self.info.id, members.collect(), version)
        };
        context.requests.push(room.request(name, write));
    }

    pub(super) fn remove_saved(&mut self, context: &mut Context) {
        if let Some(name) = self.saved_as.take() {
            context.requests.push(Request::RemoveRoom { name });
        }
    }
}

impl Rooms {
    /// Asks storage whether a game is waiting for `player`.
    pub(super) fn load_rooms(&mut self, context: &mut Context, player: PlayerId) {
        self.saving.last_ticket += 1;
        let ticket = self.saving.last_ticket;
        self.saving.awaited.insert(player, ticket);
        context.requests.push(Request::LoadRooms { player, ticket });
    }

    /// Reopens the first of a player's saved rooms whose members have begun nothing else. One that
    /// cannot be opened stays stored as it is.
    pub(crate) fn rooms_loaded(
        &mut self,
        context: &mut Context,
        player: PlayerId,
        ticket: u64,
        records: Vec<(String, Record)>,
    ) {
        if self.saving.awaited.get(&player) != Some(&ticket) {
            return;
        }
        self.saving.awaited.remove(&player);
        if !context.players.contains_key(&player) {
            return;
        }
        for (name, record) in records {
            let saved = SavedRoom::read(&record);
            if let Some(saved) = &saved
                && (saved.players().any(|member| self.holds(member))
                    || !saved.players().any(|member| member == player)
                    || self.is_withheld(context, player, &saved.game))
            {
                continue;
            }
            let Some(room) = saved.and_then(|saved| self.reopen(context, player, &name, saved))
            else {
                context.tell(player, &text!("room-unreadable").refusal());
                context
                    .requests
                    .push(Request::ReportUnreadableRoom { name });
                continue;
            };
            // An answer that is on its way to another member may show the room as it no longer is.
            for member in &room.state.members {
                self.saving.awaited.remove(&member.player);
                self.stop_watching(member.player);
            }
            self.open.push(room);
            return;
        }
    }

    /// Whether the game with this id is one that `player` cannot play at present.
    fn is_withheld(&self, context: &Context, player: PlayerId, id: &str) -> bool {
        let game = self.game_with_id(id);
        game.is_some_and(|game| {
            context.offers(game.as_ref()).is_err() || context.may_play(player, game.info()).is_err()
        })
    }

    /// Ends the rooms of the games that the owner has disabled. What is saved stays saved.
    pub(crate) fn put_away_disabled(&mut self, context: &mut Context) {
        let is_saving = self.is_saving();
        for room in self.open.iter_mut().filter(|room| !room.state.closed) {
            if !context.config.settings.disables(room.state.info) {
                continue;
            }
            let reason = turned_off(room.state.info, &DISABLED_GAMES);
            if room.state.saved_as.is_some() {
                room.state.announce(context, reason);
                room.suspend(context, is_saving);
            } else {
                room.close(context, reason);
            }
        }
    }

    /// Whether what games save reaches a disk.
    pub(super) fn is_saving(&self) -> bool {
        self.saving.warned.is_none()
    }

    pub(crate) fn set_saving(&mut self, context: &mut Context, is_saving: bool) {
        if !is_saving {
            self.saving.warned.get_or_insert_default();
            return;
        }
        let warned = self.saving.warned.take().unwrap_or_default();
        for room in &mut self.open {
            if warned.contains(&room.state.number) {
                room.state.announce(context, text!("room-saving-again"));
            }
        }
    }

    /// Tells each game in play, once, that it is not being saved.
    pub(super) fn warn_of_unsaved_games(&mut self, context: &mut Context) {
        let Some(warned) = &mut self.saving.warned else {
            return;
        };
        for room in &mut self.open {
            if !room.is_recruiting() && warned.insert(room.state.number) {
                let warning = text!("room-not-saving").color(Color::Red);
                room.state.announce(context, warning);
            }
        }
    }

    fn reopen(
        &mut self,
        context: &mut Context,
        host: PlayerId,
        name: &str,
        saved: SavedRoom,
    ) -> Option<OpenRoom> {
        let game = self.game_with_id(&saved.game)?.clone();
        let lobby_rules = game
            .checked_lobby_rules(&saved.choices)
            .unwrap_or_else(|_| LobbyRules::of(game.info()));
        let members = saved.members.into_iter().map(|(player, name)| {
            // Nobody forfeits for not being the first one back.
            let presence = if context.players.contains_key(&player) {
                Presence::Here
            } else {
                Presence::Away { until: None }
            };
            Member {
                player,
                name,
                presence,
                view: View::default(),
            }
        });
        self.last_number += 1;
        let mut state = RoomState::new(
            self.last_number,
            game.info(),
            host,
            members.collect(),
            &saved.choices,
            lobby_rules,
        );
        state.kicked = saved.kicked;
        state.kickers = saved.kickers;
        state.party = saved.party;
        state.saved_as = Some(name.to_owned());
        let record = Record {
            version: saved.version,
            data: saved.data,
        };
        OpenRoom::resume(context, game, state, &record)
    }
}
