//! The music quiz, on a make-believe server whose media service hands over a ready album.

#![allow(clippy::unwrap_used, reason = "a harness fails by panicking")]

mod answering;
mod datapack;
mod ending;
mod hearing;
mod list;
mod skipping;
mod studio;
