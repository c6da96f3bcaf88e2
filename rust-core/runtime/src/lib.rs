//! Runs the engine beside its services. A [`Server`] owns the threads, the config and the log,
//! carries the engine's requests to the services, and brings their answers back in a later tick.
//!
//! `storage`, `voice`, `media` and `jobs` are parts that do not know each other, and answer through
//! the `mailbox`. `config` reads the owner's files and gives each part its share, `services` puts
//! the parts together, and `router` takes requests to them. The games are given by the caller.
//!
//! ```
//! use std::sync::Arc;
//! use madang_runtime::{Host, Server};
//!
//! # let folder = tempfile::tempdir()?;
//! let name = "Example 1.0".into();
//! let data_dir = folder.path().into();
//! let host = Host { name, data_dir, abilities: Default::default(), loopback_only: true };
//! let log = Arc::new(|level, line: &str| println!("{level:?}: {line}"));
//! let mut server = Server::start(host, madang_games::all(), log)?;
//! let effects = server.tick(0, &[], &[], Vec::new());
//! let last_effects = server.stop();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod calendar;
mod client;
mod config;
mod declarations;
mod driver;
mod folder;
mod host;
mod import;
mod jobs;
mod logging;
mod mailbox;
mod media;
mod questions;
mod roster;
mod router;
mod server;
mod service_commands;
mod services;
mod start_error;
mod storage;
mod tasks;
mod voice;

pub use client::Client;
pub use config::{ConfigError, built_in_catalogue, check_config, check_messages};
pub use declarations::declarations;
pub use host::{Host, Level, Log};
pub use media::FolderFiles;
pub use questions::Responder;
pub use server::Server;
pub use start_error::StartError;

/// The parsers of what other programs and people write, for fuzzing. No part of the API.
#[doc(hidden)]
pub mod parsers {
    pub use crate::config::check_config_bytes;
    pub use crate::import::{Pairs, read_journal, read_json};
}
