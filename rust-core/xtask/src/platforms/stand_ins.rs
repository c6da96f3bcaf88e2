//! Other systems on this one: Wine, qemu, and their JVMs and C libraries, which are kept in
//! `.tools`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::{Run, joined};
use crate::system::{Cpu, GLIBC, Os, System};
use crate::tools::Tools;
use crate::tools::conda::Package;
use crate::tools::zig::Zig;
use crate::{files, root};

const WINDOWS_JDK: Package = Package {
    folder: "jdk-windows",
    request: &["--platform=win-64", "openjdk=21"],
    by_hand: "a micromamba that can fetch a Windows JDK",
};

const ARM_JVM: &str = "usr/lib/jvm/java-21-openjdk-arm64";

pub(super) fn java(tools: &Tools, system: System) -> Result<Command> {
    if system.os == Os::Windows {
        let mut java = wine(tools)?;
        java.arg(WINDOWS_JDK.file("Library/lib/jvm/bin/java.exe")?);
        java.arg(joined(
            "-Djava.security.properties=Z:",
            root().join("rust-core/xtask/src/platforms/wine.security"),
        ));
        // With IPv6, Java looks for its loopback address among the network adapters, which crashes
        // under Wine 8.
        java.arg("-Djava.net.preferIPv4Stack=true");
        return Ok(java);
    }
    let debian = arm_debian(tools)?;
    let mut java = qemu(tools)?;
    java.arg("-L")
        .arg(debian.join("usr"))
        .arg(debian.join(ARM_JVM).join("bin/java"));
    Ok(java)
}

/// Starts a program through the system's own dynamic loader, so that it meets no other C library.
pub(super) fn c_program(
    tools: &Tools,
    System { os, cpu }: System,
    program: &Path,
) -> Result<Command> {
    let loader = match (os, cpu) {
        (Os::Musl, Cpu::X86_64) => PathBuf::from("/lib/ld-musl-x86_64.so.1"),
        (Os::Musl, Cpu::Aarch64) => arm_debian(tools)?.join("usr/lib/aarch64-linux-musl/libc.so"),
        _ => old_glibc(cpu)?,
    };
    ensure!(
        loader.exists(),
        "this needs {} (on Debian: apt install musl)",
        loader.display()
    );
    let mut command = if cpu == Cpu::X86_64 {
        tools.command(&loader)
    } else {
        qemu(tools)?
    };
    if cpu != Cpu::X86_64 {
        command.arg(&loader);
    }
    command
        .arg("--library-path")
        .args(loader.parent())
        .arg(program);
    Ok(command)
}

fn old_glibc(cpu: Cpu) -> Result<PathBuf> {
    let (folder, subdir) = if cpu == Cpu::X86_64 {
        ("glibc-x86_64", "64")
    } else {
        ("glibc-aarch64", "aarch64")
    };
    let request = ["--no-deps", &format!("sysroot_linux-{subdir}={GLIBC}")];
    let package = Package {
        folder,
        request: &request,
        by_hand: "a micromamba that can fetch an old glibc",
    };
    package.file(&format!(
        "{cpu}-conda-linux-gnu/sysroot/lib64/ld-{GLIBC}.so"
    ))
}

fn qemu(tools: &Tools) -> Result<Command> {
    let mut qemu = tools.system_program("qemu-aarch64", "qemu-user")?;
    // A common ARM server, and much quicker to imitate than the default, which authenticates every
    // pointer.
    qemu.args(["-cpu", "neoverse-n1"]);
    Ok(qemu)
}

/// The files of an ARM64 Debian with a JVM and musl.
fn arm_debian(tools: &Tools) -> Result<PathBuf> {
    let folder = root().join(".tools/debian-arm64");
    let stamp = folder.join("ready");
    if !stamp.exists() {
        let mut extract = tools.system_program("mmdebstrap", "mmdebstrap")?;
        eprintln!("Unpacking an ARM64 Debian into {}", folder.display());
        extract.args([
            "--quiet",
            "--mode=chrootless",
            "--variant=extract",
            "--architectures=arm64",
        ]);
        extract.args(["--include=musl,openjdk-21-jre-headless", "trixie"]);
        extract.arg(files::fresh_folder(folder.clone())?).run()?;
        // The JVM's settings are links into /etc, which would be this system's.
        for link in files::under(&folder.join(ARM_JVM))? {
            let inside = fs::read_link(&link)
                .ok()
                .and_then(|to| Some(folder.join(to.strip_prefix("/").ok()?)));
            if let Some(file) = inside.filter(|file| file.is_file()) {
                fs::remove_file(&link)?;
                fs::copy(file, link)?;
            }
        }
        files::write(&stamp, "")?;
    }
    Ok(folder)
}

fn wine(tools: &Tools) -> Result<Command> {
    let prefix = root().join(".tools/wine");
    let wine = || {
        let mut wine = tools.system_program("wine", "wine wine64")?;
        // The overrides keep Wine from offering to download .NET and a browser.
        wine.env("WINEPREFIX", &prefix)
            .env("WINEDEBUG", "-all")
            .env("WINEDLLOVERRIDES", "mscoree,mshtml=");
        anyhow::Ok(wine)
    };
    let prng = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !prng.exists() {
        wine()?.args(["wineboot", "--init"]).run()?;
    }
    if !prng.exists() {
        let mut cc = Zig::find_or_install(tools)?.cc(tools, "x86_64-windows-gnu");
        cc.args([
            "-shared",
            "-nostdlib",
            "rust-core/xtask/src/platforms/prng.c",
            "-ladvapi32",
        ])
        .arg(joined("-o", prng))
        .run()?;
    }
    wine()
}
