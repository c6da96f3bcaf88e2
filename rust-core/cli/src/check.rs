//! `madang check`: reads a config, a quiz list or the Director's content with the server's own reader.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use crate::director;

#[derive(Args)]
pub(crate) struct Options {
    /// A config.toml, a quiz.csv with its media files beside it, or a content file of the Director
    file: PathBuf,
}

pub(crate) fn run(Options { file }: &Options) -> ExitCode {
    let (values, mistakes) = if has_extension(file, &["xlsx", "xls", "ods", "numbers"]) {
        (
            String::new(),
            vec![format!(
                "{}: it is a workbook. Save it as CSV, under the name quiz.csv.",
                file.display()
            )],
        )
    } else if director::is_content(file) {
        director::check(file).map_or_else(
            |error| (String::new(), vec![error.to_string()]),
            |counts| (counts, Vec::new()),
        )
    } else if has_extension(file, &["csv", "tsv", "txt"])
        && !has_extension(&file.with_extension(""), &["toml"])
    {
        let report = madang_runtime::check_list(file);
        report
            .warnings
            .iter()
            .for_each(|warning| eprintln!("madang: warning: {warning}"));
        (
            report
                .songs
                .iter()
                .map(|song| format!("{song}\n"))
                .collect(),
            report.mistakes,
        )
    } else {
        madang_runtime::check_config(file).map_or_else(
            |error| (String::new(), vec![error.to_string()]),
            |values| (values, Vec::new()),
        )
    };
    // A closed pipe, as with `| head`, says nothing about the file.
    io::stdout().write_all(values.as_bytes()).ok();
    mistakes
        .iter()
        .for_each(|mistake| eprintln!("madang: {mistake}"));
    if mistakes.is_empty() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|its| {
        extensions
            .iter()
            .any(|extension| its.eq_ignore_ascii_case(extension))
    })
}
