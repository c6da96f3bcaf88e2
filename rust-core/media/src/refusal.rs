//! Why a file does not play.

use std::io;

/// Why a file does not play. `Display` is the end of an English sentence about the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// It is in a format that FFmpeg could convert, named here in a way that needs no translation,
    /// such as `HEVC`.
    #[error("its format, {0}, is not supported")]
    Unsupported(String),
    /// Its picture has more pixels than a client accepts.
    #[error("its picture, {width}×{height}, is larger than 1080p")]
    TooLarge {
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
    },
    /// It holds neither sound nor video.
    #[error("it is not a video or sound file")]
    NotMedia,
    /// It ends before its own index says that it should.
    #[error("it is cut off")]
    CutOff,
    /// It makes no sense.
    #[error("it is damaged")]
    Broken,
    /// Its bytes could not be had.
    #[error("it could not be read: {0}")]
    Unreadable(io::ErrorKind),
}

impl Refusal {
    pub(crate) fn unsupported(format: &str) -> Self {
        Self::Unsupported(format.to_owned())
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::CutOff,
            kind => Self::Unreadable(kind),
        }
    }
}
