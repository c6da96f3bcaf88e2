//! `madang hand`.

#[derive(clap::Args)]
pub(crate) struct Options {}

pub(crate) fn run(_: &Options) -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
