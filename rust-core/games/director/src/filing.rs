//! Carries an office's records to and from storage.

use madang_engine::{PlayerId, Record, RecordKey, Room, text};

use super::office::Office;
use super::records::{Chronicle, Codex, Kept, Preferences, SavedRun, Scars, Unreadable};

/// Where a record that cannot be read is put aside, before a new one takes its place.
const DAMAGED: &str = "director-damaged";

/// The run comes last, in both directions: resuming it may add to the codex, and it is forgotten only once its ending
/// is there.
const KINDS: [&str; 5] = [
    Preferences::KIND,
    Codex::KIND,
    Scars::KIND,
    Chronicle::KIND,
    SavedRun::KIND,
];

pub(super) struct Filing {
    player: PlayerId,
    drawers: [Drawer; KINDS.len()],
}

#[derive(PartialEq)]
enum Drawer {
    Awaited,
    /// What storage holds.
    Holds(Option<Record>),
    /// A newer version of the game wrote it, so it is left as it is.
    Sealed,
}

impl Filing {
    pub(super) fn request(room: &mut Room<'_>, player: PlayerId) -> Self {
        let filing = Self {
            player,
            drawers: [const { Drawer::Awaited }; KINDS.len()],
        };
        KINDS
            .into_iter()
            .for_each(|kind| room.load(filing.key(kind)));
        filing
    }

    pub(super) fn is_complete(&self) -> bool {
        !self.drawers.contains(&Drawer::Awaited)
    }

    /// Takes one of storage's answers. With the last, all of them go into `office`.
    pub(super) fn receive(
        &mut self,
        room: &mut Room<'_>,
        office: &mut Office,
        key: &RecordKey,
        record: Option<&Record>,
    ) {
        let awaited = KINDS
            .iter()
            .zip(&mut self.drawers)
            .find(|(kind, drawer)| **kind == key.kind && **drawer == Drawer::Awaited);
        let Some((_, drawer)) = awaited else { return };
        *drawer = Drawer::Holds(record.cloned());
        if !self.is_complete() {
            return;
        }
        office.preferences = self.open(room).unwrap_or_default();
        office.codex = self.open(room).unwrap_or_default();
        office.scars = self.open(room).unwrap_or_default();
        office.chronicle = self.open(room).unwrap_or_default();
        if let Some(saved) = self.open::<SavedRun>(room) {
            office.resume(&saved, office.content.clone());
        }
        if self.drawers.contains(&Drawer::Sealed) {
            room.tell(self.player, text!("director-newer"));
        }
    }

    /// Stores whatever has changed.
    pub(super) fn store(&mut self, room: &mut Room<'_>, office: &Office) {
        let Office {
            preferences,
            codex,
            scars,
            chronicle,
            run,
            ..
        } = office;
        let kept = [
            preferences.record(),
            codex.record(),
            scars.record(),
            chronicle.record(),
        ]
        .map(Some);
        let run = run.as_ref().and_then(SavedRun::of).map(|run| run.record());
        for (index, record) in kept.into_iter().chain([run]).enumerate() {
            if matches!(&self.drawers[index], Drawer::Holds(stored) if *stored != record) {
                match record.clone() {
                    Some(record) => room.save(self.key(KINDS[index]), record),
                    None => room.forget(self.key(KINDS[index])),
                }
                self.drawers[index] = Drawer::Holds(record);
            }
        }
    }

    fn open<T: Kept>(&mut self, room: &mut Room<'_>) -> Option<T> {
        let drawer = &mut self.drawers[KINDS.iter().position(|&kind| kind == T::KIND)?];
        let Drawer::Holds(Some(record)) = drawer else {
            return None;
        };
        match T::open(record) {
            Ok(kept) => return Some(kept),
            Err(Unreadable::Newer) => *drawer = Drawer::Sealed,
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
