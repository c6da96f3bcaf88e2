//! A file's pictures, in the order in which they are shown.

mod picture;
mod units;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::Duration;

use openh264::OpenH264API;
use openh264::decoder::{DecodedYUV, Decoder, DecoderConfig, Flush};
pub use picture::Picture;
use units::Units;

use crate::h264::Stream;
use crate::mp4::{Track, read_range};
use crate::probe::video_track;
use crate::{Bytes, Refusal};

/// H.264 holds back no more than 16 pictures. A decoder that owes more has lost some.
const MOST_OWED: usize = 32;

/// A decoder of one file's video.
pub struct Pictures<B> {
    bytes: B,
    track: Track,
    stream: Stream,
    /// Every picture's time, in order.
    times: Vec<i64>,
    /// The samples at which decoding may be able to begin.
    keys: Vec<usize>,
    /// `None` until the first sample after a jump.
    decoder: Option<Decoder>,
    next: usize,
    /// The times of the pictures inside the decoder. It gives them back in order, but without their
    /// times.
    owed: BinaryHeap<Reverse<i64>>,
    sample: Vec<u8>,
    units: Units,
}

impl<B: Bytes> Pictures<B> {
    /// `None` for a file without video.
    ///
    /// # Errors
    /// The file, or its video, is not of a kind that can be decoded.
    pub fn open(mut bytes: B) -> Result<Option<Self>, Refusal> {
        let Some((_, track)) = video_track(&mut bytes)? else {
            return Ok(None);
        };
        let mut times: Vec<_> = track.samples.iter().map(|sample| sample.time).collect();
        times.sort_unstable();
        Ok(Some(Self {
            stream: Stream::of(&track)?,
            keys: (0..times.len())
                .filter(|&index| track.samples[index].is_key)
                .collect(),
            bytes,
            track,
            times,
            decoder: None,
            next: 0,
            owed: BinaryHeap::new(),
            sample: Vec::new(),
            units: Units::default(),
        }))
    }

    /// How long it lasts.
    pub fn length(&self) -> Duration {
        self.track.length()
    }

    /// The first time after this one that can be reached without decoding what comes before it.
    pub fn next_key(&self, after: Duration) -> Option<Duration> {
        let time = |&key: &usize| self.track.duration(self.track.samples[key].time);
        self.keys
            .get(self.keys.partition_point(|key| time(key) <= after))
            .map(time)
    }

    /// Goes back to the start, so that [`advance`](Self::advance) can be asked for an earlier time.
    pub fn rewind(&mut self) {
        self.jump(0);
    }

    /// Decodes one more sample, hands `each` the pictures that came of it, and says whether there
    /// is more.
    ///
    /// Pictures that are over by the time `from` are not handed out, and as few of them as can be
    /// are decoded. That is both how to seek and how a slow machine keeps up.
    ///
    /// # Errors
    /// The file is damaged or unreadable from here on.
    pub fn advance(
        &mut self,
        from: Duration,
        mut each: impl FnMut(Picture<'_>),
    ) -> Result<bool, Refusal> {
        let shown = self
            .times
            .partition_point(|&time| self.track.duration(time) <= from);
        let wanted = self.times[shown.saturating_sub(1)];
        self.skip_to_key(wanted)?;

        let sample = self.track.samples.get(self.next).copied();
        if let Some(sample) = sample {
            self.next += 1;
            read_range(&mut self.bytes, sample.range(), &mut self.sample)?;
            self.units
                .read(&self.stream, &self.sample, self.decoder.is_none())?;
            if !self.units.has_picture || (sample.time < wanted && !self.units.is_reference) {
                return Ok(true);
            }
            self.owed.push(Reverse(sample.time));
        }
        if self.owed.len() > MOST_OWED {
            return Err(Refusal::Broken);
        }

        let Self {
            track,
            stream,
            decoder,
            owed,
            units,
            ..
        } = self;
        let decoder = match decoder {
            Some(decoder) => decoder,
            None => decoder.insert(new_decoder()?),
        };
        let mut hand_out = |planes: DecodedYUV<'_>| {
            if let Some(Reverse(time)) = owed.pop()
                && (wanted..track.end).contains(&time)
            {
                each(Picture {
                    time: track.duration(time),
                    planes,
                    stream,
                    turns: track.turns,
                });
            }
        };
        if sample.is_some() {
            if let Some(planes) = decoder.decode(&units.bytes).map_err(|_| Refusal::Broken)? {
                hand_out(planes);
            }
        } else {
            for planes in decoder.flush_remaining().map_err(|_| Refusal::Broken)? {
                hand_out(planes);
            }
        }
        Ok(sample.is_some())
    }

    /// Jumps to the last sample that is still ahead, is not after `wanted`, and needs no picture
    /// before it.
    fn skip_to_key(&mut self, wanted: i64) -> Result<(), Refusal> {
        let mut count = self
            .keys
            .partition_point(|&key| self.track.samples[key].time <= wanted);
        while let Some(&key) = self.keys[..count].last().filter(|&&key| key > self.next) {
            read_range(
                &mut self.bytes,
                self.track.samples[key].range(),
                &mut self.sample,
            )?;
            self.units.read(&self.stream, &self.sample, false)?;
            if self.units.is_fresh_start {
                self.jump(key);
                break;
            }
            // The key of an open group of pictures, which this decoder cannot begin with.
            count -= 1;
            self.keys.remove(count);
        }
        Ok(())
    }

    fn jump(&mut self, sample: usize) {
        self.decoder = None;
        self.next = sample;
        self.owed.clear();
    }
}

fn new_decoder() -> Result<Decoder, Refusal> {
    // The crate's default, a flush after every picture, loses B-frames.
    let config = DecoderConfig::new().flush_after_decode(Flush::NoFlush);
    Decoder::with_api_config(OpenH264API::from_source(), config).map_err(|_| Refusal::Broken)
}
