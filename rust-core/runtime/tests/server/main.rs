//! The server through its public API, with real databases and the loopback Discord.

#![allow(clippy::unwrap_used, reason = "a harness fails by panicking")]

mod channel;
mod config;
#[path = "../../../store/tests/suite/database_server.rs"]
mod database_server;
mod doctor;
mod import;
mod link_files;
mod linking;
mod loopback;
mod network;
mod outage;
#[cfg(feature = "test-hooks")]
mod panic;
mod reload;
mod results;
mod saving;
mod scene;
mod songs;
mod start;
mod undeafen;
