//! A song as a round plays it.

use std::fmt;

use madang_engine::{Clip, Ticks};

/// A stretch of a song. Its `Debug` shows nothing, as its title is an answer.
#[derive(Clone, Default)]
pub(crate) struct Song {
    pub(crate) title: String,
    /// Empty if it has none.
    pub(crate) artist: String,
    /// Its other names.
    pub(crate) answers: Vec<String>,
    pub(crate) length: Ticks,
    /// Its sound event in the album's pack.
    pub(crate) sound: String,
    /// Its sound alone, for the mod.
    pub(crate) audio: Option<Clip>,
    /// Its pictures and its sound, for the mod.
    pub(crate) video: Option<Clip>,
}

impl Song {
    /// What the mod should play: the video, or failing that the sound for a player without the
    /// pack.
    pub(crate) fn clip_for(&self, has_pack: bool) -> Option<Clip> {
        match &self.video {
            Some(video) => Some(video.clone()),
            None if has_pack => None,
            None => self.audio.clone(),
        }
    }
}

impl fmt::Debug for Song {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Song")
    }
}
