//! A whole game through the C ABI, on the oldest glibc and on musl.

use std::path::Path;

use anyhow::{Result, ensure};

use super::stand_ins;
use crate::dist::Side;
use crate::files;
use crate::process::Run;
use crate::system::{GLIBC, Os, System};
use crate::tools::Tools;
use crate::tools::zig::Zig;

pub(super) fn play(tools: &mut Tools, system: System, folder: &Path) -> Result<()> {
    let zig = Zig::find_or_install(tools)?;
    let libc = if system.os == Os::Musl {
        "musl".into()
    } else {
        format!("gnu.{GLIBC}")
    };
    let cc = || zig.cc(tools, &format!("{}-linux-{libc}", system.cpu));
    for side in [Side::Server, Side::Client] {
        let folder = files::fresh_folder(folder.join("c"))?;
        let library = files::copy_into(&folder, &side.library(system))?;
        let host = [
            "-shared",
            "-fPIC",
            "-Irust-core/ffi/include",
            "rust-core/ffi/tests/c_host/host.c",
            "-o",
        ];
        cc().args(host).arg(folder.join("host.so")).run()?;
        cc().args(["-dynamic", "rust-core/xtask/src/platforms/late.c", "-o"])
            .arg(folder.join("late"))
            .run()?;

        let mut game = stand_ins::c_program(tools, system, &folder.join("late"))?;
        let log = game
            .current_dir(&folder)
            .env_remove("MADANG_DISCORD_TOKEN")
            .arg(library)
            .arg("./host.so")
            .read()?;
        ensure!(
            log.contains("The ranking") && !log.contains("complaint: "),
            "the game was not finished:\n{log}"
        );
    }
    Ok(())
}
