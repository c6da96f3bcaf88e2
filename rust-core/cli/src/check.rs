//! `madang check`: reads a config with the server's own reader.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

#[derive(Args)]
pub(crate) struct Options {
    /// A config.toml
    file: PathBuf,
}

pub(crate) fn run(options: &Options) -> ExitCode {
    match madang_runtime::check_config(&options.file) {
        Ok(values) => {
            // A closed pipe, as with `| head`, says nothing about the file.
            io::stdout().write_all(values.as_bytes()).ok();
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("madang: {error}");
            ExitCode::FAILURE
        }
    }
}
