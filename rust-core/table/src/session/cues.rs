//! Telling each event to its audience, by sound, chat and motion. The log is part of the state.

use madang_engine::{Room, Ticks, Timer};

use super::TableSession;
use crate::state::viewers;
use crate::{Cue, Log, Looks, Seat};

impl<G: Looks> TableSession<G> {
    pub(super) fn present(&mut self, room: &mut Room<'_>, log: &Log<G::Event>) {
        let names = self.names();
        let mut motions = vec![Vec::new(); self.motions.len()];
        for entry in log.entries() {
            let cue = G::present(&entry.event, &names);
            if cue.motion > Ticks(0) {
                for (viewer, motions) in viewers(names.len()).zip(&mut motions) {
                    if entry.reaches(viewer) {
                        motions.push((entry.event.clone(), Timer::start(room.now(), cue.motion)));
                    }
                }
            }
            match &entry.audience {
                Some(seats) => self.tell_seats(room, seats, &cue),
                None => self.tell_everyone(room, cue),
            }
        }
        // A motion belongs to the view that it led to, so whatever its viewer learns next ends it.
        for ((viewer, old), new) in viewers(names.len()).zip(&mut self.motions).zip(motions) {
            if log.entries().iter().any(|entry| entry.reaches(viewer)) {
                *old = new;
            }
        }
    }

    fn tell_seats(&self, room: &mut Room<'_>, seats: &[Seat], cue: &Cue) {
        for &seat in seats {
            let [player] = self.players(&[seat])[..] else {
                continue;
            };
            // Microphones carry sound.
            if let Some(sound) = cue.sound
                && !self.state.waiting.is_secret()
            {
                room.sound(player, sound);
            }
            if let Some(line) = &cue.line
                && (cue.is_in_chat || self.chat_reader(room, seat).is_some())
            {
                room.tell(player, line.clone());
            }
        }
    }

    fn tell_everyone(&self, room: &mut Room<'_>, cue: Cue) {
        if let Some(sound) = cue.sound {
            room.sound_for_all(sound);
        }
        let Some(line) = cue.line else {
            return;
        };
        if cue.is_in_chat {
            return room.announce(line);
        }
        for seat in self.seats() {
            if let Some(player) = self.chat_reader(room, seat) {
                room.tell(player, line.clone());
            }
        }
        for spectator in room.spectators() {
            if !room.sees_screen(spectator) {
                room.tell(spectator, line.clone());
            }
        }
    }
}
