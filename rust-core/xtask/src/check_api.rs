//! `cargo xtask check-api`: holds a shim, which is compiled against our own declarations, against
//! the real API.

use std::env;
use std::ffi::OsString;
use std::path;

use anyhow::{Context, Result, ensure};

use crate::build::{self, Flavour};
use crate::process::Run;
use crate::tools::Tools;

/// Links the jar of the Gradle module `shim` against `jars`. Paper's is then played, if MockBukkit
/// can run that API.
pub(crate) fn check(tools: &mut Tools, shim: &str, jars: &[&str]) -> Result<()> {
    // Gradle runs at the top of the repository, which need not be where the paths were typed.
    let jars = jars
        .iter()
        .map(path::absolute)
        .collect::<Result<Vec<_>, _>>()
        .context("a jar's path is empty")?;
    for jar in &jars {
        ensure!(
            jar.exists(),
            "{} does not exist. docs/contributors/shims.md says which jars to give.",
            jar.display()
        );
    }
    let mut api = OsString::from("-Pmadang.api=");
    api.push(env::join_paths(jars)?);
    build::gradle_with_library(tools, Flavour::Test)?
        .arg(api)
        .arg(format!(":{shim}:checkApi"))
        .run()
}
