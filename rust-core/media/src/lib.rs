//! What a media file is, its sound as samples and, with the `client` feature, its pictures as
//! pixels.
//!
//! It reads MP4 (H.264, with AAC, Opus or PCM), MP3, Ogg Vorbis, Opus, FLAC, WAV and the sound of
//! WebM and MKV, a packet at a time and from any position. Anything else is refused by name. Files
//! may come from strangers, so no size or length that one states is believed.
//!
//! ```no_run
//! use std::{fs::File, time::Duration};
//!
//! let mut sound = madang_media::Sound::open(File::open("song.mp3")?)?.expect("an MP3 has sound");
//! sound.seek(Duration::from_secs(90))?;
//! while let Some(frames) = sound.read()? {
//!     println!("{} frames of left and right", frames.len());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod h264;
mod lively;
mod matroska;
mod mp4;
#[cfg(feature = "client")]
mod pictures;
mod probe;
mod refusal;
mod riff;
mod sound;
mod tags;

use std::io::{Read, Seek};

pub use lively::lively_start;
pub use mp4::Excerpt;
#[cfg(feature = "client")]
pub use pictures::{Picture, Pictures};
pub use probe::{Media, probe};
pub use refusal::Refusal;
pub use sound::Sound;
pub use tags::{Tags, tags};

/// A file's contents, wherever they come from.
pub trait Bytes: Read + Seek + Send + Sync + 'static {}

impl<T: Read + Seek + Send + Sync + 'static> Bytes for T {}
