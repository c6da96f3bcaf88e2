//! Reading a game's folder of media, and saying what is wrong with a file.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use madang_engine::{MediaFiles, Segment, Text, text};
use madang_media::Refusal;
use madang_media_server::{MediaError, MediaFile, MediaFolder};
use madang_text_files::read_text;

const MOST_MEBIBYTES_OF_TEXT: u64 = 4;

/// A folder of media on disk. The server and `madang check` read it with this same code.
pub struct FolderFiles {
    path: PathBuf,
    name: &'static str,
    media: MediaFolder,
}

impl FolderFiles {
    /// The folder at `path`, which messages call `name`. It need not exist.
    pub fn new(path: PathBuf, name: &'static str) -> Self {
        Self {
            media: MediaFolder::new(path.clone()),
            path,
            name,
        }
    }

    /// Does work that writes a file of the folder.
    pub(super) fn change(
        &self,
        file: &str,
        work: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Result<(), Text> {
        work(&self.path.join(file)).map_err(|cause| {
            let path = format!("{}/{file}", self.name);
            text!("file-failed", path = path, cause = cause.to_string())
        })
    }

    pub(super) fn find(&self, file: &str) -> Result<MediaFile, MediaError> {
        self.media.find(file)
    }

    pub(super) fn find_segment(&self, segment: Segment<'_>) -> Result<MediaFile, MediaError> {
        let found = self.find(segment.file)?.starting_at(segment.start)?;
        if found.length.is_some_and(|length| length <= segment.start) {
            return Err(MediaError::PastTheEnd);
        }
        Ok(found)
    }

    /// Does work on one file. A damaged one can make a decoder panic, which costs that file alone.
    pub(super) fn attempt<T>(
        &self,
        file: &str,
        work: impl FnOnce() -> Result<T, MediaError>,
    ) -> Result<T, Text> {
        let outcome = catch_unwind(AssertUnwindSafe(work));
        let outcome = outcome.unwrap_or_else(|_| Err(Refusal::Broken.into()));
        outcome.map_err(|error| self.explain(file, error))
    }

    fn explain(&self, file: &str, error: MediaError) -> Text {
        match error {
            MediaError::Missing => text!("media-missing", file = file, folder = self.name),
            MediaError::Outside => text!("media-outside", file = file, folder = self.name),
            MediaError::NeedsFfmpeg(format) => {
                text!("media-needs-ffmpeg", file = file, format = format)
            }
            MediaError::TooLarge => text!("media-too-large", file = file),
            MediaError::Silent => text!("media-silent", file = file),
            MediaError::PastTheEnd => text!("media-past-the-end", file = file),
            MediaError::Refused(Refusal::NotMedia) => text!("media-not-media", file = file),
            MediaError::Refused(Refusal::CutOff | Refusal::Broken) => {
                text!("media-damaged", file = file)
            }
            other => text!("media-failed", file = file, cause = other.to_string()),
        }
    }
}

impl MediaFiles for FolderFiles {
    fn read_text(&self, file: &str) -> Result<Option<String>, Text> {
        let path = self.path.join(file);
        match read_text(&path, MOST_MEBIBYTES_OF_TEXT) {
            Ok(text) => Ok(Some(text)),
            Err(_) if path.try_exists().is_ok_and(|exists| !exists) => Ok(None),
            Err(error) => Err(Text::literal(format!("{}.", error.cause()))),
        }
    }

    fn list(&self, most: usize) -> Vec<String> {
        self.media.list(most)
    }

    fn spelling_of(&self, file: &str) -> Result<String, Text> {
        self.attempt(file, || self.media.spelling_of(file))
    }

    fn tags(&self, file: &str) -> (Option<String>, Option<String>) {
        let tags = self.attempt(file, || Ok(self.media.tags(file)));
        let tags = tags.unwrap_or_default();
        (tags.title, tags.artist)
    }

    fn length(&self, file: &str) -> Result<Option<Duration>, Text> {
        self.attempt(file, || Ok(self.find(file)?.length))
    }

    fn check(&self, segment: Segment<'_>) -> Result<Option<Text>, Text> {
        self.attempt(segment.file, || {
            let found = self.find_segment(segment)?;
            if !found.sound {
                return Err(MediaError::Silent);
            }
            found.try_at(segment.start)?;
            let warning = |format| text!("media-lost-video", file = segment.file, format = format);
            Ok(found.lost_video.map(warning))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::FolderFiles;

    #[test]
    fn a_decoder_that_panics_has_met_a_damaged_file() {
        let files = FolderFiles::new("songs".into(), "songs");
        let answer = files.attempt::<()>("a.mp3", || panic!("a decoder"));
        assert!(format!("{answer:?}").starts_with("Err(media-damaged"));
    }
}
