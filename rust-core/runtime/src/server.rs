//! The handle that a host holds.

use std::path::PathBuf;

use madang_engine::{Declarations, Effect, Pose, Question, Reply, Score, Timed};

use crate::{Host, Level, Log};

/// Why a server could not start. Its `Display` is one line that says what to do.
#[derive(Debug, thiserror::Error)]
#[error("Cannot write to {}: {cause}. Give the server's user write access to that folder.", folder.display())]
pub struct StartError {
    folder: PathBuf,
    cause: std::io::Error,
}

/// One running Madang. There may be several in a process.
pub struct Server {
    log: Log,
}

impl Server {
    /// Reads the data folder and starts the services.
    ///
    /// # Errors
    /// The folder cannot be written, or something in it is wrong.
    pub fn start(host: Host, log: Log) -> Result<Self, StartError> {
        std::fs::create_dir_all(&host.data_dir).map_err(|cause| StartError { folder: host.data_dir, cause })?;
        log(Level::Info, &format!("Madang {} is running on {}.", env!("CARGO_PKG_VERSION"), host.name));
        Ok(Self { log })
    }

    /// What the host must register.
    pub fn declarations(&self) -> Declarations {
        Declarations { commands: Vec::new(), permissions: Vec::new(), channels: Vec::new() }
    }

    /// Runs one tick. It never blocks and never panics.
    pub fn tick(&self, _now_ms: u64, _poses: &[Pose], _scores: &[Score], _events: Vec<Timed>) -> Vec<Effect> {
        Vec::new()
    }

    /// Answers at once, on any thread, without locking the engine.
    pub fn ask(&self, question: Question) -> Reply {
        match question {
            Question::Chat { .. } => Reply::Chat { hide: false },
            Question::Complete { .. } => Reply::Complete { suggestions: Vec::new() },
            Question::Login { .. } => Reply::Login { refusal: None },
        }
    }

    /// Ends every game and every thread, within 3 s. The host applies the effects that come back.
    pub fn stop(self) -> Vec<Effect> {
        (self.log)(Level::Info, "Madang has stopped.");
        Vec::new()
    }
}
