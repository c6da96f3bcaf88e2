//! A game in progress as it is stored: a snapshot, so that it survives a fix to the rules, and its moves as its record.

use madang_engine::{Record, Room};
use serde::{Deserialize, Serialize};

use super::chair::Absence;
use super::{Chair, Sitting};
use crate::choices::Choices;
use crate::{Dice, Seat, TableGame};

const VERSION: u32 = 1;

/// Generic so that it can be written from borrowed parts and read into owned ones.
#[derive(Serialize, Deserialize)]
struct Stored<G, Chairs, Moves> {
    /// The game's [`Kind::version`](crate::Kind::version).
    rules: u32,
    game: G,
    chairs: Chairs,
    round: usize,
    record: Moves,
}

impl<G: TableGame> Sitting<G> {
    pub(super) fn shelve(&self, room: &mut Room<'_>) {
        let Self {
            game,
            chairs,
            round,
            record,
            ..
        } = self;
        let stored = Stored {
            rules: G::KIND.version,
            game,
            chairs,
            round: *round,
            record,
        };
        let data = serde_json::to_string(&stored).expect("a game can be stored");
        room.save_room(VERSION, || data);
    }

    pub(crate) fn resume(room: &mut Room<'_>, record: &Record) -> Option<Self> {
        let stored: Stored<G, Vec<Chair>, Vec<(Seat, String)>> =
            serde_json::from_str(&record.data).ok()?;
        if (record.version, stored.rules) != (VERSION, G::KIND.version) {
            return None;
        }
        // The dice of a game in progress are in its snapshot.
        let choices = Choices::read(G::KIND, room.choices(), Dice::numbered(0)).ok()?;
        let mut this = Self {
            record: stored.record,
            ..Self::new(stored.game, stored.chairs, stored.round, &choices)
        };
        let present = room.present();
        for chair in &mut this.chairs {
            let absent = chair.player().filter(|player| !present.contains(player));
            chair.absence = absent.map(|_| Absence {
                since: room.now(),
                is_excused: true,
            });
        }
        this.carry_on(room, None);
        Some(this)
    }
}
