//! `madang`, the command-line tool: `madang gestures recording.csv` prints the gestures in a recording.

mod gestures;

use std::process::ExitCode;

use clap::Parser;

/// Tools for Madang, the Minecraft party games.
#[derive(Parser)]
#[command(name = "madang", version)]
enum Madang {
    /// Print the nods and shakes in recordings of a head, as `file,tick,nod` or `file,tick,shake`
    Gestures(gestures::Options),
}

fn main() -> ExitCode {
    match Madang::parse() {
        Madang::Gestures(options) => gestures::run(&options),
    }
}
