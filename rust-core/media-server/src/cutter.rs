//! From a media file and a stretch of it to the files that players are given.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::time::Duration;

use madang_media::{Excerpt, probe};

use crate::cache::Cache;
use crate::folder::Origin;
use crate::vorbis::{self, Audio};
use crate::{CachedFile, MediaError, MediaFile, Pack, ffmpeg, pack};

/// In bytes: what a client will download.
pub(crate) const LARGEST_VIDEO: u64 = 1 << 30;

/// A part of a media file. Its `Debug` goes into the names of files that owners have exported, so
/// it must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// Where it begins.
    pub start: Duration,
    /// How long it is at most, or `None` for all the rest.
    pub length: Option<Duration>,
}

impl Stretch {
    /// From the beginning to the end.
    pub const WHOLE: Self = Self {
        start: Duration::ZERO,
        length: None,
    };
}

/// A stretch, as files of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    /// Its sound, as Ogg Vorbis.
    pub sound: CachedFile,
    /// Its pictures and sound, as MP4, if it has pictures.
    pub video: Option<CachedFile>,
    /// How long its sound lasts.
    pub length: Duration,
}

impl Cut {
    /// The sound event that plays it, once a [`Pack`] that holds it is loaded.
    pub fn event(&self) -> String {
        format!("{}:{}", pack::NAMESPACE, pack::event(&self.sound))
    }
}

/// Makes files, each once. Its calls take their time, and belong on a thread that may.
pub struct Cutter(Cache);

impl Cutter {
    /// One that keeps what it makes in `cache`. It touches no file until it is asked for one.
    pub fn new(cache: PathBuf) -> Self {
        Self(Cache::new(cache))
    }

    /// Has whatever it is doing, and is asked from now on, fail soon.
    pub fn stop(&self) {
        self.0.stop();
    }

    /// Cuts out a stretch that has sound.
    ///
    /// # Errors
    /// The stretch has no sound, or cannot be decoded, converted or written.
    pub fn cut(&self, source: &MediaFile, stretch: Stretch) -> Result<Cut, MediaError> {
        if source.length.is_some_and(|length| length <= stretch.start) {
            return Err(MediaError::PastTheEnd);
        }
        let (movie, sound) = or_converted(&source.origin, |origin| {
            let stem = self.stem(origin, stretch)?;
            let movie = self.movie(&stem, origin, stretch)?;
            let sound = self.sound(&stem, origin, movie.as_ref(), stretch)?;
            Ok((movie, sound))
        })?;
        let length = probe(File::open(&sound.path)?)?.length.unwrap_or_default();
        // FFmpeg's MP4 of a sound file has no pictures.
        let has_pictures = |movie: &CachedFile| {
            File::open(&movie.path)
                .is_ok_and(|file| probe(file).is_ok_and(|it| it.picture.is_some()))
        };
        Ok(Cut {
            sound,
            video: movie.filter(has_pictures),
            length,
        })
    }

    /// One file that a modded client can play, with or without pictures or sound, and how long it
    /// lasts.
    ///
    /// # Errors
    /// As for [`Self::cut`], and when the pictures would be lost.
    pub fn clip(
        &self,
        source: &MediaFile,
        stretch: Stretch,
    ) -> Result<(CachedFile, Option<Duration>), MediaError> {
        if let Some(format) = &source.lost_video {
            return Err(MediaError::NeedsFfmpeg(format.clone()));
        }
        let clip = or_converted(&source.origin, |origin| {
            let stem = self.stem(origin, stretch)?;
            match self.movie(&stem, origin, stretch)? {
                Some(movie) => Ok(movie),
                None => self.sound(&stem, origin, None, stretch),
            }
        })?;
        let length = probe(File::open(&clip.path)?)?.length;
        self.0.sweep();
        Ok((clip, length))
    }

    /// The resource pack that holds these sounds, each of a [`Cut`].
    ///
    /// # Errors
    /// It cannot be written.
    pub fn pack(&self, description: &str, sounds: &[CachedFile]) -> Result<Pack, MediaError> {
        let pack = pack::build(&self.0, description, sounds)?;
        self.0.sweep();
        Ok(pack)
    }

    fn stem(&self, origin: &Origin, stretch: Stretch) -> io::Result<String> {
        let version = |path: &Path| {
            path.metadata()
                .map(|it| format!("{path:?} {} {:?}", it.len(), it.modified().ok()))
        };
        let source = match origin {
            Origin::Tune(tune) => tune.0.to_owned(),
            Origin::Sound(path) | Origin::Video(path) => version(path)?,
            Origin::Foreign(path) => version(path)? + " converted",
        };
        self.0.stem(&format!("{source} {stretch:?}"))
    }

    fn movie(
        &self,
        stem: &str,
        origin: &Origin,
        stretch: Stretch,
    ) -> Result<Option<CachedFile>, MediaError> {
        let copy = |from: &Path, Stretch { start, length }, to: &Path| {
            let end = length.map_or(Duration::MAX, |length| start + length);
            let excerpt = Excerpt::of(File::open(from)?, start..end)?;
            if excerpt.size() > LARGEST_VIDEO {
                return Err(MediaError::TooLarge);
            }
            excerpt.write(BufWriter::new(File::create(to)?), || self.0.check_running())?;
            probe(File::open(to)?)
                .map(drop)
                .map_err(|_| MediaError::PastTheEnd)
        };
        let name = format!("{stem}.mp4");
        match origin {
            Origin::Tune(_) | Origin::Sound(_) => Ok(None),
            Origin::Video(path) => self.0.make(name, |to| copy(path, stretch, to)).map(Some),
            Origin::Foreign(path) => {
                let made = self.0.make(name, |to| {
                    let converted = self.0.draft()?;
                    ffmpeg::convert(&self.0, path, stretch, &converted)?;
                    copy(&converted, Stretch::WHOLE, to)
                });
                made.map(Some)
            }
        }
    }

    fn sound(
        &self,
        stem: &str,
        origin: &Origin,
        movie: Option<&CachedFile>,
        stretch: Stretch,
    ) -> Result<CachedFile, MediaError> {
        self.0.make(format!("{stem}.ogg"), |to| {
            let (audio, stretch) = match (origin, movie) {
                (Origin::Tune(tune), _) => (Audio::Played(tune.play()), stretch),
                (Origin::Foreign(_), Some(movie)) => (
                    Audio::open(&movie.path)?,
                    Stretch {
                        start: Duration::ZERO,
                        ..stretch
                    },
                ),
                (Origin::Sound(path) | Origin::Video(path) | Origin::Foreign(path), _) => {
                    (Audio::open(path)?, stretch)
                }
            };
            vorbis::encode(&self.0, audio, stretch, to)
        })
    }
}

/// Makes something of a file. If its headers were fine and the rest is not, FFmpeg gets a turn,
/// since it puts up with far more.
fn or_converted<T>(
    origin: &Origin,
    make: impl Fn(&Origin) -> Result<T, MediaError>,
) -> Result<T, MediaError> {
    match (make(origin), origin) {
        (Err(MediaError::Refused(_)), Origin::Sound(path) | Origin::Video(path))
            if ffmpeg::can_read(path) =>
        {
            make(&Origin::Foreign(path.clone()))
        }
        (made, _) => made,
    }
}
