//! The npm packages of `tests/`.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::Run;
use crate::root;

/// Runs `npm ci`, unless the packages were installed from this very lock file.
pub(super) fn install(mut npm: Command) -> Result<()> {
    let tests = root().join("tests");
    let lock =
        fs::read(tests.join("package-lock.json")).context("cannot read tests/package-lock.json")?;
    let stamp = tests.join("node_modules").join(".installed-from");
    if fs::read(&stamp).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    eprintln!("Installing the npm packages of tests/");
    npm.current_dir(tests)
        .args([
            "ci",
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
            "--loglevel=error",
        ])
        .run()?;
    fs::write(&stamp, lock).with_context(|| format!("cannot write {}", stamp.display()))
}
