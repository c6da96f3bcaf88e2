//! The production bot, rate limiter and time limits included, against the loopback Discord of
//! `tests/discord`.
//!
//! Scenes spend their time waiting out those limits, so many more run at once than there are cores.

mod crashes;
mod doctor;
mod gateway;
mod harness;
mod limits;
mod muting;
mod posts;
mod rest;
mod siblings;
mod slash;
mod stopping;
mod switches;
mod voice;

use std::process::ExitCode;

use libtest_mimic::Arguments;

fn main() -> ExitCode {
    if let Err(missing) = harness::check_node() {
        println!(
            "Skipping the loopback Discord tests: {missing}. `cargo xtask test` sets that up."
        );
        return if std::env::var_os("CI").is_some() {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        };
    }
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(24);
    let files = [
        crashes::scenes(),
        muting::scenes(),
        posts::scenes(),
        rest::scenes(),
        limits::scenes(),
        gateway::scenes(),
        siblings::scenes(),
        voice::scenes(),
        stopping::scenes(),
        slash::scenes(),
        doctor::scenes(),
        switches::scenes(),
    ];
    libtest_mimic::run(&arguments, files.into_iter().flatten().collect()).exit_code()
}
