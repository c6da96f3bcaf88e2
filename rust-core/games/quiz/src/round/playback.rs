//! One playing of a song. The mod plays a video with its own sound, since the pack's keeps another
//! time. Anything else is heard from the resource pack, or through the mod by a player who lacks
//! the pack.

use std::collections::BTreeSet;

use madang_engine::{Cue, PlayerId, Room, Showing, View};

use crate::contest::Contest;
use crate::song::Track;

/// For the news to reach a client, so that it misses none of the first note.
const LEAD_MS: u64 = 300;

#[derive(Clone)]
pub(crate) struct Playback {
    cue: Cue,
    /// Those who hear it from the pack, which they had when it began. A pack's sound cannot be
    /// joined in the middle.
    listeners: BTreeSet<PlayerId>,
    /// What the mod plays for the others.
    showing: Option<Showing>,
    /// The same with no sound, if it is a video.
    picture: Option<Showing>,
}

impl Playback {
    pub(super) fn start(room: &Room<'_>, contest: &Contest, track: &Track) -> Self {
        let watches = |player| track.video.is_some() && room.sees_video(player);
        let delayed = |showing: Showing| Showing {
            since_ms: showing.since_ms.map(|now| now + LEAD_MS),
            ..showing
        };
        Self {
            cue: Cue {
                sound: track.sound.clone(),
                since: room.now(),
            },
            listeners: contest
                .hearing
                .iter()
                .copied()
                .filter(|&player| !watches(player))
                .collect(),
            showing: track
                .clip_for(false)
                .map(|clip| delayed(room.start_clip(clip))),
            picture: track.video.clone().map(|clip| Showing {
                muted: true,
                ..delayed(room.start_clip(clip))
            }),
        }
    }

    pub(super) fn again_if_over(&mut self, room: &Room<'_>, contest: &Contest, track: &Track) {
        if self.cue.since + track.length <= room.now() {
            *self = Self::start(room, contest, track);
        }
    }

    /// A client that disconnects drops its packs.
    pub(crate) fn lose(&mut self, player: PlayerId) {
        self.listeners.remove(&player);
    }

    pub(super) fn view(&self, contest: &Contest, player: PlayerId) -> View {
        let mut view = View::default();
        if contest.member(player).is_none() {
            // A room is not told what a spectator made of the pack, and without it they hear
            // nothing from this.
            view.music.playing = Some(self.cue.clone());
            view.video.showing.clone_from(&self.picture);
        } else if self.listeners.contains(&player) {
            view.music.playing = Some(self.cue.clone());
        } else {
            view.video.showing.clone_from(&self.showing);
        }
        view
    }
}
