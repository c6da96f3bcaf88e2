//! `cargo xtask bench`: every benchmark, on a release build, and one table of the figures beside
//! their targets.

use std::collections::HashMap;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::bench_video;
use crate::build::{self, Flavour};
use crate::tools::Tools;

/// A measure, the figure that it shows, the one that it is divided by, its unit, and the most that
/// it may be.
pub(crate) type Row = (
    &'static str,
    &'static str,
    Option<&'static str>,
    &'static str,
    Option<f64>,
);

const ROWS: &[Row] = &[
    ("an empty JNI call", "java.emptyCall", None, " ns", None),
    (
        "a tick, 100 players, nobody listened to",
        "java.idle100",
        None,
        " ns",
        None,
    ),
    (
        "  against the empty call",
        "java.idle100",
        Some("java.emptyCall"),
        "×",
        Some(20.0),
    ),
    ("  in Rust alone", "rust.idle100", None, " ns", None),
    (
        "reading 100 poses into a Java array",
        "java.readPoses100",
        None,
        " ns",
        None,
    ),
    (
        "a tick, 100 moving players, all listened to",
        "java.listened100",
        None,
        " ns",
        None,
    ),
    (
        "  against reading their poses",
        "java.listened100",
        Some("java.readPoses100"),
        "×",
        Some(25.0),
    ),
    ("  in Rust alone", "rust.listened100", None, " ns", None),
    (
        "a tick, 1,000 moving players, all listened to",
        "java.listened1000",
        None,
        " ns",
        None,
    ),
    (
        "  against 100",
        "java.listened1000",
        Some("java.listened100"),
        "×",
        Some(12.0),
    ),
    ("  in Rust alone", "rust.listened1000", None, " ns", None),
    (
        "Java bytes allocated in a tick with no event",
        "java.bytes",
        None,
        "",
        Some(0.0),
    ),
    (
        "Rust allocations in a tick with no event",
        "rust.allocations",
        None,
        "",
        Some(0.0),
    ),
    ("JNI calls per tick", "java.calls", None, "", Some(1.0)),
    (
        "native memory after 100 games",
        "rust.memory100",
        None,
        " KiB",
        None,
    ),
    (
        "  after 10,000, against that",
        "rust.memory10000",
        Some("rust.memory100"),
        "×",
        Some(1.1),
    ),
    (
        "share of the tick, 100 clients in 20 rooms: p50",
        "load.p50",
        None,
        "%",
        None,
    ),
    ("  p99", "load.p99", None, "%", Some(1.0)),
    ("  max", "load.max", None, "%", None),
    (
        "share of the tick, 50 tables in play: p50",
        "tables.p50",
        None,
        "%",
        None,
    ),
    ("  p99", "tables.p99", None, "%", Some(2.0)),
    ("  max", "tables.max", None, "%", None),
    (
        "a move's redraw against a full one: time, at worst",
        "redraw.time",
        None,
        "%",
        Some(10.0),
    ),
    ("  pixels, at worst", "redraw.pixels", None, "%", Some(10.0)),
    (
        "  the standalone server's bytes, in omok",
        "tables.bytes",
        None,
        "%",
        Some(10.0),
    ),
];

pub(crate) fn measure(tools: &mut Tools) -> Result<()> {
    tools.need_node()?;
    build::server(tools, Flavour::Bench)?;
    let criterion = [
        "bench",
        "--package",
        "madang-ffi",
        "--bench",
        "cost",
        "--",
        "--output-format",
        "bencher",
    ];
    let mut output = printed(tools.cargo().args(criterion))?;
    output += &printed(
        build::gradle_with_library(tools, Flavour::Bench)?.args(["--quiet", ":bridge:jmh"]),
    )?;
    for load in ["load/word-game.js", "load/tables.js"] {
        output += &printed(tools.node("node")?.arg(load))?;
    }
    output += &printed(&mut bench_video::command(tools))?;
    print!("\n{}", table(&output));
    Ok(())
}

fn printed(command: &mut Command) -> Result<String> {
    // A developer's own token must never take a benchmark to the real Discord.
    command
        .env_remove("MADANG_DISCORD_TOKEN")
        .stdin(Stdio::null())
        .stderr(Stdio::inherit());
    let output = command
        .output()
        .with_context(|| format!("cannot start {:?}", command.get_program()))?;
    ensure!(
        output.status.success(),
        "{:?} failed ({})",
        command.get_program(),
        output.status
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn table(output: &str) -> String {
    let figures: HashMap<_, _> = output.lines().filter_map(figure).collect();
    let mut table = format!("{:<50}{:>14}  target\n", "measure", "figure");
    for &(measure, name, against, unit, most) in ROWS.iter().chain(bench_video::ROWS) {
        let divisor = against.map_or(Some(&1.0), |name| figures.get(name));
        let value = figures
            .get(name)
            .zip(divisor)
            .map(|(value, divisor)| value / divisor);
        let shown = value.map_or("not measured".into(), |value| {
            format!("{}{unit}", rounded(value))
        });
        let target = most.map_or(String::new(), |most| {
            format!(
                "at most {most}{unit}{}",
                if value.is_some_and(|value| value > most) {
                    ": MISSED"
                } else {
                    ""
                }
            )
        });
        table += format!("{measure:<50}{shown:>14}  {target}").trim_end();
        table.push('\n');
    }
    table
}

/// Reads `name=value`, or criterion's `test name ... bench: 1,234 ns/iter (+/- 5)`.
fn figure(line: &str) -> Option<(&str, f64)> {
    let (name, value) = line
        .split_once('=')
        .or_else(|| line.strip_prefix("test ")?.split_once(" ... bench:"))?;
    Some((
        name,
        value
            .split_whitespace()
            .next()?
            .replace(',', "")
            .parse()
            .ok()?,
    ))
}

/// To three significant digits, or to a whole number where that has more.
fn rounded(value: f64) -> String {
    let decimals = if value.fract() == 0.0 {
        0.0
    } else {
        2.0 - value.log10().floor()
    };
    format!("{value:.*}", decimals.max(0.0) as usize)
}

#[cfg(test)]
mod tests {
    use super::table;

    #[test]
    fn a_miss_and_a_gap_are_both_called_so() {
        let table = table(
            "java.emptyCall=5\njava.idle100=101.5\ntest rust.idle100 ... bench:  1,234 ns/iter (+/- 5)",
        );
        let rows: Vec<_> = table
            .lines()
            .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect();
        assert_eq!(rows[3], "against the empty call 20.3× at most 20×: MISSED");
        assert_eq!(rows[4], "in Rust alone 1234 ns");
        assert_eq!(
            rows[7],
            "against reading their poses not measured at most 25×"
        );
    }
}
