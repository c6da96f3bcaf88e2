//! Decoding to RGBA on one core and on two, beside the `ffmpeg` command on one, and memory over a
//! short and a long file. It prints `name=value` lines for `cargo xtask bench`, and needs Linux.
//!
//! Given MP4 files, it measures their speed in place of all that.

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

use madang_media::{Picture, Pictures, Sound};
use media_files::{MediaFiles, TONE};

const ROUNDS: usize = 3;

fn main() {
    let arguments: Vec<_> = env::args().skip(1).filter(|it| it != "--bench").collect();
    // Each measurement gets a process of its own, whose cores, time and peak memory are its own.
    match &arguments[..] {
        [task, file] if task == "--decode" => print!("{}", decode(file.as_ref())),
        [task, file] if task == "--memory" => print_peak_memory(file.as_ref()),
        _ if !cfg!(target_os = "linux") => {}
        [] => measure_own_files(),
        files => {
            for file in files.iter().map(Path::new) {
                print_speeds(&file.file_stem().unwrap().to_string_lossy(), file);
            }
        }
    }
}

fn measure_own_files() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    for (name, size) in [("720p", "1280x720"), ("1080p", "1920x1080")] {
        media.make("second.mp4", &source(size, 1));
        media.make("a.mp4", "-stream_loop 5 -i second.mp4 -c copy");
        print_speeds(name, &media.path("a.mp4"));
    }
    media.make(
        "a.mp4",
        &format!("{} -preset veryfast", source("1920x1080", 4)),
    );
    print_speeds("1080p-one-key", &media.path("a.mp4"));

    media.make(
        "second.mp4",
        &format!("{TONE} {} -t 1", source("640x360", 1)),
    );
    for minutes in [1, 10] {
        let looped = format!("-stream_loop {} -i second.mp4 -c copy", minutes * 60 - 1);
        media.make("a.mp4", &looped);
        let mut child = Command::new(env::current_exe().unwrap());
        let peak = child.arg("--memory").arg(media.path("a.mp4")).output();
        println!(
            "video.memory{minutes}={}",
            String::from_utf8_lossy(&peak.unwrap().stdout)
        );
    }
}

/// With some grain in it, so that it takes about as many bits as real footage.
fn source(size: &str, seconds: u32) -> String {
    format!(
        "-f lavfi -i testsrc2=size={size}:rate=30:duration={seconds},noise=alls=6:allf=t,format=yuv420p"
    )
}

/// In seconds.
#[derive(Clone, Copy)]
struct Cost {
    clock: f64,
    cpu: f64,
}

fn print_speeds(name: &str, file: &Path) {
    let ours = |cores| {
        let mut command = pinned(cores);
        command
            .arg(env::current_exe().unwrap())
            .arg("--decode")
            .arg(file);
        command
    };
    let mut ffmpeg = pinned("0");
    ffmpeg.args("ffmpeg -v error -nostdin -threads 1 -filter_threads 1 -i".split(' '));
    ffmpeg
        .arg(file)
        .args("-an -pix_fmt rgba -f null -".split(' '));
    let mut start_up = pinned("0");
    start_up.args(["ffmpeg", "-version"]);

    let mut commands = [ours("0"), ours("0,1"), ffmpeg, start_up];
    let mut best = [Cost {
        clock: f64::MAX,
        cpu: f64::MAX,
    }; 4];
    let mut frames = 0.0;
    for _ in 0..ROUNDS {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let (cost, printed) = run(command);
            best.clock = best.clock.min(cost.clock);
            best.cpu = best.cpu.min(cost.cpu);
            frames = printed.parse().unwrap_or(frames);
        }
    }
    let [one, two, mut ffmpeg, start_up] = best;
    ffmpeg.clock -= start_up.clock;
    ffmpeg.cpu -= start_up.cpu;
    for (who, cost) in [("ours1", one), ("ours2", two), ("ffmpeg", ffmpeg)] {
        println!(
            "video.{name}.{who}={:.1} fps: {:.2}× ffmpeg by the clock, {:.2}× by CPU time",
            frames / cost.clock,
            ffmpeg.clock / cost.clock,
            ffmpeg.cpu / cost.cpu
        );
    }
}

fn pinned(cores: &str) -> Command {
    let mut command = Command::new("taskset");
    command.args(["--cpu-list", cores]);
    command
}

/// What it cost, and what it printed.
fn run(command: &mut Command) -> (Cost, String) {
    let cpu_before = cpu_of_children();
    let started = Instant::now();
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let cost = Cost {
        clock: started.elapsed().as_secs_f64(),
        cpu: cpu_of_children() - cpu_before,
    };
    (cost, String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The fields `cutime` and `cstime`, which are in hundredths of a second.
fn cpu_of_children() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let fields = stat.split(' ').skip(15).take(2);
    fields
        .map(|field| field.parse::<f64>().unwrap() / 100.0)
        .sum()
}

/// Says how many pictures there were.
fn decode(file: &Path) -> u32 {
    let mut pictures = Pictures::open(File::open(file).unwrap()).unwrap().unwrap();
    let mut rgba = Vec::new();
    let mut count = 0;
    let mut convert = |picture: Picture<'_>| {
        picture.write_rgba(black_box(&mut rgba)).unwrap();
        count += 1;
    };
    while pictures.advance(Duration::ZERO, &mut convert).unwrap() {}
    count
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
