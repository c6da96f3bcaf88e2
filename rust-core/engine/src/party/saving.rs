//! A party is stored as a room is, under its members, so that it is loaded with their games when one
//! of them comes back.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::state::{Member, Party, PlayedGame};
use super::{Parties, PartyId};
use crate::context::Context;
use crate::room::SavedRoom;
use crate::{PlayerId, Record, Request};

/// In place of a game's id.
const KIND: &str = "party";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SavedParty {
    members: Vec<Member>,
    leavers: Vec<Member>,
    kicked: Vec<PlayerId>,
    games: Vec<PlayedGame>,
    changed_at: SystemTime,
}

impl Party {
    pub(super) fn save(&mut self, context: &mut Context) {
        context.changed = true;
        self.changed_at = context.date();
        let saved = SavedParty {
            members: self.members.clone(),
            leavers: self.leavers.clone(),
            kicked: self.kicked.clone(),
            games: self.games.clone(),
            changed_at: self.changed_at,
        };
        let members = self.members.iter().map(|it| (it.player, it.name.clone()));
        let room = SavedRoom::new(KIND, members.collect(), VERSION);
        context.requests.push(room.request(&self.id.0, move || {
            serde_json::to_string(&saved).expect("a saved party is plain data")
        }));
    }

    pub(super) fn remove_saved(&mut self, context: &mut Context) {
        context.changed = true;
        let name = self.id.0.clone();
        context.requests.push(Request::RemoveRoom { name });
    }
}

impl Parties {
    /// Takes the parties out of a player's saved rooms. One that this version cannot read stays
    /// among them, and is reported as they are.
    pub(crate) fn load(&mut self, context: &mut Context, records: &mut Vec<(String, Record)>) {
        records.retain(|(name, record)| {
            let data = SavedRoom::read(record).and_then(|room| room.data_of(KIND, VERSION));
            let Some(saved) = data.and_then(|data| serde_json::from_str(&data).ok()) else {
                return true;
            };
            self.reopen(context, PartyId(name.clone()), saved);
            false
        });
    }

    fn reopen(&mut self, context: &mut Context, id: PartyId, mut saved: SavedParty) {
        if !self.known.insert(id.clone()) {
            return;
        }
        // Some may have joined another party while this one lay in storage.
        saved.members.retain(|it| self.of(it.player).is_none());
        if saved.members.is_empty() {
            return context.requests.push(Request::RemoveRoom { name: id.0 });
        }
        self.last_number += 1;
        let mut party = Party::new(context, id, self.last_number, saved.members);
        party.leavers = saved.leavers;
        party.kicked = saved.kicked;
        party.games = saved.games;
        party.changed_at = saved.changed_at;
        if party.is_forgotten(context.date()) {
            party.remove_saved(context);
        } else {
            self.open.push(party);
        }
    }
}
