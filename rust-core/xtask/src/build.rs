//! Building the native library, and the jars that carry it.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, joined};
use crate::root;
use crate::tools::Tools;

pub(crate) const SERVER_JAR: &str = "java-plugin/standalone/build/libs/madang-server.jar";

/// Which build of the Rust code.
#[derive(Clone, Copy)]
pub(crate) enum Flavour {
    Debug,
    /// A debug build with every feature: video, and the commands that panic on purpose.
    Test,
    Release,
    /// A release build with video, for the mods' jars alone.
    Client,
    /// The release library alone, built with its benchmark so that the two share their
    /// dependencies.
    Bench,
}

impl Flavour {
    pub(crate) fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Debug => &[],
            Self::Test => &["--features", "test-hooks,client"],
            Self::Client => &["--release", "--features", "client"],
            Self::Release | Self::Bench => &["--release"],
        }
    }

    fn is_release(self) -> bool {
        matches!(self, Self::Release | Self::Client | Self::Bench)
    }

    /// Where Cargo puts it.
    pub(crate) fn folder(self) -> PathBuf {
        target_folder().join(if self.is_release() {
            "release"
        } else {
            "debug"
        })
    }
}

pub(crate) fn target_folder() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Builds the library and the `madang` tool.
pub(crate) fn library(tools: &mut Tools, flavour: Flavour) -> Result<()> {
    let mut cargo = tools.cargo();
    cargo.arg("build").args(flavour.flags()).arg("--lib");
    // Windows cannot replace the program that is running.
    let everything = ["--workspace", "--exclude", "xtask", "--bins"];
    match flavour {
        Flavour::Bench => cargo.args(["--package", "madang-ffi", "--bench", "cost"]),
        Flavour::Release | Flavour::Client => cargo.args(everything),
        // This turns on the features that tests ask of dependencies, so that `cargo test` finds
        // them compiled.
        Flavour::Debug | Flavour::Test => cargo.args(everything).arg("--examples"),
    };
    cargo.run()
}

/// Builds the library, and returns a Gradle command that packs it.
pub(crate) fn gradle_with_library(tools: &mut Tools, flavour: Flavour) -> Result<Command> {
    let mut gradle = tools.gradle()?;
    library(tools, flavour)?;
    gradle.arg(joined("-Pmadang.natives=", flavour.folder()));
    Ok(gradle)
}

/// Builds the standalone server, and returns its jar.
pub(crate) fn server(tools: &mut Tools, flavour: Flavour) -> Result<PathBuf> {
    gradle_with_library(tools, flavour)?
        .args(["--quiet", ":standalone:assemble"])
        .run()?;
    Ok(root().join(SERVER_JAR))
}

/// The H.264 decoder uses SSE4.1 in any case, and is a sixth faster if the compiler may inline it.
/// No other crate may have it, since rented servers often lack it, and flags for one crate are not
/// stable yet.
pub(crate) fn tune_decoder_for_x86(cargo: &mut Command) {
    cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zprofile-rustflags");
    for part in ["accel", "common", "decoder"] {
        let flags = "rustflags=['-Ctarget-feature=+sse4.1']";
        cargo.args([
            "--config",
            &format!("profile.release.package.rusty_h264-{part}.{flags}"),
        ]);
    }
}
