//! The tools past Rust. Each is found, or installed into `.tools`, the first time that it is asked
//! for.

pub(crate) mod conda;
mod jdk;
pub(crate) mod mecha;
pub(crate) mod mysql;
mod packages;
mod version;
pub(crate) mod zig;

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use self::conda::Package;
use self::version::Version;
use crate::root;

/// A program that is taken from the `PATH` when it is recent enough.
pub(crate) struct Program {
    name: &'static str,
    accepts: fn(Version) -> bool,
    package: Package<'static>,
}

const GRADLE: Program = Program {
    name: "gradle",
    // 9.1 is the first that runs on Java 25.
    accepts: |version| version.major == 9 && version.minor >= 1,
    package: Package {
        folder: "gradle",
        // Its one dependency is a second JDK.
        request: &["--no-deps", "gradle=9.3.1"],
        by_hand: "Gradle 9.1 or a later 9 (https://gradle.org/install)",
    },
};

const NODE: Program = Program {
    name: "node",
    accepts: |version| version.major >= 22,
    package: Package {
        folder: "node",
        request: &["nodejs=24"],
        by_hand: "Node.js 22 or later (https://nodejs.org)",
    },
};

pub(crate) const CARGO_DENY: Program = Program {
    name: "cargo-deny",
    accepts: |version| (version.major, version.minor) >= (0, 19),
    package: Package {
        folder: "cargo-deny",
        request: &["cargo-deny=0.19"],
        by_hand: "cargo-deny 0.19 or later (cargo install cargo-deny)",
    },
};

pub(crate) const ACTIONLINT: Program = Program {
    name: "actionlint",
    accepts: |version| (version.major, version.minor) >= (1, 7),
    package: Package {
        folder: "actionlint",
        request: &["actionlint=1.7"],
        by_hand: "actionlint 1.7 or later (https://github.com/rhysd/actionlint)",
    },
};

/// Makes commands that see every tool asked for so far, ahead of any other version on the `PATH`.
#[derive(Default)]
pub(crate) struct Tools {
    jdk: Option<PathBuf>,
    checked: Vec<&'static str>,
    ahead: Vec<PathBuf>,
}

impl Tools {
    /// Any program, at the top of the repository.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let program = program.as_ref();
        let mut command =
            Command::new(locate(program, self.path()).unwrap_or_else(|| program.into()));
        command.current_dir(root());
        command.envs(env::join_paths(self.path()).map(|path| ("PATH", path)));
        command.envs(self.jdk.iter().map(|home| ("JAVA_HOME", home)));
        // `cargo run` describes this crate in these. Build scripts watch them, so passing them on
        // forces rebuilds.
        for (name, _) in env::vars_os() {
            if name.to_str().is_some_and(|name| {
                name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
            }) {
                command.env_remove(name);
            }
        }
        command
    }

    /// The Cargo that started this program.
    pub(crate) fn cargo(&self) -> Command {
        self.command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
    }

    pub(crate) fn program(&mut self, program: &Program) -> Result<Command> {
        self.need(program)?;
        Ok(self.command(program.name))
    }

    /// A program that only the system's own packages have.
    pub(crate) fn system_program(&self, name: &str, debian_package: &str) -> Result<Command> {
        let file = locate(name, self.path());
        Ok(self.command(file.with_context(|| {
            format!("this needs `{name}` (on Debian: apt install {debian_package})")
        })?))
    }

    /// A program of the JDK, such as `java` or `jar`.
    pub(crate) fn jdk(&mut self, program: &str) -> Result<Command> {
        self.need_jdk()?;
        Ok(self.command(program))
    }

    pub(crate) fn gradle(&mut self) -> Result<Command> {
        self.need_jdk()?;
        self.need(&GRADLE)?;
        Ok(self.command("gradle"))
    }

    /// `node` or `npm`, in `tests/` with its packages installed.
    pub(crate) fn node(&mut self, program: &str) -> Result<Command> {
        self.need_node()?;
        let mut command = self.command(program);
        command.current_dir(root().join("tests"));
        Ok(command)
    }

    pub(crate) fn need_jdk(&mut self) -> Result<()> {
        if self.jdk.is_none() {
            let home = jdk::find_or_install()?;
            self.ahead.push(home.join("bin"));
            self.jdk = Some(home);
        }
        Ok(())
    }

    pub(crate) fn need_node(&mut self) -> Result<()> {
        self.need(&NODE)?;
        packages::install(self.command("npm"))
    }

    pub(crate) fn need(&mut self, program: &Program) -> Result<()> {
        if self.checked.contains(&program.name) {
            return Ok(());
        }
        let installed = || locate(program.name, program.package.program_folders());
        let found = installed().or_else(|| locate(program.name, self.path()));
        if !found
            .and_then(|file| Version::of(self.command(file)))
            .is_some_and(program.accepts)
        {
            program.package.install()?;
            installed()
                .with_context(|| format!("conda-forge's package has no `{}`", program.name))?;
        }
        self.ahead.extend(
            installed()
                .as_deref()
                .and_then(Path::parent)
                .map(Path::to_owned),
        );
        self.checked.push(program.name);
        Ok(())
    }

    fn path(&self) -> Vec<PathBuf> {
        [self.ahead.clone(), system_path()].concat()
    }
}

fn system_path() -> Vec<PathBuf> {
    env::var_os("PATH")
        .map(|path| env::split_paths(&path).collect())
        .unwrap_or_default()
}

/// The first file in `folders` that runs `program`. Windows finds only `.exe` files by itself, and
/// not `npm.cmd`.
fn locate(program: impl AsRef<OsStr>, folders: Vec<PathBuf>) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) {
        &[".exe", ".cmd", ".bat"]
    } else {
        &[""]
    };
    let names: Vec<_> = endings
        .iter()
        .map(|ending| [program.as_ref(), ending.as_ref()].join(OsStr::new("")))
        .collect();
    folders
        .iter()
        .flat_map(|folder| names.iter().map(|name| folder.join(name)))
        .find(|file| file.is_file())
}
