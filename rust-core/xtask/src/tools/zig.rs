//! What builds for other systems: Zig as the C compiler and linker, and the source of Rust's
//! standard library.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::conda::Package;
use super::{Tools, locate, system_path};
use crate::process::Run;
use crate::{files, root};

/// Both are published on PyPI by their makers.
const WHEELS: [&str; 2] = ["cargo-zigbuild==0.24.0", "ziglang==0.15.2"];
const LIBRARY_SOURCE: &str = "lib/rustlib/src/rust/library";

const PYTHON: Package = Package {
    folder: "python",
    request: &["python", "pip"],
    by_hand: "Python 3 with pip (https://python.org)",
};

pub(crate) struct Zig {
    folder: PathBuf,
}

impl Zig {
    pub(crate) fn find_or_install(tools: &Tools) -> Result<Self> {
        let folder = root().join(".tools").join("zig");
        let is_there = |wheel: &&str| {
            folder
                .join(wheel.replace('-', "_").replace("==", "-") + ".dist-info")
                .exists()
        };
        if !WHEELS.iter().all(is_there) {
            eprintln!(
                "Installing Zig and cargo-zigbuild from PyPI into {}",
                folder.display()
            );
            let mut pip = pip(tools)?;
            pip.args(["install", "--quiet", "--target"])
                .arg(files::fresh_folder(folder.clone())?)
                .args(WHEELS)
                .run()?;
        }
        // As in `Package::file`.
        Ok(Self {
            folder: folder.canonicalize()?,
        })
    }

    /// The C compiler, for a target as Zig names it.
    pub(crate) fn cc(&self, tools: &Tools, target: &str) -> Command {
        let mut cc = tools.command(self.folder.join("ziglang/zig"));
        cc.args(["cc", "-O2", "-target", target]);
        cc
    }

    /// `cargo build` or `cargo rustc`, lacking its `--target`. It compiles the standard library
    /// too, so no target need be installed.
    pub(crate) fn cargo(&self, tools: &Tools, subcommand: &str) -> Result<Command> {
        let mut cargo = tools.command(self.folder.join("bin/cargo-zigbuild"));
        cargo
            .args([subcommand, "-Zbuild-std=std,panic_unwind"])
            .env("RUSTC_BOOTSTRAP", "1");
        // Compiling all of these would be much of each system's build, and most of them is never
        // linked.
        cargo.arg("-Zprofile-hint-mostly-unused");
        for package in ["serenity", "yuv"] {
            cargo.args([
                "--config",
                &format!("profile.release.package.{package}.hint-mostly-unused=true"),
            ]);
        }
        cargo
            .env("CARGO_ZIGBUILD_ZIG_PATH", self.folder.join("ziglang/zig"))
            .env("MACOSX_DEPLOYMENT_TARGET", "11.0");
        // Cargo has no other way to be shown a source that is not in its toolchain.
        cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", standard_library(tools)?);
        Ok(cargo)
    }

    /// The terms of the MinGW runtime, which Zig links into a Windows library.
    pub(crate) fn mingw_licence(&self) -> PathBuf {
        self.folder.join("ziglang/lib/libc/mingw/COPYING")
    }
}

fn pip(tools: &Tools) -> Result<Command> {
    let pip_of = |python: &Path| {
        let mut pip = tools.command(python);
        pip.args(["-m", "pip"]);
        pip
    };
    let has_pip = |python: &PathBuf| {
        pip_of(python)
            .arg("--version")
            .output()
            .is_ok_and(|run| run.status.success())
    };
    let python = locate("python3", system_path())
        .filter(has_pip)
        .map_or_else(|| PYTHON.file("bin/python3"), Ok)?;
    Ok(pip_of(&python))
}

fn standard_library(tools: &Tools) -> Result<PathBuf> {
    let sysroot = tools.command("rustc").args(["--print", "sysroot"]).read()?;
    let from_rustup = Path::new(sysroot.trim()).join(LIBRARY_SOURCE);
    if from_rustup.exists() {
        return Ok(from_rustup);
    }
    let about = tools.command("rustc").arg("--version").read()?;
    let version = about
        .split_whitespace()
        .nth(1)
        .context("rustc did not say its version")?;
    let package = Package {
        folder: "rust-src",
        request: &[&format!("rust-src={version}")],
        by_hand: "the source of Rust's standard library (rustup component add rust-src)",
    };
    // Another version's source does not compile.
    let records = files::under(&package.prefix().join("conda-meta")).unwrap_or_default();
    if !records.iter().any(|record| {
        record
            .to_string_lossy()
            .contains(&format!("rust-src-{version}-"))
    }) {
        package.install()?;
    }
    package.file(LIBRARY_SOURCE)
}
