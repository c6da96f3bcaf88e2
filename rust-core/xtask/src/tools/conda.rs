//! Installing a tool from conda-forge into the ignored `.tools` folder.

use std::env;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::{locate, system_path};
use crate::process::Run;
use crate::root;

pub(crate) struct Package<'a> {
    /// Its own folder under `.tools`.
    pub(crate) folder: &'static str,
    /// What follows `create` on the installer's command line.
    pub(crate) request: &'a [&'a str],
    /// What to install on a machine that has no conda.
    pub(crate) by_hand: &'static str,
}

impl Package<'_> {
    pub(crate) fn prefix(&self) -> PathBuf {
        root().join(".tools").join(self.folder)
    }

    /// Where conda packages put their programs, on any system.
    pub(crate) fn program_folders(&self) -> Vec<PathBuf> {
        let prefix = self.prefix();
        vec![
            prefix.join("bin"),
            prefix.join("Library").join("bin"),
            prefix.join("Scripts"),
            prefix,
        ]
    }

    /// The path of something in it, which is installed first if that is missing.
    pub(crate) fn file(&self, path: &str) -> Result<PathBuf> {
        let file = self.prefix().join(path);
        if !file.exists() {
            self.install()?;
        }
        // Cargo rebuilds everything when a tool's path changes, as it would between checkouts that
        // link to one `.tools`.
        file.canonicalize()
            .with_context(|| format!("conda-forge's package has no {path}"))
    }

    /// Installs it afresh.
    pub(crate) fn install(&self) -> Result<()> {
        let Self { by_hand, .. } = self;
        let Some(installer) = installer() else {
            bail!(
                "this needs {by_hand}. Install that and put it on the PATH, or install micromamba \
                 (https://mamba.readthedocs.io) and this command will fetch it into .tools"
            );
        };
        let prefix = self.prefix();
        eprintln!(
            "Installing {} from conda-forge into {}",
            self.folder,
            prefix.display()
        );
        if prefix.exists() {
            fs::remove_dir_all(&prefix)
                .with_context(|| format!("cannot clear {}", prefix.display()))?;
        }
        Command::new(installer)
            .args(["create", "--yes", "--quiet", "--override-channels"])
            .args(["--channel", "conda-forge", "--prefix"])
            .arg(prefix)
            .args(self.request)
            .run()
            .with_context(|| {
                format!(
                    "this needs {by_hand}. Install that and put it on the PATH, \
                    since fetching failed"
                )
            })
    }
}

fn installer() -> Option<PathBuf> {
    // Their set-up scripts often define only a shell function, and name the real program in a
    // variable.
    let named = || {
        ["MAMBA_EXE", "CONDA_EXE"]
            .into_iter()
            .find_map(env::var_os)
            .map(PathBuf::from)
    };
    ["micromamba", "mamba", "conda"]
        .into_iter()
        .find_map(|name| locate(name, system_path()))
        .or_else(named)
}
