//! Files that hold nothing but sound, all of which Symphonia reads.

use std::io::{self, Read, Seek, SeekFrom};

use symphonia::core::codecs::audio::AudioCodecParameters;
use symphonia::core::codecs::audio::well_known::{
    CODEC_ID_AAC, CODEC_ID_MP1, CODEC_ID_MP2, CODEC_ID_MP3,
};
use symphonia::core::errors::{Error, SeekErrorKind};
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, Track, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::packet::Packet;
use symphonia::core::units::Timestamp;

use super::Packets;
use crate::{Bytes, Refusal};

pub(super) struct Plain {
    reader: Box<dyn FormatReader>,
    track: Track,
    /// Where the packets read so far end, or `None` after a seek past the file's end.
    reached: Option<i64>,
}

impl Plain {
    pub(super) fn open(bytes: impl Bytes) -> Result<Self, Refusal> {
        let reader = demuxer(bytes)?;
        let track = reader
            .default_track(TrackType::Audio)
            .ok_or(Refusal::NotMedia)?
            .clone();
        Ok(Self {
            reader,
            track,
            reached: Some(0),
        })
    }

    /// Whether the file ends well before it said that it would. An MP3 without an encoder's tag
    /// says nothing, and its length is a guess.
    fn is_cut_off(&self, reached: i64, rate: u32) -> bool {
        let is_guess = self.track.delay.is_none()
            && self
                .parameters()
                .is_ok_and(|parameters| [CODEC_ID_MP3, CODEC_ID_AAC].contains(&parameters.codec));
        !is_guess
            && self
                .end(rate)
                .is_some_and(|end| end.saturating_sub_signed(reached) > u64::from(rate / 2))
    }
}

impl Packets for Plain {
    fn parameters(&self) -> Result<AudioCodecParameters, Refusal> {
        self.track
            .codec_params
            .as_ref()
            .and_then(|parameters| parameters.audio())
            .cloned()
            .ok_or(Refusal::NotMedia)
    }

    fn end(&self, _: u32) -> Option<u64> {
        self.track.num_frames
    }

    fn seek(&mut self, frame: u64, _: u32) -> Result<(), Refusal> {
        let to = SeekTo::Timestamp {
            ts: Timestamp::new(frame.cast_signed()),
            track_id: self.track.id,
        };
        self.reached = match self.reader.seek(SeekMode::Accurate, to) {
            Ok(_) => Some(frame.cast_signed()),
            Err(Error::SeekError(SeekErrorKind::OutOfRange)) => None,
            Err(error) => return Err(refusal(error)),
        };
        Ok(())
    }

    fn next(&mut self, rate: u32) -> Result<Option<(Packet, i64)>, Refusal> {
        while let Some(reached) = self.reached {
            match self.reader.next_packet().map_err(refusal) {
                Ok(Some(packet)) if packet.track_id == self.track.id => {
                    let start = packet.pts.saturating_add(packet.trim_start);
                    self.reached = Some(start.saturating_add(packet.dur).get());
                    return Ok(Some((packet, start.get())));
                }
                Ok(Some(_)) => {}
                Ok(None) | Err(Refusal::CutOff) if self.is_cut_off(reached, rate) => {
                    return Err(Refusal::CutOff);
                }
                Ok(None) | Err(Refusal::CutOff) => break,
                Err(other) => return Err(other),
            }
        }
        Ok(None)
    }
}

/// Symphonia's reader for the file's container.
pub(crate) fn demuxer(mut bytes: impl Bytes) -> Result<Box<dyn FormatReader>, Refusal> {
    let length = bytes.seek(SeekFrom::End(0))?;
    bytes.rewind()?;
    let stream = MediaSourceStream::new(Box::new(Measured { bytes, length }), Default::default());
    let found = symphonia::default::get_probe().probe(
        &Hint::new(),
        stream,
        Default::default(),
        Default::default(),
    );
    found.map_err(|error| match error {
        Error::Unsupported(reason) if reason.starts_with("wav") => {
            Refusal::unsupported("WAV (not PCM)")
        }
        Error::Unsupported(_) => Refusal::NotMedia,
        other => refusal(other),
    })
}

/// The refusal for sound that no decoder takes.
pub(super) fn unsupported(parameters: &AudioCodecParameters) -> Refusal {
    let aac_channels = parameters
        .extra_data
        .as_ref()
        .and_then(|settings| Some(settings.get(1)? >> 3 & 15));
    Refusal::unsupported(match parameters.codec {
        CODEC_ID_AAC if matches!(aac_channels, Some(1 | 2)) => "AAC Main / LTP / LD",
        CODEC_ID_AAC => "AAC 5.1",
        CODEC_ID_MP1 | CODEC_ID_MP2 => "MP2",
        _ => "ADPCM / Opus / Speex",
    })
}

fn refusal(error: Error) -> Refusal {
    match error {
        Error::IoError(error) => error.into(),
        _ => Refusal::Broken,
    }
}

struct Measured<B> {
    bytes: B,
    length: u64,
}

impl<B: Bytes> Read for Measured<B> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(buffer)
    }
}

impl<B: Bytes> Seek for Measured<B> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}

impl<B: Bytes> MediaSource for Measured<B> {
    fn is_seekable(&self) -> bool {
        true
    }

    fn byte_len(&self) -> Option<u64> {
        Some(self.length)
    }
}
