//! `cargo xtask dist`: the release files, in `dist/`.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::build::{self, Flavour, SERVER_JAR};
use crate::process::Run;
use crate::root;
use crate::tools::Tools;

const SERVER_JARS: [&str; 2] = ["java-plugin/paper/build/libs/madang-paper.jar", SERVER_JAR];
const FABRIC_JAR: &str = "fabric-mod/build/libs/madang-fabric.jar";

pub(crate) fn assemble(tools: &mut Tools) -> Result<()> {
    build::gradle_with_library(tools, Flavour::Release)?.args([":paper:assemble", ":standalone:assemble"]).run()?;

    let dist = root().join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist).context("cannot clear dist/")?;
    }
    fs::create_dir(&dist).context("cannot create dist/")?;
    for jar in SERVER_JARS {
        copy(&root().join(jar), &dist)?;
    }
    copy(&Flavour::Release.folder().join(format!("madang{EXE_SUFFIX}")), &dist)?;
    // Only this jar carries the H.264 decoder. Its library replaces the servers', so it is built last.
    build::gradle_with_library(tools, Flavour::Client)?.arg(":fabric:assemble").run()?;
    copy(&root().join(FABRIC_JAR), &dist)?;
    // A jar without a manifest is a plain zip.
    let zip = ["--create", "--no-manifest", "--file", "dist/music_quiz.zip", "-C", "datapack/music_quiz", "."];
    tools.jdk("jar")?.args(zip).run()?;

    for file in fs::read_dir(&dist)? {
        let file = file?;
        println!("{:>8} KiB  dist/{}", file.metadata()?.len().div_ceil(1024), file.file_name().display());
    }
    Ok(())
}

fn copy(file: &Path, folder: &Path) -> Result<()> {
    let name = file.file_name().expect("release files have names");
    fs::copy(file, folder.join(name)).with_context(|| format!("cannot copy {}", file.display()))?;
    Ok(())
}
