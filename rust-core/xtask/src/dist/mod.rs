//! `cargo xtask dist`: the release files, in `dist/`.

mod cross;
mod exports;
mod inspection;
mod notices;
mod signature;

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::build::{self, Flavour, SERVER_JAR};
use crate::process::{Run, joined};
use crate::system::{Os, System};
use crate::tools::Tools;
use crate::tools::zig::Zig;
use crate::{files, root};

/// The folder in `dist/` of the jars that hold one system's library.
const SMALL: &str = "small";

/// Which of the two libraries. Only the client's, in the mods' jars, has the H.264 decoder.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Server,
    Client,
}

impl Side {
    const BOTH: [Self; 2] = [Self::Server, Self::Client];

    /// Where its libraries are gathered for Gradle, in a folder for each system.
    fn folder(self) -> PathBuf {
        build::target_folder()
            .join("natives")
            .join(if self == Self::Server {
                "server"
            } else {
                "client"
            })
    }

    pub(crate) fn library(self, system: System) -> PathBuf {
        self.folder()
            .join(system.to_string())
            .join(system.library())
    }

    fn flavour(self) -> Flavour {
        if self == Self::Server {
            Flavour::Release
        } else {
            Flavour::Client
        }
    }

    /// The Gradle modules that carry it, and their jars.
    fn jars(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Server => &[
                ("paper", "java-plugin/paper/build/libs/madang-paper.jar"),
                ("standalone", SERVER_JAR),
            ],
            Self::Client => &[
                ("fabric", "fabric-mod/build/libs/madang-fabric.jar"),
                ("neoforge", "neoforge-mod/build/libs/madang-neoforge.jar"),
            ],
        }
    }
}

pub(crate) fn folder() -> PathBuf {
    root().join("dist")
}

/// Builds the release for these systems if `dist/` is empty. What is there may have taken hours, so
/// it is never replaced.
pub(crate) fn provide(tools: &mut Tools, systems: &[System]) -> Result<()> {
    if !folder().exists() || files::under(&folder())?.is_empty() {
        return for_systems(tools, systems);
    }
    let made = fs::read_to_string(receipt()).unwrap_or_default();
    check_receipt(&made, systems)?;
    eprintln!("Using the files that are already in dist/");
    Ok(())
}

fn check_receipt(made: &str, systems: &[System]) -> Result<()> {
    let wanted: Vec<_> = systems.iter().map(System::to_string).collect();
    let mut missing = wanted.clone();
    missing.retain(|name| made.lines().all(|line| line != name));
    ensure!(
        missing.is_empty(),
        "dist/ was not cross-built for {}, and is left as it is. To replace it, run `cargo xtask dist --for {}`",
        missing.join(", "),
        wanted.join(" ")
    );
    Ok(())
}

/// Lists the systems of a cross-built release, once it is whole.
fn receipt() -> PathBuf {
    build::target_folder().join("natives").join("systems.txt")
}

/// With this system's own compiler and linker.
pub(crate) fn for_this_system(tools: &mut Tools) -> Result<()> {
    begin(tools)?;
    let name = System::name_of_this();
    for side in Side::BOTH {
        build::library(tools, side.flavour())?;
        let built = side.flavour().folder();
        files::copy_into(
            &side.folder().join(&name),
            &built.join(format!("{DLL_PREFIX}madang_ffi{DLL_SUFFIX}")),
        )?;
        if side == Side::Server {
            files::copy_into(&folder(), &built.join(format!("madang{EXE_SUFFIX}")))?;
        }
        notices::write(tools, side, &[], &[])?;
    }
    pack(tools, &[])?;
    println!("The jars hold {name} only. `cargo xtask dist --all` builds them for every system.");
    Ok(())
}

pub(crate) fn for_systems(tools: &mut Tools, systems: &[System]) -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "other systems are built from Linux. Plain `cargo xtask dist` builds this one"
    );
    let zig = Zig::find_or_install(tools)?;
    begin(tools)?;
    for side in Side::BOTH {
        for &system in systems {
            cross::build(tools, &zig, side, system)?;
        }
        let windows = systems.iter().any(|system| system.os == Os::Windows);
        let runtimes = windows.then(|| {
            (
                "the MinGW-w64 runtime, in the Windows library",
                zig.mingw_licence(),
            )
        });
        notices::write(tools, side, systems, runtimes.as_slice())?;
    }
    // With one system, the jars for all are small already.
    pack(tools, if systems.len() > 1 { systems } else { &[] })?;

    println!(
        "\nThe jars hold these libraries (sizes before compression):\n{:<20}{:>10}{:>10}",
        "", "server", "client"
    );
    for &system in systems {
        println!(
            "{system:<20}{}{}",
            size(&Side::Server.library(system))?,
            size(&Side::Client.library(system))?
        );
    }
    files::write(
        &receipt(),
        systems
            .iter()
            .map(|system| format!("{system}\n"))
            .collect::<String>(),
    )
}

fn begin(tools: &mut Tools) -> Result<()> {
    // A missing tool is better reported before the long build than after it.
    tools.gradle()?;
    files::fresh_folder(build::target_folder().join("natives"))?;
    files::fresh_folder(folder())?;
    Ok(())
}

/// Makes the jars, a small one of each for every system in `small`, and the datapack. Then lists
/// everything in `dist/`.
fn pack(tools: &mut Tools, small: &[System]) -> Result<()> {
    for side in Side::BOTH {
        for &system in small {
            for jar in assemble(tools, side, Some(system))? {
                files::copy(&jar, &folder().join(SMALL).join(small_name(&jar, system)))?;
            }
        }
        for jar in assemble(tools, side, None)? {
            files::copy_into(&folder(), &jar)?;
        }
    }
    // The `madang` tool has no inside to keep them in.
    files::copy_into(&folder(), &Side::Server.folder().join(notices::FILE))?;
    // A jar without a manifest is a plain zip.
    let zip = [
        "--create",
        "--no-manifest",
        "--file",
        "dist/music_quiz.zip",
        "-C",
        "datapack/music_quiz",
        ".",
    ];
    tools.jdk("jar")?.args(zip).run()?;

    for file in files::under(&folder())? {
        println!("{}  {}", size(&file)?, file.strip_prefix(root())?.display());
    }
    Ok(())
}

/// Builds one side's jars, with all of its libraries or `only` one, and returns them.
fn assemble(tools: &mut Tools, side: Side, only: Option<System>) -> Result<Vec<PathBuf>> {
    let mut gradle = tools.gradle()?;
    gradle
        .arg("--quiet")
        .arg(joined("-Pmadang.natives=", side.folder()))
        .args(only.map(|system| format!("-Pmadang.only={system}")));
    let mut jars = Vec::new();
    for (module, jar) in side.jars() {
        gradle.arg(format!(":{module}:assemble"));
        jars.push(root().join(jar));
    }
    gradle.run()?;
    Ok(jars)
}

/// Such as `madang-paper-linux-x86_64.jar`.
fn small_name(jar: &Path, system: System) -> String {
    let stem = jar.file_stem().expect("a jar has a name");
    format!("{}-{system}.jar", stem.display())
}

fn size(file: &Path) -> Result<String> {
    Ok(format!("{:>7.2} MB", file.metadata()?.len() as f64 / 1e6))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_that_lacks_a_system_is_refused_with_the_command_that_makes_it() {
        let systems = System::named(&["linux-x86_64", "windows-x86_64"]).unwrap();

        let error = check_receipt("linux-x86_64-musl\nwindows-x86_64\n", &systems).unwrap_err();

        let error = error.to_string();
        assert!(error.contains("cross-built for linux-x86_64, and"));
        assert!(error.contains("dist --for linux-x86_64 windows-x86_64`"));
        check_receipt("linux-x86_64\nmacos-aarch64\nwindows-x86_64\n", &systems).unwrap();
    }
}
