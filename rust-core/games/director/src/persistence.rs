//! Loads a session's records from storage, and stores those that change.

use madang_engine::{PlayerId, Record, RecordKey, Room, text};

use super::records::{Chronicle, Codex, Kept, Preferences, SavedRun, Scars, Unreadable};
use super::session::Session;

/// Where a record that cannot be read is put aside, before a new one takes its place.
const DAMAGED: &str = "director-damaged";

/// The run comes last, in both directions: resuming it may add to the codex, and it is forgotten
/// only once its ending is there.
const KINDS: [&str; 5] = [
    Preferences::KIND,
    Codex::KIND,
    Scars::KIND,
    Chronicle::KIND,
    SavedRun::KIND,
];

pub(super) struct Persistence {
    player: PlayerId,
    states: [RecordState; KINDS.len()],
}

#[derive(PartialEq)]
enum RecordState {
    Awaited,
    /// What storage holds.
    Holds(Option<Record>),
    /// A newer version of the game wrote it, so it is left as it is.
    Newer,
}

impl Persistence {
    pub(super) fn load(room: &mut Room<'_>, player: PlayerId) -> Self {
        let persistence = Self {
            player,
            states: [const { RecordState::Awaited }; KINDS.len()],
        };
        for kind in KINDS {
            room.load(persistence.key(kind));
        }
        persistence
    }

    pub(super) fn is_complete(&self) -> bool {
        !self.states.contains(&RecordState::Awaited)
    }

    /// Takes one of storage's answers. With the last, all of them go into `session`.
    pub(super) fn receive(
        &mut self,
        room: &mut Room<'_>,
        session: &mut Session,
        key: &RecordKey,
        record: Option<&Record>,
    ) {
        let awaited = KINDS
            .iter()
            .zip(&mut self.states)
            .find(|(kind, state)| **kind == key.kind && **state == RecordState::Awaited);
        let Some((_, state)) = awaited else { return };
        *state = RecordState::Holds(record.cloned());
        if !self.is_complete() {
            return;
        }
        session.preferences = self.open(room).unwrap_or_default();
        session.codex = self.open(room).unwrap_or_default();
        session.scars = self.open(room).unwrap_or_default();
        session.chronicle = self.open(room).unwrap_or_default();
        if let Some(saved) = self.open::<SavedRun>(room) {
            session.resume(&saved, session.content.clone());
        }
        if self.states.contains(&RecordState::Newer) {
            room.tell(self.player, text!("director-newer"));
        }
    }

    /// Stores whatever has changed.
    pub(super) fn store(&mut self, room: &mut Room<'_>, session: &Session) {
        let Session {
            preferences,
            codex,
            scars,
            chronicle,
            run,
            ..
        } = session;
        let kept = [
            preferences.record(),
            codex.record(),
            scars.record(),
            chronicle.record(),
        ]
        .map(Some);
        let run = run.as_ref().and_then(SavedRun::of).map(|run| run.record());
        for (index, record) in kept.into_iter().chain([run]).enumerate() {
            if matches!(&self.states[index], RecordState::Holds(stored) if *stored != record) {
                match record.clone() {
                    Some(record) => room.save(self.key(KINDS[index]), record),
                    None => room.forget(self.key(KINDS[index])),
                }
                self.states[index] = RecordState::Holds(record);
            }
        }
    }

    fn open<T: Kept>(&mut self, room: &mut Room<'_>) -> Option<T> {
        let state = &mut self.states[KINDS.iter().position(|&kind| kind == T::KIND)?];
        let RecordState::Holds(Some(record)) = state else {
            return None;
        };
        match T::open(record) {
            Ok(kept) => return Some(kept),
            Err(Unreadable::Newer) => *state = RecordState::Newer,
            Err(Unreadable::Damaged) => {
                room.save(
                    RecordKey {
                        kind: DAMAGED,
                        name: format!("{}/{}", T::KIND, self.player),
                    },
                    record.clone(),
                );
                room.tell(self.player, text!("director-damaged"));
            }
        }
        None
    }

    fn key(&self, kind: &'static str) -> RecordKey {
        RecordKey {
            kind,
            name: self.player.to_string(),
        }
    }
}
