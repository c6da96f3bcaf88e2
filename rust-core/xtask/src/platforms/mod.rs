//! `cargo xtask test --platforms`: the release files, run on each system that an x86-64 Linux can
//! stand in for.

mod c_host;
mod jvm;
mod stand_ins;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{self, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::process::Run;
use crate::system::{Os, System};
use crate::tools::Tools;
use crate::{dist, files};

/// Runs something for a system, in a folder that holds a copy of the release files.
type Trial = fn(&mut Tools, System, &Path) -> Result<()>;

fn trials(system: System) -> Vec<(&'static str, Trial)> {
    let in_jvm: [(_, Trial); 2] = [
        ("the plugin's library plays in a JVM", jvm::play),
        ("the mod's library shows video in a JVM", jvm::watch),
    ];
    let in_c: [(_, Trial); 1] = [("both libraries play in the C host", c_host::play)];
    let here: [(_, Trial); 2] = [
        ("every library unpacks", jvm::unpack),
        ("the server and the tool start", start),
    ];
    match system.os {
        Os::Glibc if system.is_this() => [&here[..], &in_jvm, &in_c].concat(),
        Os::Glibc => [&in_jvm[..], &in_c].concat(),
        // Neither Debian nor conda-forge has a JVM for musl.
        Os::Musl => in_c.into(),
        Os::Windows => in_jvm.into(),
        Os::Mac => Vec::new(),
    }
}

pub(crate) fn test(tools: &mut Tools, systems: &[System]) -> Result<()> {
    let this = System::ALL[0];
    ensure!(
        this.is_this(),
        "the other systems are imitated on {this} only"
    );
    // This system comes first, since its trials make the video that the others watch.
    let systems: Vec<_> = System::ALL
        .into_iter()
        .filter(|system| *system == this || systems.contains(system))
        .collect();
    dist::provide(tools, &systems)?;
    jvm::gather_tests(tools)?;
    let folder =
        files::fresh_folder(env::temp_dir().join(format!("madang trial {}", process::id())))?;
    for file in files::under(&dist::folder())? {
        files::copy_into(&folder, &file)?;
    }

    let mut summary = String::new();
    let mut failures = 0;
    for system in systems {
        summary += &format!("\n{system:<20}{:<8}inspected when it was built", "ok");
        for (name, trial) in trials(system) {
            eprintln!("\n== {system}: {name}");
            let outcome = trial(tools, system, &folder);
            summary += &format!(
                "\n{:<20}{:<8}{name}",
                "",
                if outcome.is_ok() { "ok" } else { "FAILED" }
            );
            if let Err(error) = outcome {
                eprintln!("error: {error:#}");
                failures += 1;
            }
        }
    }
    eprintln!("{summary}");
    ensure!(
        failures == 0,
        "{failures} failed. Their files are in {}",
        folder.display()
    );
    Ok(fs::remove_dir_all(folder)?)
}

/// As an owner would, with nothing of the checkout around.
fn start(tools: &mut Tools, _: System, folder: &Path) -> Result<()> {
    let mut java = tools.jdk("java")?;
    java.current_dir(folder)
        .env_remove("MADANG_DISCORD_TOKEN")
        .args(["-jar", "madang-server.jar", "--port", "0"]);
    let mut server = java
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot start java")?;
    let mut console = server.stdin.take().context("the server has no console")?;
    let mut log = String::new();
    for line in BufReader::new(server.stdout.take().context("the server has no log")?).lines() {
        let line = line?;
        if line.contains("Listening on") {
            writeln!(console, "stop")?;
        }
        log += &(line + "\n");
    }
    let played = folder.join("madang-data/madang.db").exists();
    ensure!(
        server.wait()?.success() && played,
        "the server did not start Madang and stop cleanly:\n{log}"
    );
    tools
        .command(folder.join("madang"))
        .current_dir(folder)
        .args(["check", "madang-data/config.toml"])
        .read()
        .map(drop)
}
