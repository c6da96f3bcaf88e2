//! A song's names, and a song as a round plays it.

use std::fmt;

use madang_engine::{Clip, Pack, Ticks};

use crate::list::Entry;

/// What a song is called. Its `Debug` shows nothing, as its title is an answer.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Song {
    pub(crate) title: String,
    /// Empty if it has none.
    pub(crate) artist: String,
    /// Its other names.
    pub(crate) answers: Vec<String>,
}

impl From<&Entry> for Song {
    fn from(entry: &Entry) -> Self {
        Self {
            title: entry.title.clone(),
            artist: entry.artist.clone(),
            answers: entry.answers.clone(),
        }
    }
}

impl fmt::Debug for Song {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Song")
    }
}

/// A stretch of a song, where clients can fetch it.
#[derive(Clone)]
pub(crate) struct Track {
    pub(crate) song: Song,
    pub(crate) length: Ticks,
    pub(crate) pack: Pack,
    /// Its sound event in that pack.
    pub(crate) sound: String,
    /// Its sound alone, for the mod.
    pub(crate) audio: Clip,
    /// Its pictures and its sound, for the mod.
    pub(crate) video: Option<Clip>,
}

impl Track {
    /// What the mod should play: the video, or failing that the sound for a player without the
    /// pack.
    pub(crate) fn clip_for(&self, has_pack: bool) -> Option<Clip> {
        match &self.video {
            Some(video) => Some(video.clone()),
            None if has_pack => None,
            None => Some(self.audio.clone()),
        }
    }
}
