//! The video rows of `cargo xtask bench`.

use std::process::Command;

use anyhow::Result;

use crate::bench::Row;
use crate::build;
use crate::process::Run;
use crate::tools::Tools;

/// The target is 0.6 of FFmpeg's speed, and a row's target is a most.
const SLOWEST: f64 = 1.66;

pub(crate) const ROWS: &[Row] = &[
    (
        "720p H.264 to RGBA, one core",
        "video.720p.ours1",
        None,
        " fps",
        None,
    ),
    (
        "  ffmpeg on one, against that",
        "video.720p.ffmpeg",
        Some("video.720p.ours1"),
        "×",
        Some(SLOWEST),
    ),
    (
        "1080p H.264 to RGBA, one core",
        "video.1080p.ours1",
        None,
        " fps",
        None,
    ),
    (
        "  ffmpeg on one, against that",
        "video.1080p.ffmpeg",
        Some("video.1080p.ours1"),
        "×",
        Some(SLOWEST),
    ),
    (
        "1080p on two cores, a key picture each second",
        "video.1080p.ours2",
        None,
        " fps",
        None,
    ),
    (
        "  ffmpeg on one, against that",
        "video.1080p.ffmpeg",
        Some("video.1080p.ours2"),
        "×",
        Some(1.0),
    ),
    (
        "1080p on two cores, one key picture in all",
        "video.1080p-one-key.ours2",
        None,
        " fps",
        None,
    ),
    (
        "  ffmpeg on one, against that",
        "video.1080p-one-key.ffmpeg",
        Some("video.1080p-one-key.ours2"),
        "×",
        Some(1.0),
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

/// Of the benchmark's own clips, or of these.
pub(crate) fn measure(tools: &Tools, files: &[&str]) -> Result<()> {
    let mut command = command(tools);
    for file in files {
        // Cargo runs a benchmark in its crate's folder.
        command.arg(std::path::absolute(file)?);
    }
    command.run()
}

pub(crate) fn command(tools: &Tools) -> Command {
    let mut cargo = tools.cargo();
    cargo.args(["bench", "--package=madang-media", "--features=client"]);
    if cfg!(target_arch = "x86_64") {
        build::tune_decoder_for_x86(&mut cargo);
    }
    cargo.args(["--bench=video", "--"]);
    cargo
}
