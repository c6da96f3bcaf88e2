//! `madang gestures`: runs the game's own detector over recordings.

mod plot;
mod recording;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use madang_gesture::{Coach, Gesture, Sample, Sensitivity, Verdict};

#[derive(Args)]
pub(crate) struct Options {
    /// CSV files with the columns tick, yaw and pitch: 20 ticks a second, in degrees
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also draw each trace, with its gestures and near misses
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<PathBuf>,
    /// As a player sets it with /madang sensitivity
    #[arg(long, value_enum, default_value_t = Level::Normal)]
    sensitivity: Level,
}

#[derive(Clone, Copy, ValueEnum)]
enum Level {
    Low,
    Normal,
    High,
}

/// A recording, and what was read in it.
struct Trace {
    name: String,
    moments: Vec<Moment>,
}

struct Moment {
    tick: i64,
    sample: Sample,
    verdict: Option<Verdict>,
}

/// A file that cannot be read is reported and fails the run, and the others are still read.
pub(crate) fn run(options: &Options) -> ExitCode {
    let mut code = ExitCode::SUCCESS;
    let mut report = |error: anyhow::Error| {
        eprintln!("madang: {error:#}");
        code = ExitCode::FAILURE;
    };
    let mut plotted = Vec::new();
    for path in &options.files {
        let printed = recording::read(path).and_then(|samples| {
            if samples.is_empty() {
                eprintln!(
                    "madang: {}: there are no rows under the header",
                    path.display()
                );
            }
            let trace = Trace::read(
                path.display().to_string(),
                samples,
                options.sensitivity.into(),
            );
            trace.print().context("cannot print the gestures")?;
            Ok(trace)
        });
        match printed {
            Ok(trace) => plotted.extend(options.plot.is_some().then_some(trace)),
            Err(error) => report(error),
        }
    }
    if let Some(path) = options.plot.as_ref().filter(|_| !plotted.is_empty())
        && let Err(error) = std::fs::write(path, plot::Plot(&plotted).to_string())
    {
        report(anyhow::Error::new(error).context(format!("cannot write {}", path.display())));
    }
    code
}

impl Trace {
    fn read(name: String, samples: Vec<(i64, Sample)>, sensitivity: Sensitivity) -> Self {
        let mut coach = Coach::new(sensitivity);
        let moments = samples.into_iter().map(|(tick, sample)| Moment {
            tick,
            sample,
            verdict: coach.push(sample),
        });
        Self {
            name,
            moments: moments.collect(),
        }
    }

    fn print(&self) -> Result<()> {
        let mut lines = csv::Writer::from_writer(Vec::new());
        for moment in &self.moments {
            if let Some(Verdict::Read(reading)) = moment.verdict {
                lines.write_record([
                    &self.name,
                    &moment.tick.to_string(),
                    word(reading.gesture),
                ])?;
            }
        }
        match io::stdout().write_all(&lines.into_inner()?) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()), // As under `head`.
            written => Ok(written?),
        }
    }
}

fn word(gesture: Gesture) -> &'static str {
    match gesture {
        Gesture::Nod => "nod",
        Gesture::Shake => "shake",
    }
}

/// Otherwise `--plot *.csv` would draw over the first recording.
fn svg_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_svg = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    if is_svg {
        Ok(path)
    } else {
        Err("the plot's name must end in .svg")
    }
}

impl From<Level> for Sensitivity {
    fn from(level: Level) -> Self {
        match level {
            Level::Low => Self::Low,
            Level::Normal => Self::Normal,
            Level::High => Self::High,
        }
    }
}
