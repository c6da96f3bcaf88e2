//! One playing of a song. The mod plays a video with its own sound, since the pack's keeps another
//! time. Anything else is heard from the resource pack, or through the mod by a player who lacks
//! the pack.

use std::collections::BTreeSet;

use madang_engine::{Cue, PlayerId, Room, Showing, View};

use crate::contest::Contest;
use crate::song::Song;

/// For the news to reach a client, so that it misses none of the first note.
const LEAD_MS: u64 = 300;

#[derive(Clone)]
pub(super) struct Playback {
    cue: Cue,
    /// Those who hear it from the pack, which they had when it began. A pack's sound cannot be
    /// joined in the middle.
    listeners: BTreeSet<PlayerId>,
    /// What the mod plays for the others.
    showing: Option<Showing>,
}

impl Playback {
    pub(super) fn start(room: &Room<'_>, contest: &Contest, song: &Song) -> Self {
        let watches = |player| song.video.is_some() && room.sees_video(player);
        let delayed = |showing: Showing| Showing {
            since_ms: showing.since_ms.map(|now| now + LEAD_MS),
            ..showing
        };
        Self {
            cue: Cue {
                sound: song.sound.clone(),
                since: room.now(),
            },
            listeners: contest
                .hearing
                .iter()
                .copied()
                .filter(|&player| !watches(player))
                .collect(),
            showing: song
                .clip_for(false)
                .map(|clip| delayed(room.start_clip(clip))),
        }
    }

    pub(super) fn again_if_over(&mut self, room: &Room<'_>, contest: &Contest, song: &Song) {
        if self.cue.since + song.length <= room.now() {
            *self = Self::start(room, contest, song);
        }
    }

    /// A client that disconnects drops its packs.
    pub(super) fn lose(&mut self, player: PlayerId) {
        self.listeners.remove(&player);
    }

    pub(super) fn view(&self, player: PlayerId) -> View {
        let mut view = View::default();
        if self.listeners.contains(&player) {
            view.music.playing = Some(self.cue.clone());
        } else {
            view.video.showing.clone_from(&self.showing);
        }
        view
    }
}
