//! A file's sound, as one unbroken run of stereo frames.

mod decoder;
mod demuxer;
mod mp3;
mod mp4;
mod ogg;
mod opus;
mod plain;
mod vorbis;

use std::ops::Range;
use std::time::Duration;

use symphonia::core::codecs::audio::AudioCodecParameters;
use symphonia::core::packet::Packet;

use self::decoder::Decoder;
pub(crate) use self::demuxer::{demuxer, has_video};
use crate::probe::is_mp4;
use crate::{Bytes, Refusal};

/// A damaged packet is a moment of silence, as are those that are imagined in a cover between two
/// joined MP3s. This many in a row are a damaged file.
const MOST_FAILURES: u32 = 200;
/// Packets in a row that add nothing. A seek passes over far fewer.
const MOST_UNHEARD: u32 = 50_000;
/// No frame's number is believed beyond this, so that sums of them cannot overflow.
const LAST_FRAME: i64 = 1 << 48;

/// A container's packets of sound. Every time is in frames at `rate`, from the first that is meant
/// to be heard.
trait Packets: Send {
    /// Those of the last packet, or of the first before any is read.
    fn parameters(&self) -> Result<AudioCodecParameters, Refusal>;
    /// Where the sound ends, if that is certain without reading it.
    fn known_end(&self, rate: u32) -> Option<i64>;
    /// Finds where the sound ends, and stays there.
    fn find_end(&mut self, rate: u32) -> Result<i64, Refusal>;
    /// Goes to the packet that holds `frame`, or to an earlier one.
    fn seek(&mut self, frame: i64, rate: u32) -> Result<(), Refusal>;
    fn next(&mut self, rate: u32) -> Result<Option<Coded>, Refusal>;
}

/// A packet, and its place.
struct Coded {
    packet: Packet,
    /// The time of the first frame that it decodes to.
    start: i64,
    /// What it decodes to outside these times is an encoder's padding, or was edited out.
    audible: Range<i64>,
    /// Files are joined end to end, and each part needs a decoder of its own.
    part: u32,
}

/// A decoder of one file's sound. An encoder's priming and padding are left out, so position 0 is
/// the first sound.
pub struct Sound {
    packets: Box<dyn Packets>,
    decoder: Decoder,
    /// The [`Coded::part`] that the decoder is for.
    part: u32,
    rate: u32,
    /// Of the next frame to hand out.
    position: u64,
    /// The audible frames of the last packet, and the time of the first.
    block: Vec<[f32; 2]>,
    block_start: i64,
    /// Where the next packet should start, unless there was a seek.
    expected: Option<i64>,
}

impl Sound {
    /// `None` for a video without sound.
    ///
    /// # Errors
    /// The file, or its sound, is not of a kind that can be decoded.
    pub fn open(mut bytes: impl Bytes) -> Result<Option<Self>, Refusal> {
        let packets: Box<dyn Packets> = if is_mp4(&mut bytes)? {
            let Some(packets) = mp4::Mp4::open(bytes)? else {
                return Ok(None);
            };
            Box::new(packets)
        } else {
            Box::new(plain::Plain::open(bytes)?)
        };
        let decoder = Decoder::new(packets.parameters()?)?;
        Ok(Some(Self {
            packets,
            rate: decoder.rate(),
            decoder,
            part: 0,
            position: 0,
            block: vec![],
            block_start: 0,
            expected: None,
        }))
    }

    /// Frames in a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// How long it lasts, if that is certain without reading it.
    pub fn length(&self) -> Option<Duration> {
        Some(self.duration(self.packets.known_end(self.rate)?))
    }

    /// How long it lasts, whatever its headers claim. That may take reading the whole file, though
    /// not decoding it, and it must be followed by a [`seek`](Self::seek).
    ///
    /// # Errors
    /// The file is damaged or unreadable.
    pub fn measure(&mut self) -> Result<Duration, Refusal> {
        let end = self.packets.find_end(self.rate)?;
        Ok(self.duration(end))
    }

    /// The number of the frame that [`read`](Self::read) begins with next.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// Goes to exactly that time. Past the end, there is nothing more to read.
    ///
    /// # Errors
    /// The file is damaged or unreadable.
    pub fn seek(&mut self, to: Duration) -> Result<(), Refusal> {
        self.position = (to.as_secs_f64() * f64::from(self.rate))
            .round()
            .min(LAST_FRAME as f64) as u64;
        self.block.clear();
        self.expected = None;
        self.decoder.reset()?;
        // A packet leans on those before it, in MP3 on as many as ten.
        let run_up = i64::from(self.rate / 2);
        self.packets
            .seek(self.position.cast_signed() - run_up, self.rate)
    }

    /// Some more frames, each left and right from -1 to 1, or `None` at the end.
    ///
    /// # Errors
    /// The file is damaged, cut off or unreadable from here on.
    pub fn read(&mut self) -> Result<Option<&[[f32; 2]]>, Refusal> {
        static SILENCE: [[f32; 2]; 1024] = [[0.0; 2]; 1024];
        let position = self.position.cast_signed();
        let mut unheard = 0;
        while self.block.is_empty() || self.block_start + self.block.len() as i64 <= position {
            if !self.decode()? {
                return Ok(None);
            }
            unheard += 1;
            if unheard > MOST_UNHEARD {
                return Err(Refusal::Broken);
            }
        }
        let frames = match usize::try_from(position - self.block_start) {
            Ok(past) => &self.block[past..],
            Err(_) => &SILENCE[..(self.block_start - position).min(1024) as usize],
        };
        self.position += frames.len() as u64;
        Ok(Some(frames))
    }

    fn duration(&self, frames: i64) -> Duration {
        Duration::from_secs(frames.max(0).cast_unsigned()) / self.rate
    }

    /// Replaces the block with the next, if there is one.
    fn decode(&mut self) -> Result<bool, Refusal> {
        for _ in 0..MOST_FAILURES {
            let Some(coded) = self.packets.next(self.rate)? else {
                return Ok(false);
            };
            if coded.part != self.part {
                self.decoder = Decoder::new(self.packets.parameters()?)?;
                self.part = coded.part;
            }
            self.block.clear();
            if self
                .decoder
                .decode(&coded.packet, self.rate, &mut self.block)
            {
                self.place_block(&coded);
                return Ok(true);
            }
        }
        Err(Refusal::Broken)
    }

    fn place_block(&mut self, coded: &Coded) {
        // Recorders round their times, and to follow each one would click.
        let is_near = |expected: &i64| expected.abs_diff(coded.start) < u64::from(self.rate / 100);
        let start = self.expected.filter(is_near).unwrap_or(coded.start);
        let length = self.block.len() as i64;
        self.expected = (length > 0).then_some(start + length);

        let last = (coded.audible.end - start).clamp(0, length);
        let first = (coded.audible.start - start).clamp(0, last);
        self.block.truncate(last as usize);
        self.block.drain(..first as usize);
        self.block_start = start + first;
    }
}

/// That many ticks of `numerator / denominator` seconds, as frames.
fn frames(ticks: i64, (numerator, denominator): (u32, u32), rate: u32) -> i64 {
    let frames =
        i128::from(ticks) * i128::from(numerator) * i128::from(rate) / i128::from(denominator);
    frames.clamp((-LAST_FRAME).into(), LAST_FRAME.into()) as i64
}
