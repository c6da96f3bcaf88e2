//! `madang simulate director`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use madang_director::Tally;
use madang_engine::Language;

#[derive(clap::Args)]
pub(crate) struct SimulateOptions {
    /// The game
    #[arg(value_parser = super::NAMES)]
    id: String,
    /// Print JSON: for each strategy its `mean_length`, its `endings` with their counts, and more
    #[arg(long)]
    json: bool,
    /// How many runs each strategy plays
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// A content file to add; may be repeated
    #[arg(long, value_name = "FILE")]
    content: Vec<PathBuf>,
}

pub(crate) fn simulate(options: &SimulateOptions) -> ExitCode {
    super::exit(report(options))
}

fn report(options: &SimulateOptions) -> Result<()> {
    let tallies =
        super::files::edition(&options.content, Language::English)?.simulate(options.runs);
    let report = if options.json {
        serde_json::to_string_pretty(
            &tallies
                .into_iter()
                .collect::<std::collections::BTreeMap<_, _>>(),
        )?
    } else {
        table(&tallies)
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn table(tallies: &[(&str, Tally)]) -> String {
    let row = |name: &str, cell: &dyn Fn(&str, &Tally) -> String| {
        let cells: String = tallies
            .iter()
            .map(|(strategy, tally)| format!("{:>10}", cell(strategy, tally)))
            .collect();
        format!("{name:<24}{cells}")
    };
    let mut rows = vec![
        row("", &|strategy, _| strategy.to_owned()),
        row("runs", &|_, tally| tally.runs.to_string()),
        row("mean signatures", &|_, tally| {
            format!("{:.1}", tally.mean_length)
        }),
        row("shortest", &|_, tally| tally.shortest.to_string()),
        row("longest", &|_, tally| tally.longest.to_string()),
        row("stuck", &|_, tally| tally.stuck.to_string()),
        String::new(),
    ];
    let first = &tallies[0].1;
    rows.extend(
        first
            .endings
            .keys()
            .map(|ending| row(ending, &|_, tally| tally.endings[ending].to_string())),
    );

    let undrawn = first.undrawn.iter().filter(|card| {
        tallies
            .iter()
            .all(|(_, tally)| tally.undrawn.contains(card))
    });
    let unreached = first
        .endings
        .keys()
        .filter(|&ending| tallies.iter().all(|(_, tally)| tally.endings[ending] == 0));
    let list = |names: Vec<&str>| {
        if names.is_empty() {
            "none".to_owned()
        } else {
            names.join(", ")
        }
    };
    rows.push(format!(
        "\ncards never drawn: {}",
        list(undrawn.map(String::as_str).collect())
    ));
    rows.push(format!(
        "endings never reached: {}",
        list(unreached.map(String::as_str).collect())
    ));
    rows.join("\n")
}
