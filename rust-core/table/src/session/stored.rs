//! A game in progress as it is stored: a snapshot, so that it survives a fix to the rules, with its
//! moves as its record.

use std::collections::VecDeque;
use std::sync::Arc;

use madang_engine::{Record, Room};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::TableSession;
use super::chair::{Absence, Occupant};
use crate::choices::Choices;
use crate::state::{GameState, Step};
use crate::{Answer, Dice, Looks, Rules, Seat};

const VERSION: u32 = 1;

/// Generic so that the game and its log are written as they are, and read once their version is
/// known.
#[derive(Serialize, Deserialize)]
struct StoredTable<Game, Logs, Moves> {
    /// The game's [`TableInfo::version`](crate::TableInfo::version).
    rules: u32,
    game: Game,
    chairs: Vec<StoredChair>,
    round: usize,
    record: Moves,
    #[serde(default)]
    taken_over: Vec<Seat>,
    #[serde(default)]
    replaced: Vec<Occupant>,
    #[serde(default)]
    answers: Vec<Answer>,
    logs: Option<Logs>,
}

#[derive(Serialize, Deserialize)]
struct StoredChair {
    #[serde(rename = "sitter")]
    occupant: Occupant,
    reserve: u32,
    has_withdrawn: bool,
    #[serde(default)]
    is_timed_out: bool,
    #[serde(default)]
    wants_chat: bool,
}

impl<G: Looks> TableSession<G> {
    /// The tick only copies the state. It is written out elsewhere.
    pub(super) fn save(&mut self, room: &mut Room<'_>) {
        self.save_due = None;
        let chairs = self.chairs.iter().map(|chair| StoredChair {
            occupant: chair.occupant.clone(),
            reserve: chair.reserve,
            has_withdrawn: chair.has_withdrawn,
            is_timed_out: chair.is_timed_out,
            wants_chat: chair.wants_chat,
        });
        let chairs = chairs.collect();
        let state = self.state.clone();
        let record = Arc::clone(&self.record);
        let round = self.round;
        let taken_over = self.taken_over.clone();
        let replaced = self.replaced.clone();
        room.save_room(VERSION, move || {
            let stored = StoredTable {
                rules: G::INFO.version,
                game: state.game,
                chairs,
                round,
                record: record.as_slice(),
                taken_over,
                replaced,
                answers: state.answers,
                logs: Some(state.logs),
            };
            serde_json::to_string(&stored).expect("a game can be stored")
        });
    }

    pub(crate) fn resume(room: &mut Room<'_>, record: &Record) -> Option<Self> {
        if record.version != VERSION {
            return None;
        }
        let stored: StoredTable<Value, Value, Vec<(Seat, String)>> =
            serde_json::from_str(&record.data).ok()?;
        let mut state = GameState::of(read_game(stored.rules, stored.game)?, stored.chairs.len());
        state.answers = stored.answers;
        // A log whose events have changed shape is not worth losing the game for.
        if let Some(logs) = stored.logs
            && let Ok(logs) = serde_json::from_value::<Vec<VecDeque<G::Event>>>(logs)
            && logs.len() == state.logs.len()
        {
            state.logs = logs;
        }

        // The dice of a game in progress are in its snapshot.
        let choices = Choices::read::<G>(room.choices(), Dice::numbered(0)).ok()?;
        let occupants = stored.chairs.iter().map(|chair| chair.occupant.clone());
        let mut this = Self::new(room, state, occupants.collect(), stored.round, &choices);
        this.record = Arc::new(stored.record);
        this.taken_over = stored.taken_over;
        this.replaced = stored.replaced;
        let present = room.present();
        for (chair, stored) in this.chairs.iter_mut().zip(stored.chairs) {
            chair.reserve = stored.reserve;
            chair.has_withdrawn = stored.has_withdrawn;
            chair.is_timed_out = stored.is_timed_out;
            chair.wants_chat = stored.wants_chat;
            let Some(player) = chair.player() else {
                continue;
            };
            chair.has_left = chair.has_withdrawn && room.members().all(|(it, _)| it != player);
            if !present.contains(&player) {
                chair.absence = Some(Absence {
                    since: room.now(),
                    is_excused: true,
                });
            }
        }
        this.after_step(room, &Step::resumed(), None);
        this.follow_idleness(room);
        Some(this)
    }
}

/// Reads a game that was stored under `version`, unless that is later than this one's.
pub(crate) fn read_game<G: Rules>(version: u32, mut stored: Value) -> Option<G> {
    if version > G::INFO.version {
        return None;
    }
    for version in version..G::INFO.version {
        stored = G::upgrade(version, stored)?;
    }
    serde_json::from_value(stored).ok()
}
