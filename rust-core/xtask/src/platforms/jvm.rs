//! The bridge's own tests, on a release jar, in a system's own JVM.

use std::path::Path;

use anyhow::{Result, ensure};

use super::stand_ins;
use crate::process::{Run, joined};
use crate::root;
use crate::system::{Os, System};
use crate::tools::Tools;

const TESTS: &str = "java-plugin/bridge/build/travelling-tests";
const PLUGIN: &str = "madang-paper.jar";
const MOD: &str = "madang-fabric.jar";

pub(super) fn gather_tests(tools: &mut Tools) -> Result<()> {
    tools
        .gradle()?
        .args(["--quiet", ":bridge:travellingTests"])
        .run()
}

pub(super) fn unpack(tools: &mut Tools, system: System, folder: &Path) -> Result<()> {
    for jar in [PLUGIN, MOD, "madang-server.jar"] {
        run(
            tools,
            system,
            folder,
            jar,
            &["--select-class=madang.bridge.PackedLibraryTest"],
        )?;
    }
    Ok(())
}

/// What every host must do, which ends in a whole word game.
pub(super) fn play(tools: &mut Tools, system: System, folder: &Path) -> Result<()> {
    run(
        tools,
        system,
        folder,
        PLUGIN,
        &["--select-class=madang.bridge.FakeHostContractTest"],
    )
}

/// Fetches and decodes a clip, and compares each picture with FFmpeg's.
pub(super) fn watch(tools: &mut Tools, system: System, folder: &Path) -> Result<()> {
    run(
        tools,
        system,
        folder,
        MOD,
        &["--select-method=madang.bridge.VideoTest#everyPictureMatchesFfmpegs"],
    )
}

fn run(
    tools: &mut Tools,
    system: System,
    folder: &Path,
    jar: &str,
    selection: &[&str],
) -> Result<()> {
    let mut java = if system.is_this() {
        tools.jdk("java")?
    } else {
        stand_ins::java(tools, system)?
    };
    let (drive, separator) = if system.os == Os::Windows {
        ("Z:", ";")
    } else {
        ("", ":")
    };
    let tests = joined(drive, root().join(TESTS));
    let tests = tests.display();
    // `CI` turns a skipped test into a failed one.
    java.current_dir(folder)
        .env("CI", "true")
        .env("LC_ALL", "C.UTF-8")
        .env_remove("MADANG_DISCORD_TOKEN");
    java.args([
        "--enable-native-access=ALL-UNNAMED",
        "-Xcheck:jni",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
    ]);
    // Windows cannot delete a loaded library, so the tests leave their files to be cleared with the
    // folder.
    java.arg(joined(&format!("-Djava.io.tmpdir={drive}"), folder))
        .arg("-Djunit.jupiter.tempdir.cleanup.mode.default=never");
    java.args([
        "-Dmadang.studio=.",
        "-cp",
        &format!("{jar}{separator}{tests}/classes{separator}{tests}/*"),
    ]);
    java.args([
        "org.junit.platform.console.ConsoleLauncher",
        "execute",
        "--fail-if-no-tests",
        "--disable-banner",
    ]);
    let output = java
        .args(["--disable-ansi-colors", "--details=summary"])
        .args(selection)
        .output()?;
    let log = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let complained = log.contains("in native method") || log.contains("WARNING: JNI");
    ensure!(
        output.status.success() && !complained,
        "the tests of {jar} failed ({}):\n{log}",
        output.status
    );
    for line in log.lines().filter(|line| line.contains("tests successful")) {
        eprintln!("{jar}: {line}");
    }
    Ok(())
}
