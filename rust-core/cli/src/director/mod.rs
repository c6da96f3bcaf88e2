//! The Director without a server.

#[derive(clap::Args)]
pub(crate) struct PlayOptions {}

pub(crate) fn play(_: &PlayOptions) -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}

#[derive(clap::Args)]
pub(crate) struct SimulateOptions {}

pub(crate) fn simulate(_: &SimulateOptions) -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
