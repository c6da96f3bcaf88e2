//! The outside checker of the datapacks: mecha and vanilla-mcdoc, in a Python of their own.

use std::env;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use super::conda::Package;
use super::locate;
use crate::process::Run;
use crate::root;

const REQUIREMENTS: &str = "tests/datapack/checker/requirements.txt";

const PYTHON: Package = Package {
    folder: "mecha",
    request: &["python=3.14", "pip"],
    by_hand: "a conda that can fetch Python 3.14",
};

/// Installs it if that can be done. Its tests skip without it, which CI does not allow.
pub(crate) fn provide() -> Result<()> {
    match install() {
        Err(error) if env::var_os("CI").is_none() => {
            eprintln!(
                "notice: mecha could not be installed, so its checks will be skipped: {}",
                error.root_cause()
            );
            Ok(())
        }
        outcome => outcome.context("cannot install mecha"),
    }
}

fn install() -> Result<()> {
    let wanted = fs::read(root().join(REQUIREMENTS))
        .with_context(|| format!("cannot read {REQUIREMENTS}"))?;
    // Written last, so the tests also take it as the sign of a finished installation.
    let stamp = PYTHON.prefix().join("requirements.txt");
    if fs::read(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    PYTHON.install()?;
    let python = locate("python", PYTHON.program_folders())
        .context("conda-forge's package has no `python`")?;
    Command::new(python)
        .args([
            "-m",
            "pip",
            "install",
            "--quiet",
            "--root-user-action=ignore",
            "--requirement",
        ])
        .arg(root().join(REQUIREMENTS))
        .run()?;
    fs::write(&stamp, wanted).with_context(|| format!("cannot write {}", stamp.display()))
}
