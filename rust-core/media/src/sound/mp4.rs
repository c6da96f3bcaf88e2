//! The sound of an MP4.

use symphonia::core::audio::Channels;
use symphonia::core::codecs::audio::AudioCodecParameters;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_AAC, CODEC_ID_MP3, CODEC_ID_OPUS};
use symphonia::core::packet::Packet;
use symphonia::core::units::{Duration, Timestamp};

use super::{Coded, Packets, frames};
use crate::mp4::{Fields, Kind, Movie, SoundEntry, Track, read_range};
use crate::{Bytes, Refusal};

pub(super) struct Mp4<B> {
    bytes: B,
    track: Track,
    /// Which of the track's edits is being played, and which sample comes next.
    edit: usize,
    next: usize,
}

impl<B: Bytes> Mp4<B> {
    pub(super) fn open(mut bytes: B) -> Result<Option<Self>, Refusal> {
        let Some(track) = Movie::read(&mut bytes)?.track(&mut bytes, Kind::Sound)? else {
            return Ok(None);
        };
        let mut packets = Self {
            bytes,
            track,
            edit: 0,
            next: 0,
        };
        packets.begin_edit(0);
        Ok(Some(packets))
    }

    fn frames(&self, ticks: i64, rate: u32) -> i64 {
        frames(ticks, (1, self.track.timescale), rate)
    }

    /// Goes to half a second before it, which prepares the decoder.
    fn begin_edit(&mut self, index: usize) {
        self.edit = index;
        if let Some(edit) = self.track.edits.get(index) {
            self.go_before(edit.shown.start - edit.shift - i64::from(self.track.timescale / 2));
        }
    }

    fn go_before(&mut self, time: i64) {
        let before = self.track.samples.partition_point(|it| it.time < time);
        self.next = before.saturating_sub(1);
    }
}

impl<B: Bytes> Packets for Mp4<B> {
    fn parameters(&self) -> Result<AudioCodecParameters, Refusal> {
        let entry = SoundEntry::read(self.track.format, &self.track.entry)?;
        let mut parameters = AudioCodecParameters::new();
        if let Some((codec, _)) = entry.pcm() {
            parameters
                .for_codec(codec)
                .with_sample_rate(entry.rate.unwrap_or(self.track.timescale))
                .with_channels(Channels::Discrete(entry.channels));
        } else if &self.track.format == b"Opus" {
            parameters
                .for_codec(CODEC_ID_OPUS)
                .with_extra_data(opus_head(entry.boxes.child(b"dOps")?)?);
        } else if &self.track.format == b"mp4a" {
            let mut settings = entry.boxes.child(b"esds")?;
            settings.skip(4)?;
            let mut stream = descriptor(settings)?;
            stream.skip(3)?;
            let mut config = descriptor(stream)?;
            match config.u8()? {
                0x40 | 0x67 => {
                    config.skip(12)?;
                    parameters
                        .for_codec(CODEC_ID_AAC)
                        .with_extra_data(descriptor(config)?.0.into())
                }
                0x69 | 0x6B => parameters
                    .for_codec(CODEC_ID_MP3)
                    .with_sample_rate(entry.rate.unwrap_or(self.track.timescale)),
                _ => return Err(self.track.unsupported()),
            };
        } else {
            return Err(self.track.unsupported());
        }
        Ok(parameters)
    }

    fn known_end(&self, rate: u32) -> Option<i64> {
        Some(self.frames(self.track.end, rate))
    }

    fn find_end(&mut self, rate: u32) -> Result<i64, Refusal> {
        Ok(self.frames(self.track.end, rate))
    }

    fn seek(&mut self, frame: i64, rate: u32) -> Result<(), Refusal> {
        let time = frames(frame, (1, rate), self.track.timescale);
        let edits = &self.track.edits;
        self.edit = edits.partition_point(|edit| edit.shown.end <= time);
        if let Some(edit) = edits.get(self.edit) {
            self.go_before(time - edit.shift);
        }
        Ok(())
    }

    fn next(&mut self, rate: u32) -> Result<Option<Coded>, Refusal> {
        while let Some(edit) = self.track.edits.get(self.edit) {
            let sample = self.track.samples.get(self.next);
            let Some(sample) = sample.filter(|it| it.time + edit.shift < edit.shown.end) else {
                self.begin_edit(self.edit + 1);
                continue;
            };
            self.next += 1;
            let mut data = Vec::new();
            read_range(&mut self.bytes, sample.range(), &mut data)?;
            return Ok(Some(Coded {
                packet: Packet::new(0, Timestamp::ZERO, Duration::ZERO, data),
                start: self.frames(sample.time + edit.shift, rate),
                audible: self.frames(edit.shown.start, rate)..self.frames(edit.shown.end, rate),
                part: 0,
            }));
        }
        Ok(None)
    }
}

/// The header that Ogg and Matroska give Opus, from MP4's big-endian form of it.
fn opus_head(mut settings: Fields<'_>) -> Result<Box<[u8]>, Refusal> {
    let mut head = b"OpusHead".to_vec();
    for width in [1, 1, 2, 4, 2, 1] {
        head.extend(settings.take(width)?.iter().rev());
    }
    Ok(head.into())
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
