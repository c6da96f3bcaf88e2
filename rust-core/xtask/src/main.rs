//! Madang's build and test entry points, run as `cargo xtask demo`. Each one finds or installs the
//! tools it needs.

mod bench;
mod bench_video;
mod build;
mod check_api;
mod demo;
mod dist;
mod files;
mod platforms;
mod process;
mod run;
mod system;
mod test;
mod tools;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::LazyLock;

use anyhow::{Result, bail, ensure};

use crate::system::System;
use crate::tools::Tools;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  demo                  play a whole game with four bots, and print what they saw
  run [-- FLAGS]        start the standalone server; `-- --help` lists its flags
  test [PART [ARGS]]    run every lint and test, or one part of them
  test --platforms [SYSTEM...]
                        run the release files in dist/ under Wine, qemu and musl
  check-api --paper JAR, or --fabric JAR...
                        check a shim against the real API
  bench                 measure what a tick costs, and print the figures beside their targets
  bench --video [MP4...]
                        measure only the video decoder, beside ffmpeg
  dist                  build the release files into dist/, for this system
  dist --all, or --for SYSTEM...
                        the same, for every system or for some, from Linux";

fn main() -> ExitCode {
    let words: Vec<String> = env::args().skip(1).collect();
    match dispatch(&words.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(words: &[&str]) -> Result<()> {
    ensure!(ROOT.is_some(), "run this inside a checkout of Madang");
    let tools = &mut Tools::default();
    match words {
        ["demo"] => demo::play(tools),
        ["run", "--", flags @ ..] | ["run", flags @ ..] => run::serve(tools, flags),
        ["test"] => test::everything(tools),
        ["test", "--platforms", names @ ..] => platforms::test(tools, &System::named(names)?),
        ["test", part, arguments @ ..] => test::part(tools, part, arguments),
        ["check-api", "--paper", jar] => check_api::check(tools, "paper", &[jar]),
        ["check-api", "--fabric", jars @ ..] if !jars.is_empty() => {
            check_api::check(tools, "fabric", jars)
        }
        ["bench"] => bench::measure(tools),
        ["bench", "--video", files @ ..] => bench_video::measure(tools, files),
        ["dist"] => dist::for_this_system(tools),
        ["dist", "--all"] => dist::for_systems(tools, &System::ALL),
        ["dist", "--for", names @ ..] if !names.is_empty() => {
            dist::for_systems(tools, &System::named(names)?)
        }
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a command.\n\n{USAGE}", words.join(" ")),
    }
}

/// The top of the checkout that the command was typed in. It is not fixed when this program is
/// compiled, since a copy of a checkout brings the compiled program along.
static ROOT: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let here = env::current_dir().ok()?;
    here.ancestors()
        .find(|folder| folder.join("rust-core/xtask/Cargo.toml").is_file())
        .map(Path::to_owned)
});

fn root() -> &'static Path {
    ROOT.as_deref().expect("`dispatch` has found the checkout")
}
