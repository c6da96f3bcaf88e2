//! Runs the engine beside its services. A [`Server`] owns the threads, the config and the log, carries the engine's
//! requests to storage and Discord, and brings their answers back in a later tick.
//!
//! ```
//! use std::sync::Arc;
//! use madang_runtime::{Host, Server};
//!
//! # let folder = tempfile::tempdir()?;
//! let (name, data_dir) = ("Example 1.0".into(), folder.path().into());
//! let host = Host { name, data_dir, abilities: Default::default(), loopback_only: true };
//! let mut server = Server::start(host, Arc::new(|level, line| println!("{level:?}: {line}")))?;
//! let effects = server.tick(0, &[], &[], Vec::new());
//! let last_effects = server.stop();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod client;
mod config;
mod declarations;
mod desk;
mod driver;
mod folder;
mod host;
mod import;
mod logging;
mod server;
mod service_commands;
mod services;
mod songs;
mod storage;

pub use client::Client;
pub use config::check_config;
pub use declarations::declarations;
pub use desk::Desk;
pub use folder::{FileError, read_text};
pub use host::{Host, Level, Log};
pub use server::{Server, StartError};
pub use songs::{ListReport, check_list};

/// The parsers of what other programs and people write, for fuzzing. No part of the API.
#[doc(hidden)]
pub mod parsers {
    pub use crate::config::check_config_bytes;
    pub use crate::import::{Pairs, read_journal, read_json};
}
