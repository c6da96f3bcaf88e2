//! Real files, made and decoded by FFmpeg, against our own decoding.

#![allow(
    clippy::unwrap_used,
    reason = "a test's helpers may fail as the test itself does"
)]

mod damage;
mod lengths;
mod lively;
mod media_files;
mod mp4;
#[cfg(feature = "client")]
mod pictures;
mod refusals;
mod sound;
mod tags;
