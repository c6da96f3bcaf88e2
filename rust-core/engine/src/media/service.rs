//! What the media service does for a game. Every call may take long, and every error is a sentence
//! for the owner that names no path of the server's.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use crate::{Address, Clip, Pack, Text};

/// A part of a file in the game's folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment<'a> {
    /// The file's name as the owner typed it, or a built-in tune such as `madang:arirang`.
    pub file: &'a str,
    /// Where it begins.
    pub start: Duration,
    /// How long it is at most, or `None` for all the rest.
    pub length: Option<Duration>,
}

/// A file that the service has made. Its name and its contents tell nothing of its source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CachedFile {
    /// What the service knows it by.
    pub name: String,
    /// In bytes.
    pub size: u64,
}

/// A [`Segment`], as files of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    /// Its sound.
    pub sound: CachedFile,
    /// The sound event that plays it in an [exported](Media::export) pack.
    pub sound_event: String,
    /// Its pictures and sound, if it has pictures.
    pub video: Option<CachedFile>,
    /// How long its sound lasts.
    pub length: Duration,
}

/// A resource pack whose sounds have names that were never used before.
#[derive(Clone, Debug)]
pub struct PackFile {
    /// The zip file.
    pub file: CachedFile,
    /// Its SHA-1, in hex.
    pub sha1: String,
    /// The sound event of each of its cuts, in their order.
    pub sound_events: Vec<String>,
    /// The file may be deleted once every clone of this is dropped.
    pub lease: Arc<dyn Any + Send + Sync>,
}

impl PackFile {
    /// The most bytes of sound in a pack. A client refuses one of more than 250 MiB.
    pub const MOST_BYTES: u64 = 240 << 20;
}

/// Reads the game's folder, and writes nothing.
pub trait MediaFiles {
    /// A text file, with `\n` for its line ends, if there is one. The error does not name the file.
    fn read_text(&self, file: &str) -> Result<Option<String>, Text>;

    /// The names of up to `most` sound and video files, in order, with `/` between their folders.
    fn list(&self, most: usize) -> Vec<String>;

    /// A name that the owner typed, as [`Self::list`] spells it. The file is not opened.
    fn spelling_of(&self, file: &str) -> Result<String, Text>;

    /// The title and the artist that a file's tags give.
    fn tags(&self, file: &str) -> (Option<String>, Option<String>);

    /// How long a file lasts, if it says.
    fn length(&self, file: &str) -> Result<Option<Duration>, Text>;

    /// Whether a segment can be [cut](Media::cut), going by its file's headers and its own first
    /// moment. A warning says what would be lost.
    fn check(&self, segment: Segment<'_>) -> Result<Option<Text>, Text>;
}

/// Makes files from those of the game's folder, each once, and hands them out.
pub trait Media: MediaFiles {
    /// Where a lively stretch of this length begins.
    fn lively_start(&self, file: &str, length: Duration) -> Result<Duration, Text>;

    /// Where the silence at `from` ends, if there is any.
    fn first_sound(&self, file: &str, from: Duration) -> Result<Duration, Text>;

    /// Cuts out a segment that has sound.
    fn cut(&self, segment: Segment<'_>) -> Result<Cut, Text>;

    /// A new resource pack that holds the sound of these cuts.
    fn pack(&self, description: &str, cuts: &[&Cut]) -> Result<PackFile, Text>;

    /// Lets clients fetch a file from now on.
    fn serve(&self, file: &CachedFile) -> Result<Address, Text>;

    /// The same, under a name that was never used before.
    fn serve_renamed(&self, file: &CachedFile) -> Result<Address, Text>;

    /// Cuts and serves a segment for the mod alone: its video if that can be had, or else its
    /// sound.
    fn clip(&self, segment: Segment<'_>) -> Result<Clip, Text>;

    /// Writes a pack for each group of cuts, and the cuts' own files, for the owner to host
    /// elsewhere. They replace the last export. Gives the name of their folder.
    fn export(&self, description: &str, groups: &[Vec<&Cut>]) -> Result<&'static str, Text>;

    /// The name of the exported pack that holds each [`Cut::sound_event`]. It is empty unless
    /// players are sent to the owner's copy, and so can fetch nothing else.
    fn exported(&self) -> BTreeMap<String, String>;

    /// One of those packs, where players find it.
    fn exported_pack(&self, name: &str) -> Result<Pack, Text>;

    /// Adds lines at the end of a text file, whose other bytes stay as they are.
    fn append_text(&self, file: &str, lines: &str) -> Result<(), Text>;

    /// Writes a text file, in place of any other.
    fn write_text(&self, file: &str, text: &str) -> Result<(), Text>;

    /// Writes a warning in the server's log.
    fn warn(&self, warning: &Text);
}
