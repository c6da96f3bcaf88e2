//! `cargo xtask run`: the standalone server, keeping its data in `run/` unless told otherwise.

use std::env;
use std::process::Command;

use anyhow::{Context, Result};

use crate::build::{self, Flavour};
use crate::root;
use crate::tools::Tools;

pub(crate) fn serve(tools: &mut Tools, flags: &[&str]) -> Result<()> {
    let jar = build::server(tools, Flavour::Debug)?;
    let mut java = tools.jdk("java")?;
    // The server takes the last `--dir`, and reads a relative one from where the command was typed.
    java.current_dir(env::current_dir()?)
        .arg("-jar")
        .arg(jar)
        .arg("--dir")
        .arg(root().join("run"))
        .args(flags);
    hand_over(java).context("cannot start java")
}

/// Becomes the server, so that a signal sent to this process reaches it.
#[cfg(unix)]
fn hand_over(mut server: Command) -> std::io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(&mut server))
}

#[cfg(not(unix))]
fn hand_over(mut server: Command) -> std::io::Result<()> {
    std::process::exit(server.status()?.code().unwrap_or(1))
}
