//! A viewer fed by the real engine, with files from a web server on loopback, in simulated time.

#![allow(
    clippy::unwrap_used,
    reason = "a test's helpers may fail as the test itself does"
)]

mod cinema;
mod faults;
mod fetching;
#[path = "../../../media/tests/suite/studio.rs"]
mod studio;
mod timing;
mod web;
