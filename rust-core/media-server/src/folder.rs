//! The owner's folder: finding a file by the name that they typed, and never outside it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use madang_media::{Excerpt, Refusal, Sound, Tags, probe};

use crate::names::Names;
use crate::tunes::Tune;
use crate::{MediaError, ffmpeg};

/// What the name of a built-in tune begins with.
const BUILT_IN: &str = "madang:";
/// A copy begins at a key picture. From one further back than this, it would be mostly what is
/// never shown.
const LONGEST_RUN_UP: Duration = Duration::from_secs(15);

/// A folder of media files, and the built-in tunes. It remembers the names that it has seen there,
/// so one is made for each piece of work.
pub struct MediaFolder(Names);

/// Something that can be cut.
pub struct MediaFile {
    pub(crate) origin: Origin,
    /// How long it lasts, if it says.
    pub length: Option<Duration>,
    /// Whether it has sound. One that FFmpeg must convert is taken to.
    pub sound: bool,
    /// The format of its video, if that is lost for want of FFmpeg.
    pub lost_video: Option<String>,
}

pub(crate) enum Origin {
    Tune(Tune),
    Sound(PathBuf),
    Video(PathBuf),
    /// Only FFmpeg can read it.
    Foreign(PathBuf),
}

impl Origin {
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::Tune(_) => None,
            Self::Sound(path) | Self::Video(path) | Self::Foreign(path) => Some(path),
        }
    }
}

impl MediaFile {
    /// The same for a stretch that begins at `start`. A video that cannot be copied from about
    /// there is converted, or without FFmpeg loses its pictures.
    ///
    /// # Errors
    /// Its file is damaged or unreadable.
    pub fn starting_at(self, start: Duration) -> Result<Self, MediaError> {
        let Origin::Video(path) = &self.origin else {
            return Ok(self);
        };
        if start <= LONGEST_RUN_UP
            || Excerpt::of(File::open(path)?, start..Duration::MAX)?.run_up() <= LONGEST_RUN_UP
        {
            return Ok(self);
        }
        Ok(if ffmpeg::is_installed() {
            Self {
                origin: Origin::Foreign(path.clone()),
                ..self
            }
        } else {
            let format = format!("H.264 (GOP > {} s)", LONGEST_RUN_UP.as_secs());
            Self {
                origin: Origin::Sound(path.clone()),
                lost_video: Some(format),
                ..self
            }
        })
    }
}

impl MediaFolder {
    /// The folder need not exist.
    pub fn new(folder: PathBuf) -> Self {
        Self(Names::new(folder))
    }

    /// Finds a file, or a built-in tune such as `madang:arirang`, and reads its headers.
    ///
    /// # Errors
    /// There is no such thing in the folder, or it cannot be played here.
    pub fn find(&self, name: &str) -> Result<MediaFile, MediaError> {
        let source = |origin, length| MediaFile {
            origin,
            length,
            sound: true,
            lost_video: None,
        };
        if let Some(name) = name.strip_prefix(BUILT_IN) {
            let tune = Tune::named(name).ok_or(MediaError::Missing)?;
            return Ok(source(Origin::Tune(tune), Some(tune.length())));
        }
        let path = self.0.path_of(name)?;
        let format = match probe(File::open(&path)?) {
            Ok(media) => {
                let origin = if media.picture.is_some() {
                    Origin::Video(path)
                } else {
                    Origin::Sound(path)
                };
                return Ok(MediaFile {
                    sound: media.sound,
                    ..source(origin, media.length)
                });
            }
            Err(Refusal::Unsupported(format)) => format,
            Err(Refusal::TooLarge { width, height }) => format!("{width}×{height}"),
            // FFmpeg knows more formats, and puts up with more damage.
            Err(_) if ffmpeg::can_read(&path) => return Ok(source(Origin::Foreign(path), None)),
            Err(refusal) => return Err(refusal.into()),
        };
        match Sound::open(File::open(&path)?)
            .ok()
            .flatten()
            .map(|sound| sound.length())
        {
            length if ffmpeg::is_installed() => Ok(source(Origin::Foreign(path), length.flatten())),
            Some(length) => Ok(MediaFile {
                lost_video: Some(format),
                ..source(Origin::Sound(path), length)
            }),
            None => Err(MediaError::NeedsFfmpeg(format)),
        }
    }

    /// The names of up to `most` sound and video files, in order, with `/` between their folders.
    pub fn list(&self, most: usize) -> Vec<String> {
        self.0.list(most)
    }

    /// A name as [`Self::list`] spells it, or that of a built-in tune as it is.
    ///
    /// # Errors
    /// There is no such thing in the folder.
    pub fn spelling_of(&self, name: &str) -> Result<String, MediaError> {
        match name.strip_prefix(BUILT_IN).map(Tune::named) {
            Some(Some(_)) => Ok(name.to_owned()),
            Some(None) => Err(MediaError::Missing),
            None => self.0.spelling_of(name),
        }
    }

    /// What a file says that it is. One that cannot be read says nothing.
    pub fn tags(&self, name: &str) -> Tags {
        let file = self.0.path_of(name).and_then(|path| Ok(File::open(path)?));
        file.map(madang_media::tags).unwrap_or_default()
    }
}
