//! The Director without a server: `madang play`, `madang simulate`, and its part of `madang table`
//! and `madang check`.

mod files;
mod picture;
mod play;
mod simulate;

use std::process::ExitCode;

pub(crate) use self::files::{check, is_content};
pub(crate) use self::picture::picture;
pub(crate) use self::play::{PlayOptions, play};
pub(crate) use self::simulate::{SimulateOptions, simulate};

/// The names by which the game can be asked for.
pub(crate) const NAMES: [&str; 2] = ["director", "국장"];

fn exit(outcome: anyhow::Result<()>) -> ExitCode {
    let is_closed_pipe = |error: &std::io::Error| error.kind() == std::io::ErrorKind::BrokenPipe;
    match outcome {
        // A closed pipe, as with `| head`, says nothing about the game.
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            eprintln!("madang: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
