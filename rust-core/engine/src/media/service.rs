//! What the media service does for a game. Every call may take long, and every error is a sentence
//! for the owner that names no path of the server's.

use std::time::Duration;

use crate::{Address, Clip, Text};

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
    /// The sound event that plays it, once a pack that holds it is loaded.
    pub sound_event: String,
    /// Its pictures and sound, if it has pictures.
    pub video: Option<CachedFile>,
    /// How long its sound lasts.
    pub length: Duration,
}

/// A resource pack that has been made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackFile {
    /// The zip file.
    pub file: CachedFile,
    /// Its SHA-1, in hex.
    pub sha1: String,
}

impl PackFile {
    /// The most bytes of sound in a pack. A client refuses one of more than 250 MiB.
    pub const MOST_BYTES: u64 = 240 << 20;
}

/// Reads the game's folder, and writes nothing.
pub trait MediaFiles {
    /// A text file, with `\n` for its line ends. The error does not name the file.
    fn read_text(&self, file: &str) -> Result<String, Text>;

    /// How long a file lasts, if it says.
    fn length(&self, file: &str) -> Result<Option<Duration>, Text>;

    /// Whether a segment can be [cut](Media::cut), going by its file's headers. A warning says what
    /// would be lost.
    fn check(&self, segment: Segment<'_>) -> Result<Option<Text>, Text>;
}

/// Makes files from those of the game's folder, each once, and hands them out.
pub trait Media: MediaFiles {
    /// Cuts out a segment that has sound.
    fn cut(&self, segment: Segment<'_>) -> Result<Cut, Text>;

    /// The resource pack that holds the sound of these cuts.
    fn pack(&self, description: &str, cuts: &[Cut]) -> Result<PackFile, Text>;

    /// Lets clients fetch a file from now on.
    fn serve(&self, file: &CachedFile) -> Result<Address, Text>;

    /// Cuts and serves a segment for the mod alone: its video if that can be had, or else its
    /// sound.
    fn clip(&self, segment: Segment<'_>) -> Result<Clip, Text>;

    /// Copies files to a folder in Madang's own, for the owner to host elsewhere.
    fn export(&self, files: &[&CachedFile], folder: &str) -> Result<(), Text>;

    /// Writes a warning in the server's log.
    fn warn(&self, warning: &Text);
}
