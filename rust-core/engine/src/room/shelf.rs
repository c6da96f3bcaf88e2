//! Rooms that outlast the server. A game that shelves itself is put away when the server stops or its last player
//! disconnects, and is taken out again as soon as one of them is back.

use serde::{Deserialize, Serialize};

use super::open_room::OpenRoom;
use super::party::{Member, Party, Presence};
use super::{Rooms, Terms};
use crate::stage::Stage;
use crate::{PlayerId, Record, Request, View, text};

const VERSION: u32 = 1;

/// A room as it is stored.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Shelved {
    /// Its name on the shelf.
    #[serde(skip)]
    name: String,
    game: String,
    choices: String,
    members: Vec<(PlayerId, String)>,
    /// The game's own record.
    version: u32,
    data: String,
}

impl Party {
    /// Stores the room with `record` as its game.
    pub(super) fn shelve(&mut self, stage: &mut Stage, Record { version, data }: Record) {
        let name = self
            .shelved
            .take()
            .map_or_else(|| stage.new_name(), |shelved| shelved.name);
        let members = self
            .members
            .iter()
            .map(|member| (member.player, member.name.clone()))
            .collect();
        let (game, choices) = (self.about.id.to_owned(), self.choices.clone());
        let shelved = Shelved {
            name: name.clone(),
            game,
            choices,
            members,
            version,
            data,
        };
        let data = serde_json::to_string(&shelved).expect("a shelved room is plain data");
        stage.requests.push(Request::Shelve {
            name,
            record: Some(Record {
                version: VERSION,
                data,
            }),
        });
        self.shelved = Some(shelved);
    }

    pub(super) fn unshelve(&mut self, stage: &mut Stage) {
        stage.requests.extend(
            self.shelved
                .take()
                .map(|Shelved { name, .. }| Request::Shelve { name, record: None }),
        );
    }
}

impl Rooms {
    /// Takes in what an earlier run left. What only a later version can read stays where it is.
    pub(crate) fn recall(&mut self, stage: &mut Stage, records: Vec<(String, Record)>) {
        for (name, record) in records
            .into_iter()
            .filter(|(_, record)| record.version == VERSION)
        {
            let is_open = |room: &OpenRoom| {
                room.party
                    .shelved
                    .as_ref()
                    .is_some_and(|shelved| shelved.name == name)
            };
            if !self.open.iter().any(is_open)
                && self.shelf.iter().all(|shelved| shelved.name != name)
            {
                self.shelf.extend(
                    serde_json::from_str(&record.data)
                        .ok()
                        .map(|shelved| Shelved { name, ..shelved }),
                );
            }
        }
        stage
            .online()
            .into_iter()
            .for_each(|player| self.wake(stage, player));
    }

    /// Reopens a shelved room of `player`'s, unless one of its members has begun something else.
    pub(super) fn wake(&mut self, stage: &mut Stage, player: PlayerId) {
        let is_due = |shelved: &Shelved| {
            let mut members = shelved.members.iter().map(|&(member, _)| member);
            members.clone().any(|member| member == player)
                && !members.any(|member| self.holds(member))
        };
        let Some(index) = self.shelf.iter().position(is_due) else {
            return;
        };
        let shelved = self.shelf.swap_remove(index);
        match self.reopen(stage, player, shelved) {
            Some(room) => self.open.push(room),
            None => stage.tell(player, &text!("room-unreadable").refusal()),
        }
    }

    fn reopen(&mut self, stage: &mut Stage, host: PlayerId, shelved: Shelved) -> Option<OpenRoom> {
        let game = self
            .games
            .iter()
            .find(|game| game.about().id == shelved.game)?
            .clone();
        let terms = game
            .terms(&shelved.choices)
            .unwrap_or_else(|_| Terms::of(game.about()));
        let members = shelved.members.iter().map(|(player, name)| {
            // Nobody forfeits for not being the first one back.
            let presence = if stage.players.contains_key(player) {
                Presence::Here
            } else {
                Presence::Away { until: None }
            };
            Member {
                player: *player,
                name: name.clone(),
                presence,
                view: View::default(),
            }
        });
        self.last_number += 1;
        let mut party = Party::new(
            self.last_number,
            game.about(),
            host,
            members.collect(),
            &shelved.choices,
            terms,
        );
        let record = Record {
            version: shelved.version,
            data: shelved.data.clone(),
        };
        party.shelved = Some(shelved);
        OpenRoom::resume(stage, game, party, &record)
    }
}
