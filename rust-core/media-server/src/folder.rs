//! The owner's folder: finding a file by the name that they typed, and never outside it.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use madang_media::{Excerpt, Refusal, Sound, probe};
use unicode_normalization::UnicodeNormalization;

use crate::tunes::Tune;
use crate::{MediaError, ffmpeg};

/// What the name of a built-in tune begins with.
const BUILT_IN: &str = "madang:";
/// A copy begins at a key picture. From one further back than this, it would be mostly what is
/// never shown.
const LONGEST_RUN_UP: Duration = Duration::from_secs(15);

/// A folder of media files, and the built-in tunes.
pub struct MediaFolder(PathBuf);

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
        Self(folder)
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
        let path = self.path_of(name)?;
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

    fn path_of(&self, name: &str) -> Result<PathBuf, MediaError> {
        let folder = self.0.canonicalize().map_err(|_| MediaError::Missing)?;
        let mut path = folder.clone();
        for part in Path::new(&name.replace('\\', "/")).components() {
            match part {
                Component::Normal(part) => path = entry(&path, part).ok_or(MediaError::Missing)?,
                Component::CurDir => {}
                _ => return Err(MediaError::Outside),
            }
        }
        match path.canonicalize() {
            Ok(path) if !path.starts_with(&folder) => Err(MediaError::Outside),
            Ok(path) if path.is_file() => Ok(path),
            _ => Err(MediaError::Missing),
        }
    }
}

/// The one entry of `folder` that `name` can mean. A list is often written on Windows, which
/// ignores case and hides extensions, for files from a Mac, which spells Hangul in another Unicode
/// form.
fn entry(folder: &Path, name: &OsStr) -> Option<PathBuf> {
    let exact = folder.join(name);
    if exact.exists() {
        return Some(exact);
    }
    let fold = |name: &OsStr| {
        name.to_string_lossy()
            .nfc()
            .collect::<String>()
            .to_lowercase()
    };
    let wanted = fold(name);
    let entries: Vec<_> = fs::read_dir(folder)
        .ok()?
        .flatten()
        .map(|entry| entry.path())
        .collect();
    [Path::file_name, Path::file_stem]
        .into_iter()
        .find_map(|part| {
            let mut alike = entries
                .iter()
                .filter(|path| part(path).map(fold).as_ref() == Some(&wanted));
            let first = alike.next()?;
            alike.next().is_none().then(|| first.clone())
        })
}
