//! Why a song cannot be played.

use std::io;

use madang_media::Refusal;

/// Why a song cannot be played. `Display` is the end of an English sentence about its file.
#[derive(Debug, thiserror::Error)]
pub enum MediaError {
    /// The folder has nothing of that name.
    #[error("there is no such file")]
    Missing,
    /// Its name, or a link, leads out of the folder.
    #[error("it is outside the folder")]
    Outside,
    /// It takes FFmpeg, which is not installed.
    #[error("its format, {0}, takes FFmpeg")]
    NeedsFfmpeg(String),
    /// FFmpeg gave up on it, with these last words.
    #[error("FFmpeg could not convert it: {0}")]
    Unconverted(String),
    /// Nothing could play it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// Its video is more than a client will download.
    #[error("it is larger than 1 GiB")]
    TooLarge,
    /// It is a video without sound.
    #[error("it has no sound")]
    Silent,
    /// It is over before the stretch begins.
    #[error("it ends before that start")]
    PastTheEnd,
    /// It cannot be read, or the cache cannot be written.
    #[error(transparent)]
    Disk(#[from] io::Error),
}
