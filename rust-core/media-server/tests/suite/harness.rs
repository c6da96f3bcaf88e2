//! A data folder, and FFmpeg to fill it and to listen to the results.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use madang_media_server::{Cut, Cutter, MediaError, MediaFolder, Stretch};
use tempfile::TempDir;

/// In every tag of every file.
pub(crate) const ANSWER: &str = "SecretTitle";
/// Eight seconds of a tone that steps up by 100 Hz each second, from 300 Hz.
pub(crate) const LADDER: &str =
    "-f lavfi -i aevalsrc=0.2*sin(2*PI*(300+100*floor(t))*t):d=8:s=22050";
pub(crate) const PICTURES: &str = "-f lavfi -i testsrc2=s=96x64:r=10:d=8";

pub(crate) struct Harness {
    pub(crate) data: TempDir,
    pub(crate) folder: MediaFolder,
    pub(crate) cutter: Cutter,
}

impl Harness {
    pub(crate) fn new() -> Self {
        let data = tempfile::tempdir().unwrap();
        std::fs::create_dir(data.path().join("quiz")).unwrap();
        Self {
            folder: MediaFolder::new(data.path().join("quiz")),
            cutter: Cutter::new(data.path().join("cache")),
            data,
        }
    }

    /// `None`, with a notice, on a machine without FFmpeg.
    pub(crate) fn with_ffmpeg() -> Option<Self> {
        let found = Command::new("ffmpeg").arg("-version").output().is_ok();
        assert!(found || env::var_os("CI").is_none(), "CI needs ffmpeg");
        found.then(Self::new).or_else(|| {
            eprintln!("skipped: there is no ffmpeg");
            None
        })
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.data.path().join("quiz").join(name)
    }

    pub(crate) fn record(&self, name: &str, arguments: &str) {
        let tags = format!(
            "-metadata title={ANSWER} -metadata:s handler_name={ANSWER} -metadata:s title={ANSWER}"
        );
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg
            .args(["-v", "error"])
            .args(arguments.split(' '))
            .args(tags.split(' '))
            .arg(self.path(name));
        assert!(
            ffmpeg
                .current_dir(self.path(""))
                .status()
                .unwrap()
                .success()
        );
    }

    pub(crate) fn cut(&self, name: &str, start: u64, length: u64) -> Result<Cut, MediaError> {
        let stretch = Stretch {
            start: Duration::from_secs(start),
            length: Some(Duration::from_secs(length)),
        };
        self.cutter.cut(
            &self.folder.find(name)?.starting_at(stretch.start)?,
            stretch,
        )
    }
}

pub(crate) fn decode(file: &Path, arguments: &str) -> Vec<u8> {
    let output = Command::new("ffmpeg")
        .args(["-v", "error", "-i"])
        .arg(file)
        .args(arguments.split(' '))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    output.stdout
}

/// The pitch in the middle of each second of a file, to the nearest 10 Hz.
pub(crate) fn pitches(file: &Path) -> Vec<usize> {
    let bytes = decode(file, "-ac 1 -ar 8000 -f s8 -");
    let crossings = |second: &[u8]| {
        second[400..7600]
            .windows(2)
            .filter(|pair| (pair[0] ^ pair[1]) & 0x80 != 0)
            .count()
    };
    let seconds = bytes.chunks(8000).filter(|second| second.len() > 7600);
    seconds
        .map(|second| (crossings(second) * 10 / 18 + 5) / 10 * 10)
        .collect()
}

pub(crate) fn gives_the_answer_away(file: &Path) -> bool {
    std::fs::read(file)
        .unwrap()
        .windows(ANSWER.len())
        .any(|bytes| bytes == ANSWER.as_bytes())
}
