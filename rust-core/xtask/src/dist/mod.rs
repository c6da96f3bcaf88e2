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
use crate::tools::zig::Zig;
use crate::tools::{Tools, XZ};
use crate::{files, root};

/// Which of the two libraries. Only the client's, in the Fabric jar, has the H.264 decoder.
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
            Self::Client => &[("fabric", "fabric-mod/build/libs/madang-fabric.jar")],
        }
    }
}

pub(crate) fn folder() -> PathBuf {
    root().join("dist")
}

/// Whether the last release was cross-built, and for these systems at least.
pub(crate) fn holds(systems: &[System]) -> bool {
    let made = fs::read_to_string(receipt()).unwrap_or_default();
    folder().exists()
        && systems
            .iter()
            .all(|system| made.lines().any(|name| name == system.to_string()))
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
    pack(tools, None)?;
    println!("The jars hold {name} only. `cargo xtask dist --all` builds them for every system.");
    Ok(())
}

pub(crate) fn for_systems(tools: &mut Tools, systems: &[System]) -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "other systems are built from Linux. Plain `cargo xtask dist` builds this one"
    );
    let zig = Zig::find_or_install(tools)?;
    let xz = PathBuf::from(tools.program(&XZ)?.get_program());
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
    pack(tools, Some(&xz))?;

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

/// Makes the jars and the datapack, and lists everything in `dist/`.
fn pack(tools: &mut Tools, xz: Option<&Path>) -> Result<()> {
    for side in Side::BOTH {
        let mut gradle = tools.gradle()?;
        gradle
            .arg("--quiet")
            .arg(joined("-Pmadang.natives=", side.folder()));
        gradle.args(xz.map(|xz| joined("-Pmadang.xz=", xz)));
        gradle
            .args(
                side.jars()
                    .iter()
                    .map(|(module, _)| format!(":{module}:assemble")),
            )
            .run()?;
        for (_, jar) in side.jars() {
            files::copy_into(&folder(), &root().join(jar))?;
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

fn size(file: &Path) -> Result<String> {
    Ok(format!("{:>7.2} MB", file.metadata()?.len() as f64 / 1e6))
}
