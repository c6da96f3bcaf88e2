//! The server through its public API, with real databases and the loopback Discord.

#![allow(clippy::unwrap_used, reason = "a harness fails by panicking")]

mod config;
mod doctor;
mod import;
mod link_files;
mod linking;
mod loopback;
#[path = "../../../store/tests/suite/mariadb.rs"]
mod mariadb;
mod network;
mod outage;
#[cfg(feature = "drill")]
mod panic;
mod reload;
mod results;
mod scene;
mod songs;
mod start;
mod undeafen;
