//! Video on a player's own game. A [`Viewer`] does what the server's payloads say: it fetches and
//! decodes on threads of its own, and hands the game the picture and the sound that are due. It
//! reads no clock, so every call says what time it is, and no call waits for the network or a
//! decoder.
//!
//! ```
//! # #[cfg(feature = "client")] {
//! use madang_video_client::{Event, Viewer};
//!
//! let mut viewer = Viewer::new(std::env::temp_dir());
//! viewer.event(Event::Joined { host: "localhost".into(), address: [127, 0, 0, 1].into() });
//! assert!(viewer.tick(50).is_empty());
//! assert!(viewer.frame(60, (480, 270)).is_none());
//! # }
//! ```

#![cfg(feature = "client")]
#![forbid(unsafe_code)]

mod clock;
mod controls;
mod fault;
mod fetch;
mod playback;
mod session;
mod viewer;

pub use controls::{Key, Panel};
pub use viewer::{Act, Event, Frame, Viewer};
