//! Cuts songs into a resource pack, and serves it and the videos over HTTP.
//!
//! No file of the owner's is ever served. A [`Cutter`] makes new ones that hold a stretch's sound
//! or pictures and nothing else, names them by a keyed hash, and keeps them for next time. A
//! [`FileServer`] serves those that it is given.
//!
//! ```
//! use std::time::Duration;
//! use madang_media_server::{Cutter, MediaFolder, Stretch};
//!
//! # let data = tempfile::tempdir()?;
//! let cutter = Cutter::new(data.path().join("cache"));
//! let tune = MediaFolder::new(data.path().join("songs")).find("madang:arirang")?;
//! let stretch = Stretch { start: Duration::ZERO, length: Some(Duration::from_secs(2)) };
//! let cut = cutter.cut(&tune, stretch)?;
//! let pack = cutter.pack("Songs", &[cut.sound])?;
//! assert_eq!(pack.sha1.len(), 40);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod cache;
mod cutter;
mod error;
mod export;
mod ffmpeg;
mod file_server;
mod folder;
mod fresh_packs;
mod names;
mod pack;
mod starts;
mod tunes;
mod vorbis;

pub use cache::CachedFile;
pub use cutter::{Cut, Cutter, Stretch};
pub use error::MediaError;
pub use export::Export;
pub use file_server::{FileServer, Interfaces};
pub use folder::{MediaFile, MediaFolder};
pub use fresh_packs::{FreshPack, FreshPacks};
pub use pack::Pack;
pub use starts::Starts;
