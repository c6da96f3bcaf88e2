//! What a host brings along when it starts a server.

use std::path::PathBuf;
use std::sync::Arc;

use madang_engine::Abilities;
use serde::Deserialize;

/// The program that Madang runs in.
#[derive(Clone, Debug, Deserialize)]
pub struct Host {
    /// Its name and version, such as `Paper 1.21.11`.
    pub name: String,
    /// Madang's own folder, which is made if it is missing.
    pub data_dir: PathBuf,
    /// What it can do.
    #[serde(default)]
    pub abilities: Abilities,
    /// Its players come from this machine alone, so no port of Madang's is to be open to any other.
    /// [`Event::Listening`](madang_engine::Event::Listening) overrides it.
    #[serde(default)]
    pub loopback_only: bool,
}

/// How much a line of the log matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Detail for whoever is looking for a fault.
    Debug,
    /// News.
    Info,
    /// Something that the owner should fix.
    Warn,
    /// A bug in Madang.
    Error,
}

/// The host's logger. It is called from any thread, with or without ticks.
pub type Log = Arc<dyn Fn(Level, &str) + Send + Sync>;
