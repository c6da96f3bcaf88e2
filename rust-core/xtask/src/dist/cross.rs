//! Building one library for one system.

use anyhow::{Context, Result};

use super::{Side, exports, inspection};
use crate::process::{Run, joined};
use crate::system::{GLIBC, Os, System};
use crate::tools::Tools;
use crate::tools::zig::Zig;
use crate::{build, files};

/// Leaves it at `side.library(system)`, and this system's `madang` tool in `dist/`.
pub(super) fn build(tools: &Tools, zig: &Zig, side: Side, system: System) -> Result<()> {
    let triple = system.triple();
    let target = if system.os == Os::Glibc {
        format!("{triple}.{GLIBC}")
    } else {
        triple.clone()
    };
    let with_tool = side == Side::Server && system.is_this();
    eprintln!("Building {}", side.library(system).display());
    let mut cargo = zig.cargo(
        tools,
        if system.os == Os::Windows {
            "rustc"
        } else {
            "zigbuild"
        },
    )?;
    cargo
        .args(["--locked", "--target", &target, "--package", "madang-ffi"])
        .args(side.flavour().flags());
    if side == Side::Client && triple.starts_with("x86_64") {
        build::tune_decoder_for_x86(&mut cargo);
    }
    if with_tool {
        cargo.args(["--package", "madang-cli"]);
    }
    // Rust's list of exports reaches Zig only on Linux. Without one it exports everything, and so
    // can drop nothing.
    match system.os {
        Os::Windows => {
            let list = build::target_folder().join("natives").join("exports.def");
            files::write(
                &list,
                format!("EXPORTS\n{}\n", exports::of(side)?.join("\n")),
            )?;
            cargo.args(["--lib", "--"]).arg(joined("-Clink-arg=", list));
        }
        Os::Mac => {
            cargo.args([
                "--config",
                &format!("target.{triple}.rustflags=['-Zdefault-visibility=hidden']"),
            ]);
        }
        Os::Glibc | Os::Musl => {}
    }
    cargo.run()?;

    let built = build::target_folder().join(triple).join("release");
    let library = files::copy_into(
        &side.folder().join(system.to_string()),
        &built.join(system.library()),
    )?;
    inspection::check(&files::read(&library)?, side, system)
        .with_context(|| format!("{} cannot be released", library.display()))?;
    if with_tool {
        files::copy_into(&super::folder(), &built.join("madang"))?;
    }
    Ok(())
}
