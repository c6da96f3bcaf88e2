//! Decoding to RGBA beside the `ffmpeg` command, and memory over a short and a long file. It prints
//! `name=value` lines for `cargo xtask bench`.

#![allow(clippy::unwrap_used, reason = "a benchmark may fail as a test does")]

#[expect(dead_code, reason = "the benchmark has pictures of its own")]
#[path = "../tests/suite/media_files.rs"]
mod media_files;

use std::env;
use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use madang_media::{Pictures, Sound};
use media_files::{MediaFiles, TONE};

const FRAMES: f64 = 300.0;
const ROUNDS: usize = 3;

fn main() {
    // The peak of a process is what counts, so each file gets one of its own.
    if let Some(file) = env::var_os("MADANG_BENCH_FILE") {
        return print_peak_memory(file.as_ref());
    }
    let Some(media) = MediaFiles::open() else {
        return;
    };
    for (name, size) in [("720", "1280x720"), ("1080", "1920x1080")] {
        media.make("second.mp4", &source(size));
        media.make("a.mp4", "-stream_loop 9 -i second.mp4 -c copy");
        let ours = || decode(&media.path("a.mp4"));
        let theirs = || {
            let mut ffmpeg = Command::new("ffmpeg");
            ffmpeg
                .args("-v error -nostdin -threads 1 -filter_threads 1 -i".split(' '))
                .arg(media.path("a.mp4"));
            assert!(
                ffmpeg
                    .args("-pix_fmt rgba -f null -".split(' '))
                    .status()
                    .unwrap()
                    .success()
            );
        };
        let starting = || drop(Command::new("ffmpeg").arg("-version").output());
        let rounds: Vec<_> = (0..ROUNDS)
            .map(|_| [time(ours), time(theirs), time(starting)])
            .collect();
        let [ours, theirs, starting] =
            [0, 1, 2].map(|index| rounds.iter().map(|round| round[index]).min().unwrap());
        println!("video.ours{name}={}", FRAMES / ours.as_secs_f64());
        println!(
            "video.ffmpeg{name}={}",
            FRAMES / theirs.saturating_sub(starting).as_secs_f64()
        );
    }

    media.make("second.mp4", &format!("{TONE} {} -t 1", source("640x360")));
    for minutes in [1, 10] {
        media.make(
            "a.mp4",
            &format!("-stream_loop {} -i second.mp4 -c copy", minutes * 60 - 1),
        );
        let child = Command::new(env::current_exe().unwrap())
            .env("MADANG_BENCH_FILE", media.path("a.mp4"))
            .output();
        println!(
            "video.memory{minutes}={}",
            String::from_utf8_lossy(&child.unwrap().stdout)
        );
    }
}

/// One second with some grain in it, so that it takes about as many bits as real footage.
fn source(size: &str) -> String {
    format!(
        "-f lavfi -i testsrc2=size={size}:rate=30:duration=1,noise=alls=6:allf=t,format=yuv420p"
    )
}

fn time(work: impl Fn()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn decode(file: &Path) {
    let mut pictures = Pictures::open(File::open(file).unwrap()).unwrap().unwrap();
    let mut rgba = Vec::new();
    while pictures
        .advance(Duration::ZERO, |picture| {
            picture.write_rgba(black_box(&mut rgba)).unwrap()
        })
        .unwrap()
    {}
}

/// In KiB, where the system says.
fn print_peak_memory(file: &Path) {
    let mut sound = Sound::open(File::open(file).unwrap()).unwrap().unwrap();
    while sound.read().unwrap().is_some() {}
    decode(file);
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    print!(
        "{}",
        status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .unwrap_or_default()
            .trim()
    );
}
