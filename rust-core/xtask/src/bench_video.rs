//! The video rows of `cargo xtask bench`.

use std::process::Command;

use anyhow::Result;

use crate::bench::Row;
use crate::build::Flavour;
use crate::tools::Tools;

/// The target is 0.6 of FFmpeg's speed, and a row's target is a most.
const SLOWEST: f64 = 1.66;

pub(crate) const ROWS: &[Row] = &[
    (
        "720p H.264 to RGBA, one thread",
        "video.ours720",
        None,
        " fps",
        None,
    ),
    (
        "  the ffmpeg command against that",
        "video.ffmpeg720",
        Some("video.ours720"),
        "×",
        Some(SLOWEST),
    ),
    (
        "1080p H.264 to RGBA, one thread",
        "video.ours1080",
        None,
        " fps",
        None,
    ),
    (
        "  the ffmpeg command against that",
        "video.ffmpeg1080",
        Some("video.ours1080"),
        "×",
        Some(SLOWEST),
    ),
    (
        "peak memory decoding a 1-minute video",
        "video.memory1",
        None,
        " KiB",
        None,
    ),
    (
        "  a 10-minute one, against that",
        "video.memory10",
        Some("video.memory1"),
        "×",
        Some(1.25),
    ),
];

pub(crate) fn command(tools: &mut Tools) -> Result<Command> {
    let mut cargo = Flavour::Client.cargo(tools)?;
    cargo.args([
        "bench",
        "--package",
        "madang-media",
        "--features",
        "client",
        "--bench",
        "video",
    ]);
    Ok(cargo)
}
