//! A viewer fed by the real engine, with files from a web server on loopback, in simulated time.

#![allow(
    clippy::unwrap_used,
    reason = "a test's helpers may fail as the test itself does"
)]

mod client;
mod faults;
mod fetching;
#[path = "../../../media/tests/suite/media_files.rs"]
mod media_files;
mod timing;
mod web;
