//! What a file is, going by its contents and never by its name.

use std::io::Read;
use std::time::Duration;

use crate::h264::Stream;
use crate::mp4::{Kind, Movie, Track};
use crate::sound::has_video;
use crate::{Bytes, Refusal, Sound, matroska};

/// A file that a client can play as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Media {
    /// How long it really lasts, unless it is damaged further on.
    pub length: Option<Duration>,
    /// Whether it has sound.
    pub sound: bool,
    /// The width and height of its video, if it has any.
    pub picture: Option<(u32, u32)>,
}

/// Reads a file's headers and, where they leave its length in doubt, the rest.
///
/// # Errors
/// A client could not play all of it. [`Sound::open`] may still take a file whose video alone is at
/// fault.
pub fn probe(mut bytes: impl Bytes) -> Result<Media, Refusal> {
    let mut video = None;
    if let Some((movie, track)) = video_track(&mut bytes)? {
        video = Some((Stream::of(&track)?.size, track.length()));
        // An excerpt could not hold such sound, though it can be decoded.
        if let Some(sound) = movie.track(&mut bytes, Kind::Sound)? {
            sound.check_unspliced()?;
            if &sound.format != b"mp4a" {
                return Err(sound.unsupported());
            }
        }
    }
    let mut sound = Sound::open(bytes)?;
    if video.is_none() && sound.is_none() {
        return Err(Refusal::NotMedia);
    }
    let length = sound
        .as_mut()
        .and_then(|sound| sound.measure().ok())
        .max(video.map(|(_, length)| length));
    Ok(Media {
        length,
        sound: sound.is_some(),
        picture: video.map(|(size, _)| size),
    })
}

/// The video that a client would decode, if the file has any.
pub(crate) fn video_track(bytes: &mut impl Bytes) -> Result<Option<(Movie, Track)>, Refusal> {
    if !is_mp4(bytes)? {
        if head(bytes)?.starts_with(matroska::SIGNATURE) && has_video(bytes)? {
            return Err(Refusal::unsupported(matroska::NAME));
        }
        return Ok(None);
    }
    let movie = Movie::read(bytes)?;
    let Some(track) = movie.track(bytes, Kind::Video)? else {
        return Ok(None);
    };
    track.check_unspliced()?;
    Ok(Some((movie, track)))
}

/// Formats that we only name, by what stands at an offset of the file.
const FOREIGN: &[(usize, &[u8], &str)] = &[
    (8, b"AVI ", "AVI"),
    (0, b"FLV\x01", "FLV"),
    (0, b"\x30\x26\xB2\x75", "WMV/WMA"),
    (0, b"\0\0\x01\xBA", "MPEG-PS"),
    (0, b"#EXTM3U", "M3U/HLS"),
    (28, b"Speex", "Speex"),
    (0, b"\x0B\x77", "Dolby Digital"),
    (0, b"\x7F\xFE\x80\x01", "DTS"),
    (0, b"#!AMR", "AMR"),
    (0, b"MAC ", "APE"),
    (0, b"wvpk", "WavPack"),
    (0, b"TTA1", "TTA"),
    (0, b"caff", "CAF"),
    (0, b"riff", "Wave64"),
    (0, b".snd", "AU"),
    (0, b"DSD ", "DSD"),
    (0, b".RMF", "RealMedia"),
    (0, b"\x06\x0E\x2B\x34", "MXF"),
    (28, b"\x80theora", "Theora"),
    (8, b"AIF", "AIFF"),
    (0, b"MThd", "MIDI"),
    (0, b"GIF8", "GIF"),
];

/// Whether the file is an MP4, rather than sound alone in some other wrapping. It is left at its
/// start.
pub(crate) fn is_mp4(bytes: &mut impl Bytes) -> Result<bool, Refusal> {
    let head = head(bytes)?;
    let has = |offset: usize, magic: &[u8]| {
        head.get(offset..)
            .is_some_and(|rest| rest.starts_with(magic))
    };
    match FOREIGN
        .iter()
        .find(|(offset, magic, _)| has(*offset, magic))
    {
        Some((.., format)) => Err(Refusal::unsupported(format)),
        None if is_transport_stream(&head) => Err(Refusal::unsupported("MPEG-TS")),
        // A web page, most likely: the address of a video site rather than of a file.
        None if head.trim_ascii_start().starts_with(b"<") => Err(Refusal::NotMedia),
        None => Ok([b"ftyp", b"moov", b"mdat", b"wide", b"free", b"skip"]
            .iter()
            .any(|kind| has(4, *kind))),
    }
}

/// Its packets each begin with `G`. A camcorder puts four bytes before each.
fn is_transport_stream(head: &[u8]) -> bool {
    [(0, 188), (4, 192)]
        .into_iter()
        .any(|(first, size)| (0..3).all(|index| head.get(first + index * size) == Some(&b'G')))
}

/// The file's first bytes. It is left at its start.
fn head(bytes: &mut impl Bytes) -> Result<Vec<u8>, Refusal> {
    let mut head = Vec::new();
    bytes.rewind()?;
    bytes.by_ref().take(1024).read_to_end(&mut head)?;
    bytes.rewind()?;
    Ok(head)
}
