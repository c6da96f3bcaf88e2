//! `madang`, the command-line tool: `madang gestures recording.csv` prints the gestures in a recording.

mod check;
mod gestures;

use std::process::ExitCode;

use clap::Parser;

/// Tools for Madang, the Minecraft party games.
#[derive(Parser)]
#[command(name = "madang", version)]
enum Madang {
    /// Print the nods and shakes in recordings of a head, as `file,tick,nod` or `file,tick,shake`
    Gestures(gestures::Options),
    /// Print a config as the server understands it, or the line that is wrong
    Check(check::Options),
}

fn main() -> ExitCode {
    match Madang::parse() {
        Madang::Gestures(options) => gestures::run(&options),
        Madang::Check(options) => check::run(&options),
    }
}
