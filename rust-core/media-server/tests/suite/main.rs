//! The cutter on files that FFmpeg makes, as people's files are made, and with FFmpeg as the judge
//! of what comes out.

#![allow(clippy::unwrap_used, reason = "a harness fails by panicking")]

mod cutting;
mod finding;
mod harness;
mod packs;
mod serving;
