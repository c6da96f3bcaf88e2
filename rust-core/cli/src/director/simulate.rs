//! `madang simulate director`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use madang_director::Summary;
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
    let summaries =
        super::files::edition(&options.content, Language::English)?.simulate(options.runs);
    let report = if options.json {
        serde_json::to_string_pretty(
            &summaries
                .into_iter()
                .collect::<std::collections::BTreeMap<_, _>>(),
        )?
    } else {
        table(&summaries)
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn table(summaries: &[(&str, Summary)]) -> String {
    let row = |name: &str, cell: &dyn Fn(&str, &Summary) -> String| {
        let cells: String = summaries
            .iter()
            .map(|(strategy, summary)| format!("{:>10}", cell(strategy, summary)))
            .collect();
        format!("{name:<24}{cells}")
    };
    let mut rows = vec![
        row("", &|strategy, _| strategy.to_owned()),
        row("runs", &|_, summary| summary.runs.to_string()),
        row("mean signatures", &|_, summary| {
            format!("{:.1}", summary.mean_length)
        }),
        row("shortest", &|_, summary| summary.shortest.to_string()),
        row("longest", &|_, summary| summary.longest.to_string()),
        row("stuck", &|_, summary| summary.stuck.to_string()),
        String::new(),
    ];
    let first = &summaries[0].1;
    rows.extend(
        first
            .endings
            .keys()
            .map(|ending| row(ending, &|_, summary| summary.endings[ending].to_string())),
    );

    let undrawn = first.undrawn.iter().filter(|card| {
        summaries
            .iter()
            .all(|(_, summary)| summary.undrawn.contains(card))
    });
    let unreached = first.endings.keys().filter(|&ending| {
        summaries
            .iter()
            .all(|(_, summary)| summary.endings[ending] == 0)
    });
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
