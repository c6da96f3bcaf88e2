//! The contract between a game that plays the owner's songs or videos and the media service.
//!
//! The game brings a [`MediaLibrary`], which knows what its folder means. The service brings
//! [`Media`], which cuts and serves files and knows no game. They meet off the tick.

mod job;
mod library;
mod service;

pub use job::MediaJob;
pub use library::MediaLibrary;
pub use service::{CachedFile, Cut, Media, MediaFiles, PackFile, Segment};
