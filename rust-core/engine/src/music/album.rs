//! The songs of `quiz.csv`, once the media service has made them playable.

use std::fmt;
use std::sync::Arc;

use super::Pack;
use crate::{Clip, Text, Ticks};

/// What comes of [`Room::order_album`](crate::Room::order_album).
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum AlbumNews {
    /// So many songs are cut, of so many.
    Underway { done: usize, total: usize },
    /// Clients can fetch it now.
    Ready(Arc<Album>),
    /// There will be none, for this reason.
    Failed(Text),
}

/// Songs, and the pack that holds their sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Album {
    /// At least one.
    pub songs: Vec<Song>,
    /// Their sound.
    pub pack: Pack,
}

/// A stretch of a song. Its `Debug` shows nothing, as its title is an answer.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Song {
    /// Its title.
    pub title: String,
    /// Its artist, or nothing.
    pub artist: String,
    /// Its other names.
    pub answers: Vec<String>,
    /// How long it plays.
    pub length: Ticks,
    /// Its sound event in the album's pack.
    pub sound: String,
    /// Its sound alone, for the mod.
    pub audio: Option<Clip>,
    /// Its pictures and its sound, for the mod.
    pub video: Option<Clip>,
}

impl Song {
    /// What the mod should play of it: its video, or failing that its sound for a player who lacks the pack.
    pub fn clip_for(&self, has_pack: bool) -> Option<Clip> {
        self.video
            .as_ref()
            .or(self.audio.as_ref().filter(|_| !has_pack))
            .cloned()
    }
}

impl fmt::Debug for Song {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Song")
    }
}
