//! Makes test files with FFmpeg's default encoders and settings, as people's files are made.

use std::env;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// Three seconds of moving picture, and of a tone that never repeats and differs between the ears.
pub(crate) const PICTURE: &str =
    "-f lavfi -i testsrc2=size=160x90:rate=30:duration=3,format=yuv420p";
pub(crate) const TONE: &str =
    "-f lavfi -i aevalsrc=sin(2*PI*(200+90*t)*t)/2|sin(2*PI*(900-90*t)*t)/4:s=48000:d=3";

pub(crate) struct MediaFiles(TempDir);

impl MediaFiles {
    /// `None`, with a notice, on a machine without FFmpeg. CI must have it.
    pub(crate) fn open() -> Option<Self> {
        if Command::new("ffmpeg").arg("-version").output().is_err() {
            assert!(env::var_os("CI").is_none(), "CI needs ffmpeg");
            // Past the test harness, which would swallow `eprintln!`.
            writeln!(io::stderr(), "\nSKIPPED: ffmpeg is not installed").ok();
            return None;
        }
        Some(Self(TempDir::new().unwrap()))
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs `ffmpeg ARGUMENTS NAME` among the files made so far, and returns what it wrote.
    pub(crate) fn make(&self, name: &str, arguments: &str) -> Vec<u8> {
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg
            .current_dir(self.0.path())
            .args(["-v", "error", "-y"])
            .args(arguments.split_whitespace())
            .arg(name);
        let output = ffmpeg.output().unwrap();
        assert!(
            output.status.success(),
            "{ffmpeg:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        fs::read(self.path(name)).unwrap()
    }
}
