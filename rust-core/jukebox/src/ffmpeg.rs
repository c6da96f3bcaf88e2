//! Other formats, converted by the `ffmpeg` command where the owner has it.

use std::ffi::OsString;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use crate::cache::Cache;
use crate::{Stretch, Trouble};

/// A playlist names other files and addresses, and FFmpeg would open them. So only these containers are read.
const CONTAINERS: &str = "mov,matroska,avi,flv,asf,mpeg,mpegts,ogg,aiff,wav,mp3,aac,flac,gif";
/// Within 720p, in even numbers, and never enlarged.
const SCALE: &str = "scale='min(1280,iw)':'min(720,ih)':force_original_aspect_ratio=decrease:force_divisible_by=2";
const OUTPUT: &str = "-map 0:V:0? -map 0:a:0? -map_metadata -1 -map_chapters -1 -c:v h264 -preset veryfast \
                      -pix_fmt yuv420p -c:a aac -b:a 192k -ac 2 -threads 2 -f mp4 -y";

fn program() -> Option<PathBuf> {
    let name = format!("ffmpeg{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(&name)).find(|path| path.is_file())
}

pub(crate) fn is_installed() -> bool {
    program().is_some()
}

/// Writes a stretch of `from` as an ordinary MP4.
pub(crate) fn convert(cache: &Cache, from: &Path, stretch: Stretch, to: &Path) -> Result<(), Trouble> {
    let file = |path: &Path| OsString::from_iter(["file:".as_ref(), path.as_os_str()]);
    let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64());
    // A pipe that nobody reads would fill up, and stall it.
    let mut log = tempfile::tempfile()?;
    let mut ffmpeg = Command::new(program().ok_or_else(|| Trouble::Unconverted("not installed".to_owned()))?)
        .args(["-nostdin", "-v", "error", "-protocol_whitelist", "file", "-format_whitelist", CONTAINERS])
        .args(["-ss", &seconds(stretch.start), "-i"])
        .arg(file(from))
        .args(stretch.length.into_iter().flat_map(|length| ["-t".to_owned(), seconds(length)]))
        .args(["-vf", SCALE])
        .args(OUTPUT.split(' '))
        .arg(file(to))
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(log.try_clone()?)
        .spawn()?;
    let status = loop {
        if cache.carry_on().is_err() {
            ffmpeg.kill()?;
        }
        match ffmpeg.try_wait()? {
            Some(status) => break status,
            None => thread::sleep(Duration::from_millis(25)),
        }
    };
    if status.success() {
        return Ok(());
    }
    let mut words = Vec::new();
    log.rewind()?;
    log.take(4096).read_to_end(&mut words)?;
    // Its lines begin with a path or an address in memory, which tell the reader nothing.
    let cause = String::from_utf8_lossy(&words)
        .lines()
        .next()
        .and_then(|line| line.rsplit([']', ':']).next())
        .map(|it| it.trim().to_owned());
    Err(Trouble::Unconverted(cause.unwrap_or_else(|| status.to_string())))
}
