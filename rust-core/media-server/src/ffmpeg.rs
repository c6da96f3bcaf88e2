//! Other formats, converted by the `ffmpeg` command where the owner has it.

use std::ffi::OsString;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use crate::cache::Cache;
use crate::cutter::LARGEST_VIDEO;
use crate::{MediaError, Stretch};

/// A playlist names other files and addresses, and FFmpeg would open them. So only these containers
/// are read.
const CONTAINERS: &str = "mov,matroska,avi,flv,asf,mpeg,mpegts,ogg,aiff,wav,mp3,aac,flac,gif,\
                          ac3,eac3,dts,amr,ape,wv,tta,caf,w64,au,dsf,rm,mxf";
/// Within 720p, in even numbers, and never enlarged.
const SCALE: &str =
    "scale='min(1280,iw)':'min(720,ih)':force_original_aspect_ratio=decrease:force_divisible_by=2";
const OUTPUT: &str = "-map 0:V:0? -map 0:a:0? -map_metadata -1 -map_chapters -1 -c:v h264 -preset veryfast \
                      -pix_fmt yuv420p -c:a aac -b:a 192k -ac 2 -threads 2 -f mp4 -y";
/// For its output to grow, which it does in steps of 256 KiB.
const TIMEOUT: Duration = Duration::from_secs(120);
/// Decodes a moment, and fails if nothing comes of it.
const TRIAL: &str = "-map 0:V:0? -map 0:a:0? -t 2 -abort_on empty_output -f null -";
const SKETCH: &str = "-map 0:a:0 -t 300 -ac 1 -ar 8000 -f wav -y";
const TRIAL_TIMEOUT: Duration = Duration::from_secs(20);

fn program() -> Option<PathBuf> {
    let name = format!("ffmpeg{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(&name))
        .find(|path| path.is_file())
}

pub(crate) fn is_installed() -> bool {
    program().is_some()
}

/// The game has no console on Windows, so a program that it starts would get a window, and take the
/// focus.
fn unseen(program: PathBuf) -> Command {
    #[cfg_attr(not(windows), expect(unused_mut))]
    let mut command = Command::new(program);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

/// FFmpeg, reading `from` from `start` on, and nothing else.
fn reading(from: &Path, start: Duration) -> Result<Command, MediaError> {
    let program = program().ok_or_else(|| MediaError::Unconverted("not installed".to_owned()))?;
    let mut command = unseen(program);
    command
        .args(["-nostdin", "-v", "error", "-protocol_whitelist", "file"])
        .args(["-format_whitelist", CONTAINERS]);
    // A seek, even to the start, may fail in a file whose index is damaged.
    if !start.is_zero() {
        command.args(["-ss", &seconds(start)]);
    }
    command.arg("-i").arg(file(from));
    command.stdin(Stdio::null()).stdout(Stdio::null());
    Ok(command)
}

fn file(path: &Path) -> OsString {
    OsString::from_iter(["file:".as_ref(), path.as_os_str()])
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}

/// Whether FFmpeg is installed and gets sound or pictures out of the start of a file.
pub(crate) fn can_read(path: &Path) -> bool {
    let trial = || -> Result<ExitStatus, MediaError> {
        let mut ffmpeg = reading(path, Duration::ZERO)?
            .args(TRIAL.split(' '))
            .stderr(Stdio::null())
            .spawn()?;
        let started = Instant::now();
        wait(&mut ffmpeg, || {
            if started.elapsed() > TRIAL_TIMEOUT {
                return Err(stuck());
            }
            Ok(())
        })
    };
    trial().is_ok_and(|status| status.success())
}

/// Writes the first minutes of `from`'s sound as a small WAV file, to be listened to.
pub(crate) fn sketch_sound(cache: &Cache, from: &Path, to: &Path) -> Result<(), MediaError> {
    let mut ffmpeg = reading(from, Duration::ZERO)?
        .args(SKETCH.split(' '))
        .arg(file(to))
        .stderr(Stdio::null())
        .spawn()?;
    let status = watch(cache, &mut ffmpeg, to, TIMEOUT)?;
    if !status.success() {
        return Err(MediaError::Unconverted(status.to_string()));
    }
    Ok(())
}

/// Writes a stretch of `from` as an ordinary MP4.
pub(crate) fn convert(
    cache: &Cache,
    from: &Path,
    stretch: Stretch,
    to: &Path,
) -> Result<(), MediaError> {
    // A pipe that nobody reads would fill up, and block it.
    let mut log = tempfile::tempfile()?;
    let mut command = reading(from, stretch.start)?;
    if let Some(length) = stretch.length {
        command.args(["-t", &seconds(length)]);
    }
    let mut ffmpeg = command
        .args(["-vf", SCALE])
        .args(OUTPUT.split(' '))
        .arg(file(to))
        .stderr(log.try_clone()?)
        .spawn()?;
    let status = watch(cache, &mut ffmpeg, to, TIMEOUT)?;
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
    Err(MediaError::Unconverted(
        cause.unwrap_or_else(|| status.to_string()),
    ))
}

/// Waits for it to end, and ends it if it is stuck, writes too much or is no longer wanted.
fn watch(
    cache: &Cache,
    ffmpeg: &mut Child,
    output: &Path,
    limit: Duration,
) -> Result<ExitStatus, MediaError> {
    let mut written = 0;
    let mut grew = Instant::now();
    wait(ffmpeg, || {
        let size = output.metadata().map_or(0, |file| file.len());
        if size > written {
            written = size;
            grew = Instant::now();
        }
        cache.check_running()?;
        if written > LARGEST_VIDEO {
            return Err(MediaError::TooLarge);
        }
        if grew.elapsed() > limit {
            return Err(stuck());
        }
        Ok(())
    })
}

/// Waits for it to end, and ends it as soon as `check` fails.
fn wait(
    ffmpeg: &mut Child,
    mut check: impl FnMut() -> Result<(), MediaError>,
) -> Result<ExitStatus, MediaError> {
    loop {
        if let Some(status) = ffmpeg.try_wait()? {
            return Ok(status);
        }
        if let Err(error) = check() {
            ffmpeg.kill()?;
            ffmpeg.wait()?;
            return Err(error);
        }
        thread::sleep(Duration::from_millis(25));
    }
}

fn stuck() -> MediaError {
    MediaError::Unconverted("it stopped making progress".to_owned())
}

#[cfg(all(test, unix))]
mod tests {
    use super::{Cache, Command, Duration, MediaError, watch};

    #[test]
    fn a_conversion_that_writes_nothing_is_ended() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().to_owned());
        let mut stuck = Command::new("sleep").arg("60").spawn().unwrap();
        let outcome = watch(
            &cache,
            &mut stuck,
            &cache.draft().unwrap(),
            Duration::from_millis(50),
        );
        assert!(
            matches!(outcome, Err(MediaError::Unconverted(_))) && !stuck.wait().unwrap().success()
        );
    }
}
