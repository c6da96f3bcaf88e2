//! Cuts songs into a resource pack, and serves it and the videos over HTTP.
//!
//! No file of the owner's is ever served. A [`Jukebox`] makes new ones that hold a stretch's sound or pictures and
//! nothing else, names them by a keyed hash, and keeps them for next time. A [`Hatch`] serves those that it is given.
//!
//! ```
//! use std::time::Duration;
//! use madang_media_server::{Jukebox, Shelf, Stretch};
//!
//! # let data = tempfile::tempdir()?;
//! let jukebox = Jukebox::new(data.path().join("cache"));
//! let tune = Shelf::new(data.path().join("quiz")).find("madang:arirang")?;
//! let cut = jukebox.cut(&tune, Stretch { start: Duration::ZERO, length: Some(Duration::from_secs(2)) })?;
//! let pack = jukebox.pack(&[cut])?;
//! assert_eq!(pack.sha1.len(), 40);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod cache;
mod ffmpeg;
mod hatch;
mod jukebox;
mod pack;
mod shelf;
mod trouble;
mod tunes;
mod vorbis;

pub use cache::Made;
pub use hatch::{Hatch, Interfaces};
pub use jukebox::{Cut, Jukebox, Stretch};
pub use pack::{LARGEST_PACK, Pack};
pub use shelf::{Recording, Shelf};
pub use trouble::Trouble;
