//! What a file is, going by its contents and never by its name.

use std::io::Read;
use std::time::Duration;

use crate::h264::Stream;
use crate::mp4::{Kind, Movie};
use crate::{Bytes, Refusal, Sound};

/// A file that a client can play as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Media {
    /// How long it lasts, if it says.
    pub length: Option<Duration>,
    /// Whether it has sound.
    pub sound: bool,
    /// The width and height of its video, if it has any.
    pub picture: Option<(u32, u32)>,
}

/// Reads a file's headers.
///
/// # Errors
/// A client could not play all of it. [`Sound::open`] may still take a file whose video alone is at
/// fault.
pub fn probe(mut bytes: impl Bytes) -> Result<Media, Refusal> {
    let mut video = None;
    if is_mp4(&mut bytes)?
        && let Some(track) = Movie::read(&mut bytes)?.track(&mut bytes, Kind::Video)?
    {
        video = Some((Stream::of(&track)?.size, track.length()));
    }
    let sound = Sound::open(bytes)?;
    if video.is_none() && sound.is_none() {
        return Err(Refusal::NotMedia);
    }
    let length = sound
        .as_ref()
        .and_then(Sound::length)
        .max(video.map(|(_, length)| length));
    Ok(Media {
        length,
        sound: sound.is_some(),
        picture: video.map(|(size, _)| size),
    })
}

/// Formats that we only name, by what stands at an offset of the file.
const FOREIGN: &[(usize, &[u8], &str)] = &[
    (0, b"\x1A\x45\xDF\xA3", "WebM/MKV"),
    (8, b"AVI ", "AVI"),
    (0, b"FLV\x01", "FLV"),
    (0, b"\x30\x26\xB2\x75", "WMV/WMA"),
    (0, b"\0\0\x01\xBA", "MPEG-PS"),
    (0, b"G@", "MPEG-TS"),
    (0, b"#EXTM3U", "M3U/HLS"),
    (28, b"OpusHead", "Opus"),
    (28, b"\x80theora", "Theora"),
    (8, b"AIF", "AIFF"),
    (0, b"MThd", "MIDI"),
    (0, b"GIF8", "GIF"),
];

/// Whether the file is an MP4, rather than sound alone in some other wrapping. It is left at its
/// start.
pub(crate) fn is_mp4(bytes: &mut impl Bytes) -> Result<bool, Refusal> {
    let mut head = Vec::new();
    bytes.rewind()?;
    bytes.by_ref().take(64).read_to_end(&mut head)?;
    bytes.rewind()?;
    let has = |offset: usize, magic: &[u8]| {
        head.get(offset..)
            .is_some_and(|rest| rest.starts_with(magic))
    };
    match FOREIGN
        .iter()
        .find(|(offset, magic, _)| has(*offset, magic))
    {
        Some((.., format)) => Err(Refusal::unsupported(format)),
        // A web page, most likely: the address of a video site rather than of a file.
        None if head.trim_ascii_start().starts_with(b"<") => Err(Refusal::NotMedia),
        None => Ok([b"ftyp", b"moov", b"mdat", b"wide"]
            .iter()
            .any(|kind| has(4, *kind))),
    }
}
