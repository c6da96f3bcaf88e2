//! Reads a CSV of head angles, as `/madang record` writes it or as a spreadsheet saves it.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use madang_gesture::Sample;
use madang_text_files::{Row, read_text, readings};

const MOST_MEBIBYTES: u64 = 256;
/// After this many ticks at rest a detector remembers nothing, so a longer gap need not be filled.
const LONGEST_GAP: i64 = 64;
/// Rows that are never closer than this many ticks count something else, such as milliseconds.
const SPARSEST: i64 = 4;

/// The rows of a file, in rising order of tick. Of several rows for one tick the last counts.
pub(super) struct Recording(Vec<(i64, Sample)>);

impl Recording {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// One sample for each tick, as a server would have seen them: a tick without a row repeats
    /// the one before. They are made as they are asked for, since they can far outnumber the rows.
    pub(super) fn samples(&self) -> impl Iterator<Item = (i64, Sample)> {
        self.spans().flat_map(|(tick, sample, length)| {
            (0..length).map(move |held| {
                let jumped = sample.jumped && held == 0;
                (tick + held, Sample { jumped, ..sample })
            })
        })
    }

    pub(super) fn sample_count(&self) -> usize {
        self.spans().map(|(.., length)| length as usize).sum()
    }

    /// Each row, and the number of ticks that it stands for.
    fn spans(&self) -> impl Iterator<Item = (i64, Sample, i64)> {
        self.0.iter().enumerate().map(|(index, &(tick, sample))| {
            let gap = self.0.get(index + 1).map_or(1, |&(next, _)| next - tick);
            (tick, sample, gap.min(LONGEST_GAP))
        })
    }
}

pub(super) fn read(path: &Path) -> Result<Recording> {
    let text = read_text(path, MOST_MEBIBYTES)?;
    parse(&text).with_context(|| path.display().to_string())
}

fn parse(text: &str) -> Result<Recording> {
    ensure!(!text.trim().is_empty(), "the file is empty");
    let Some((header, rows)) = readings(text).into_iter().find_map(|rows| {
        let mut rows = rows.filter(|row| !is_comment(row));
        // A title may stand above the header.
        Some((rows.find(|row| is_header(&row.cells))?, rows))
    }) else {
        bail!("no line names the columns: the first should be `tick,yaw,pitch`");
    };
    let columns =
        Columns::named_by(&header.cells).with_context(|| format!("line {}", header.line))?;

    let mut samples: Vec<(i64, Sample)> = Vec::new();
    for Row { line, cells, .. } in rows {
        let (tick, sample) = columns
            .read(&cells)
            .with_context(|| format!("line {line}"))?;
        if let Some(&(before, _)) = samples.last() {
            ensure!(
                tick >= before,
                "line {line}: tick {tick} comes after tick {before}; ticks must not go back"
            );
            if tick == before {
                samples.pop();
            }
        }
        samples.push((tick, sample));
    }
    let closest = samples.windows(2).map(|pair| pair[1].0 - pair[0].0).min();
    if let Some(gap) = closest.filter(|&gap| gap > SPARSEST) {
        bail!("no two rows are closer than {gap} ticks; `tick` must count 20 to the second");
    }
    Ok(Recording(samples))
}

fn is_comment(row: &Row) -> bool {
    let first = row.cells.iter().find(|cell| !cell.is_empty());
    first.is_some_and(|cell| cell.starts_with('#'))
}

fn is_header(row: &[String]) -> bool {
    row.iter()
        .filter(|cell| {
            ["tick", "yaw", "pitch"]
                .iter()
                .any(|name| cell.eq_ignore_ascii_case(name))
        })
        .count()
        >= 2
}

/// Where each value stands in a row.
struct Columns {
    tick: usize,
    yaw: usize,
    pitch: usize,
    /// `jumped`, `riding` and `busy`.
    flags: [Option<usize>; 3],
    count: usize,
}

const FLAGS: [&str; 3] = ["jumped", "riding", "busy"];

impl Columns {
    fn named_by(header: &[String]) -> Result<Self> {
        let find = |wanted: &str| {
            let mut places =
                (0..header.len()).filter(|&place| header[place].eq_ignore_ascii_case(wanted));
            let first = places.next();
            ensure!(places.next().is_none(), "two columns are named `{wanted}`");
            Ok(first)
        };
        let need = |wanted| find(wanted)?.with_context(|| format!("no column is named `{wanted}`"));
        let [jumped, riding, busy] = FLAGS.map(find);
        let flags = [jumped?, riding?, busy?];
        let count = header.len();
        Ok(Self {
            tick: need("tick")?,
            yaw: need("yaw")?,
            pitch: need("pitch")?,
            flags,
            count,
        })
    }

    fn read(&self, row: &[String]) -> Result<(i64, Sample)> {
        ensure!(
            row.iter().skip(self.count).all(String::is_empty),
            "{} values, but the header names {} columns; write decimals with a point",
            row.len(),
            self.count
        );
        let cell = |place: usize| row.get(place).map_or("", String::as_str);
        let tick = number("tick", cell(self.tick))?;
        ensure!(
            tick.fract() == 0.0 && tick.abs() < 1e15,
            "tick `{}` is not a whole number",
            cell(self.tick)
        );
        let yaw = number("yaw", cell(self.yaw))? as f32;
        let pitch = number("pitch", cell(self.pitch))? as f32;
        let [jumped, riding, busy] =
            std::array::from_fn(|index| flag(FLAGS[index], self.flags[index].map_or("", cell)));
        Ok((
            tick as i64,
            Sample {
                yaw,
                pitch,
                jumped: jumped?,
                riding: riding?,
                busy: busy?,
            },
        ))
    }
}

/// `NaN` is a number here: a client can send it, so a recording can hold it.
fn number(name: &str, cell: &str) -> Result<f64> {
    ensure!(!cell.is_empty(), "{name} is missing");
    // No angle needs a thousands separator, so its comma is a decimal one. A tick's could be
    // either.
    let plain = if name == "tick" {
        cell.to_owned()
    } else {
        cell.replace(',', ".")
    };
    plain
        .replace('−', "-")
        .parse()
        .ok()
        .with_context(|| format!("{name} `{}` is not a number", cell.escape_debug()))
}

fn flag(name: &str, cell: &str) -> Result<bool> {
    match cell.to_ascii_lowercase().as_str() {
        "" | "0" | "false" => Ok(false),
        "1" | "true" => Ok(true),
        _ => bail!("{name} `{}` is neither 0 nor 1", cell.escape_debug()),
    }
}
