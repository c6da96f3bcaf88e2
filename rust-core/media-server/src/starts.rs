//! Listening to a file for the place where a clip should begin.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use madang_media::{Sound, lively_start};

use crate::cache::Cache;
use crate::folder::Origin;
use crate::{MediaError, MediaFile, ffmpeg};

/// About -36 dB: above the hiss of a tape, and below a quiet first note.
const AUDIBLE: f32 = 0.016;
const LONGEST_SILENCE: Duration = Duration::from_secs(60);
/// Before the first sound, so that the fade of a cut takes nothing from it.
const LEAD: Duration = Duration::from_millis(20);

/// Finds lively stretches, each once.
pub struct Starts(Cache);

impl Starts {
    /// One that keeps what it finds in `cache`. It touches no file until it is asked.
    pub fn new(cache: PathBuf) -> Self {
        Self(Cache::new(cache))
    }

    /// Has whatever it is asked from now on fail soon.
    pub fn stop(&self) {
        self.0.stop();
    }

    /// Where a lively stretch of this length begins.
    ///
    /// # Errors
    /// The file cannot be read, or the cache cannot be written.
    pub fn lively(&self, source: &MediaFile, length: Duration) -> Result<Duration, MediaError> {
        let Some(path) = source.origin.path() else {
            return Ok(Duration::ZERO);
        };
        let file = path.metadata()?;
        let recipe = format!(
            "{path:?} {} {:?} {length:?}",
            file.len(),
            file.modified().ok()
        );
        let note = self.0.make(self.0.stem(&recipe)? + ".start", |to| {
            let start = match lively_start(File::open(path)?, length) {
                Ok(start) => start,
                Err(_) => self.lively_by_ffmpeg(path, length).unwrap_or_default(),
            };
            self.0.check_running()?;
            Ok(fs::write(to, start.as_millis().to_string())?)
        })?;
        let milliseconds = fs::read_to_string(note.path)?.parse();
        Ok(Duration::from_millis(milliseconds.unwrap_or_default()))
    }

    fn lively_by_ffmpeg(&self, path: &Path, length: Duration) -> Result<Duration, MediaError> {
        let sketch = self.0.draft()?;
        ffmpeg::sketch_sound(&self.0, path, &sketch)?;
        Ok(lively_start(File::open(&sketch)?, length)?)
    }
}

impl MediaFile {
    /// Where the silence at `from` ends. That is `from` itself if there is none, or no telling.
    pub fn first_sound(&self, from: Duration) -> Duration {
        let found = self.origin.path().and_then(|path| first_sound(path, from));
        found.map_or(from, |time| time.saturating_sub(LEAD).max(from))
    }

    /// Decodes a moment at `start`, since the headers of a file that was cut off promise more than
    /// it has.
    ///
    /// # Errors
    /// Those that a cut would meet there.
    pub fn try_at(&self, start: Duration) -> Result<(), MediaError> {
        let (Origin::Sound(path) | Origin::Video(path)) = &self.origin else {
            return Ok(());
        };
        match decode_at(path, start) {
            // A cut would turn to FFmpeg too.
            Err(MediaError::Refused(_)) if ffmpeg::can_read(path) => Ok(()),
            outcome => outcome,
        }
    }
}

fn decode_at(path: &Path, start: Duration) -> Result<(), MediaError> {
    let mut sound = Sound::open(File::open(path)?)?.ok_or(MediaError::Silent)?;
    sound.seek(start)?;
    sound.read()?.map(drop).ok_or(MediaError::PastTheEnd)
}

fn first_sound(path: &Path, from: Duration) -> Option<Duration> {
    let mut sound = Sound::open(File::open(path).ok()?).ok()??;
    sound.seek(from).ok()?;
    let rate = u64::from(sound.rate());
    let mut silent = 0;
    while silent < LONGEST_SILENCE.as_secs() * rate {
        let frames = sound.read().ok()??;
        let is_audible = |frame: &[f32; 2]| frame.iter().any(|it| it.abs() > AUDIBLE);
        match frames.iter().position(is_audible) {
            Some(at) => {
                return Some(from + Duration::from_millis((silent + at as u64) * 1000 / rate));
            }
            None => silent += frames.len() as u64,
        }
    }
    None
}
