//! `madang gestures`: runs the game's own detector over recordings.

mod plot;
mod recording;

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use madang_gesture::{Detector, Gesture, Sensitivity};

use self::recording::Recording;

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

/// A recording, and how to read it.
struct Trace {
    name: String,
    recording: Recording,
    sensitivity: Sensitivity,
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
        match read_and_print(path, options.sensitivity.into()) {
            Ok(trace) if options.plot.is_some() => plotted.push(trace),
            Ok(_) => {}
            Err(error) => report(error),
        }
    }
    if let Some(path) = &options.plot
        && !plotted.is_empty()
        && let Err(error) = write_plot(path, &plotted)
    {
        report(anyhow::Error::new(error).context(format!("cannot write {}", path.display())));
    }
    code
}

fn read_and_print(path: &Path, sensitivity: Sensitivity) -> Result<Trace> {
    let trace = Trace {
        name: path.display().to_string(),
        recording: recording::read(path)?,
        sensitivity,
    };
    if trace.recording.is_empty() {
        eprintln!("madang: {}: there are no rows under the header", trace.name);
    }
    trace.print().context("cannot print the gestures")?;
    Ok(trace)
}

fn write_plot(path: &Path, traces: &[Trace]) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    write!(file, "{}", plot::Plot(traces))?;
    file.flush()
}

impl Trace {
    fn print(&self) -> Result<()> {
        let mut detector = Detector::new(self.sensitivity);
        let mut lines = csv::Writer::from_writer(Vec::new());
        for (tick, sample) in self.recording.samples() {
            if let Some(reading) = detector.push(sample) {
                lines.write_record([&self.name, &tick.to_string(), word(reading.gesture)])?;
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
