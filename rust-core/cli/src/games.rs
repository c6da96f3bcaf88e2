//! `madang games`: the catalogue.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use serde_json::{Value, json};

#[derive(Args)]
pub(crate) struct Options {
    /// Print a JSON list of {"id", "modes", "min_seats", "max_seats"}
    #[arg(long)]
    json: bool,
}

struct Entry {
    id: &'static str,
    /// What `--mode` takes, the default first. Only a table game has any.
    modes: Vec<&'static str>,
    min_seats: usize,
    max_seats: usize,
}

pub(crate) fn run(options: &Options) -> ExitCode {
    let entries = catalogue();
    let listing = if options.json {
        format!("{}\n", entries.iter().map(Entry::json).collect::<Value>())
    } else {
        entries.iter().map(Entry::line).collect()
    };
    // A closed pipe, as with `| head`, says nothing about the games.
    io::stdout().write_all(listing.as_bytes()).ok();
    ExitCode::SUCCESS
}

fn catalogue() -> Vec<Entry> {
    let tables = madang_games::tables();
    let mut entries = Vec::new();
    for game in madang_games::all() {
        let info = game.info();
        let table = tables.iter().find(|table| table.info().id == info.id);
        let modes = table.map_or(&[][..], |table| table.table_info().modes);
        // One person can open a table for two, since an opponent takes the other seat.
        let fewest_seats = modes.iter().map(|mode| *mode.seats.start()).min();
        entries.push(Entry {
            id: info.id,
            modes: modes.iter().map(|mode| mode.name.en).collect(),
            min_seats: fewest_seats.unwrap_or(*info.players.start()),
            max_seats: *info.players.end(),
        });
    }
    entries
}

impl Entry {
    fn json(&self) -> Value {
        json!({
            "id": self.id,
            "modes": self.modes,
            "min_seats": self.min_seats,
            "max_seats": self.max_seats,
        })
    }

    fn line(&self) -> String {
        let seats = if self.min_seats == self.max_seats {
            self.min_seats.to_string()
        } else {
            format!("{}-{}", self.min_seats, self.max_seats)
        };
        let line = format!("{:<16} {seats:<5} {}", self.id, self.modes.join(" "));
        format!("{}\n", line.trim_end())
    }
}
