//! `madang`, the command-line tool: `madang gestures recording.csv` prints the gestures in a
//! recording.

mod check;
mod director;
mod games;
mod gestures;
mod hand;
mod table;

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
    /// List the games, with their modes and how many seats they have
    Games(games::Options),
    /// Set up a table game without a server, and list its moves, count them or draw its screen
    Table(table::Options),
    /// Say which hand of cards wins
    Hand(hand::Options),
    /// Play a game in the terminal
    Play(director::PlayOptions),
    /// Play many seeded runs of a game, and print how they end
    Simulate(director::SimulateOptions),
}

fn main() -> ExitCode {
    match Madang::parse() {
        Madang::Gestures(options) => gestures::run(&options),
        Madang::Check(options) => check::run(&options),
        Madang::Games(options) => games::run(&options),
        Madang::Table(options) => table::run(&options),
        Madang::Hand(options) => hand::run(&options),
        Madang::Play(options) => director::play(&options),
        Madang::Simulate(options) => director::simulate(&options),
    }
}
