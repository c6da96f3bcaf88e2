//! The music quiz, on a make-believe server with a make-believe media service.

#![allow(clippy::unwrap_used, reason = "a harness fails by panicking")]

mod answering;
mod datapack;
mod ending;
mod harness;
mod hearing;
mod latecomers;
mod library;
mod list;
mod media;
mod options;
mod other_game;
mod packs;
mod sidebar;
mod skipping;
