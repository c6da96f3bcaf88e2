//! Finding a JDK 25, which is often installed without being the default Java.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::conda::Package;
use super::version::Version;
use super::{locate, system_path};

const MAJOR: u32 = 25;

const OPENJDK: Package = Package {
    folder: "jdk",
    request: &["openjdk=25"],
    by_hand: "a JDK 25 (https://adoptium.net)",
};

/// The JDK's home folder.
pub(super) fn find_or_install() -> Result<PathBuf> {
    if let Some(home) = find() {
        return Ok(home);
    }
    OPENJDK.install()?;
    find().context("conda-forge's openjdk package has no JDK 25")
}

fn find() -> Option<PathBuf> {
    let named = env::var_os("JAVA_HOME").map(PathBuf::from);
    let on_path = locate("javac", system_path())
        .and_then(|javac| Some(followed(javac).ancestors().nth(2)?.to_owned()));
    let ours = [OPENJDK.prefix(), OPENJDK.prefix().join("Library")]
        .map(|prefix| prefix.join("lib").join("jvm"));
    let installed = install_folders()
        .into_iter()
        .flat_map(fs::read_dir)
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let installed = installed.flat_map(|folder| [folder.join("Contents").join("Home"), folder]);
    named
        .into_iter()
        .chain(on_path)
        .chain(ours)
        .chain(installed)
        .find(|home| suits(home))
}

/// The folders in which installers put JDKs side by side.
fn install_folders() -> Vec<PathBuf> {
    let system = [
        "/usr/lib/jvm",
        "/usr/java",
        "/opt",
        "/Library/Java/JavaVirtualMachines",
    ]
    .map(PathBuf::from);
    let personal = env::home_dir().into_iter().flat_map(|home| {
        [
            ".sdkman/candidates/java",
            ".jdks",
            ".gradle/jdks",
            "Library/Java/JavaVirtualMachines",
        ]
        .map(|to| home.join(to))
    });
    let windows = env::var_os("ProgramFiles")
        .into_iter()
        .flat_map(|programs| {
            [
                "Eclipse Adoptium",
                "Java",
                "Microsoft",
                "Zulu",
                "Amazon Corretto",
            ]
            .map(|by| Path::new(&programs).join(by))
        });
    system.into_iter().chain(personal).chain(windows).collect()
}

/// Follows symbolic links, except on Windows, where that gives a `\\?\` path that Gradle's script
/// cannot use.
fn followed(file: PathBuf) -> PathBuf {
    if cfg!(windows) {
        file
    } else {
        file.canonicalize().unwrap_or(file)
    }
}

fn suits(home: &Path) -> bool {
    let release = fs::read_to_string(home.join("release")).unwrap_or_default();
    let version = release
        .lines()
        .find_map(|line| Version::first_in(line.strip_prefix("JAVA_VERSION=")?));
    version.is_some_and(|version| version.major == MAJOR)
        && locate("javac", vec![home.join("bin")]).is_some()
}
