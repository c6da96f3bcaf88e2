//! The sound of an MP4.

use symphonia::core::codecs::audio::AudioCodecParameters;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_AAC, CODEC_ID_MP3};
use symphonia::core::packet::Packet;
use symphonia::core::units::{Duration, Timestamp};

use super::Packets;
use crate::mp4::{Fields, Kind, Movie, Track, read_range};
use crate::{Bytes, Refusal};

pub(super) struct Mp4<B> {
    bytes: B,
    track: Track,
    next: usize,
}

impl<B: Bytes> Mp4<B> {
    pub(super) fn open(mut bytes: B) -> Result<Option<Self>, Refusal> {
        let track = Movie::read(&mut bytes)?.track(&mut bytes, Kind::Sound)?;
        Ok(track.map(|track| Self {
            bytes,
            track,
            next: 0,
        }))
    }

    fn frames(&self, ticks: i64, rate: u32) -> i64 {
        let frames = i128::from(ticks) * i128::from(rate) / i128::from(self.track.timescale);
        frames.clamp(-1 << 48, 1 << 48) as i64
    }
}

impl<B: Bytes> Packets for Mp4<B> {
    fn parameters(&self) -> Result<AudioCodecParameters, Refusal> {
        if &self.track.format != b"mp4a" {
            return Err(self.track.unsupported());
        }
        let mut entry = Fields(&self.track.entry);
        entry.skip(8)?;
        let version = entry.u16()?;
        entry.skip(14)?;
        let rate = entry.u32()? >> 16;
        // QuickTime's entries are longer, and keep the settings one box deeper.
        entry.skip(
            *[0, 16, 36]
                .get(usize::from(version))
                .ok_or(Refusal::Broken)?,
        )?;
        let mut settings = entry.find(b"wave").unwrap_or(entry).child(b"esds")?;
        settings.skip(4)?;
        let mut stream = descriptor(settings)?;
        stream.skip(3)?;
        let mut config = descriptor(stream)?;
        let mut parameters = AudioCodecParameters::new();
        match config.u8()? {
            0x40 | 0x67 => {
                config.skip(12)?;
                parameters
                    .for_codec(CODEC_ID_AAC)
                    .with_extra_data(without_treble(descriptor(config)?.0))
            }
            0x69 | 0x6B => parameters.for_codec(CODEC_ID_MP3).with_sample_rate(rate),
            _ => return Err(self.track.unsupported()),
        };
        Ok(parameters)
    }

    fn end(&self, rate: u32) -> Option<u64> {
        Some(self.frames(self.track.end, rate).max(0).cast_unsigned())
    }

    fn padding(&self, rate: u32) -> Option<u64> {
        self.end(rate)
    }

    fn seek(&mut self, frame: u64, rate: u32) -> Result<(), Refusal> {
        let is_before = |time| self.frames(time, rate) < frame.cast_signed();
        self.next = self
            .track
            .samples
            .partition_point(|sample| is_before(sample.time))
            .saturating_sub(1);
        Ok(())
    }

    fn next(&mut self, rate: u32) -> Result<Option<(Packet, i64)>, Refusal> {
        let Some(sample) = self.track.samples.get(self.next) else {
            return Ok(None);
        };
        self.next += 1;
        let mut data = Vec::new();
        read_range(&mut self.bytes, sample.range(), &mut data)?;
        Ok(Some((
            Packet::new(0, Timestamp::ZERO, Duration::ZERO, data),
            self.frames(sample.time, rate),
        )))
    }
}

/// HE-AAC is plain AAC at half the rate, and hints from which to make up the treble. Symphonia
/// cannot use the hints, and refuses settings that announce them, so those are cut down to the
/// plain part's.
fn without_treble(settings: &[u8]) -> Box<[u8]> {
    const PLAIN: u8 = 2;
    const HIGH_EFFICIENCY: [u8; 2] = [5, 29];
    // Five bits of kind, four of rate and four of channels.
    match *settings {
        [first, second, ..] if HIGH_EFFICIENCY.contains(&(first >> 3)) => {
            [PLAIN << 3 | first & 7, second & !7].into()
        }
        _ => settings.into(),
    }
}

/// The inside of the MPEG-4 descriptor that comes next: a tag, then a length at seven bits to the
/// byte.
fn descriptor(mut fields: Fields<'_>) -> Result<Fields<'_>, Refusal> {
    fields.skip(1)?;
    let mut length = 0;
    for _ in 0..4 {
        let byte = fields.u8()?;
        length = length << 7 | usize::from(byte & 0x7F);
        if byte & 0x80 == 0 {
            break;
        }
    }
    fields.take(length).map(Fields)
}
