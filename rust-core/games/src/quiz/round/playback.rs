//! One playing of a song. It is heard from the resource pack, or through the mod by a player who lacks the pack.

use std::collections::BTreeSet;

use madang_engine::{Cue, PlayerId, Room, Showing, Song, View};

use crate::quiz::show::Show;

#[derive(Clone)]
pub(super) struct Playback {
    cue: Cue,
    /// Those who had the pack when it began. A pack's sound cannot be joined in the middle.
    listeners: BTreeSet<PlayerId>,
    /// What the mod plays for them, and for the others.
    beside_the_pack: Option<Showing>,
    without_it: Option<Showing>,
}

impl Playback {
    pub(super) fn start(room: &Room<'_>, show: &Show, song: &Song) -> Self {
        let roll = |muted| song.clip_for(muted).map(|clip| Showing { muted, ..room.roll(clip) });
        Self {
            cue: Cue { sound: song.sound.clone(), since: room.now() },
            listeners: show.hearing.clone(),
            beside_the_pack: roll(true),
            without_it: roll(false),
        }
    }

    pub(super) fn again_if_over(&mut self, room: &Room<'_>, show: &Show, song: &Song) {
        if self.cue.since + song.length <= room.now() {
            *self = Self::start(room, show, song);
        }
    }

    /// A client that disconnects drops its packs.
    pub(super) fn lose(&mut self, player: PlayerId) {
        self.listeners.remove(&player);
    }

    pub(super) fn view(&self, player: PlayerId) -> View {
        let (mut view, listens) = (View::default(), self.listeners.contains(&player));
        view.music.playing = listens.then(|| self.cue.clone());
        view.video.showing.clone_from(if listens { &self.beside_the_pack } else { &self.without_it });
        view
    }
}
