//! A file's sound, as one unbroken run of stereo frames.

mod mp4;
mod plain;
mod vorbis;

use std::ops::RangeInclusive;
use std::time::Duration;

use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::packet::Packet;

pub(crate) use self::plain::demuxer;
use crate::probe::is_mp4;
use crate::{Bytes, Refusal};

const RATES: RangeInclusive<u32> = 4000..=192_000;
/// A damaged packet is a moment of silence. This many in a row are a damaged file.
const MOST_FAILURES: u32 = 16;

/// A container's packets of sound. Every time is in frames, from the first that is meant to be
/// heard.
trait Packets: Send {
    fn parameters(&self) -> Result<AudioCodecParameters, Refusal>;
    fn end(&self, rate: u32) -> Option<u64>;
    /// Goes to the packet that holds `frame`, or to an earlier one.
    fn seek(&mut self, frame: u64, rate: u32) -> Result<(), Refusal>;
    /// The next packet, and the time of the first frame that it decodes to.
    fn next(&mut self, rate: u32) -> Result<Option<(Packet, i64)>, Refusal>;
    /// The frame from which on there is only an encoder's padding.
    fn padding(&self, _rate: u32) -> Option<u64> {
        None
    }
}

/// A decoder of one file's sound. An encoder's priming and padding are left out, so position 0 is
/// the first sound.
pub struct Sound {
    packets: Box<dyn Packets>,
    decoder: Box<dyn AudioDecoder>,
    rate: u32,
    /// Of the next frame to hand out.
    position: u64,
    /// The last block decoded, and the time of its first frame.
    block: Vec<[f32; 2]>,
    block_start: i64,
    interleaved: Vec<f32>,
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
        let parameters = packets.parameters()?;
        vorbis::check(&parameters)?;
        let decoder = symphonia::default::get_codecs()
            .make_audio_decoder(&parameters, &AudioDecoderOptions::default());
        let decoder = decoder.map_err(|_| plain::unsupported(&parameters))?;
        let rate = decoder.codec_params().sample_rate.ok_or(Refusal::Broken)?;
        if !RATES.contains(&rate) {
            return Err(Refusal::Unsupported(format!("{rate} Hz")));
        }
        Ok(Some(Self {
            packets,
            decoder,
            rate,
            position: 0,
            block: vec![],
            block_start: 0,
            interleaved: vec![],
        }))
    }

    /// Frames in a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// How long it lasts, if the file says.
    pub fn length(&self) -> Option<Duration> {
        self.packets
            .end(self.rate)
            .map(|frames| Duration::from_secs(frames) / self.rate)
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
            .min(2f64.powi(48)) as u64;
        self.block.clear();
        self.decoder.reset();
        // A packet leans on those before it, in MP3 on as many as ten.
        self.packets.seek(
            self.position.saturating_sub((self.rate / 2).into()),
            self.rate,
        )
    }

    /// Some more frames, each left and right from -1 to 1, or `None` at the end.
    ///
    /// # Errors
    /// The file is damaged, cut off or unreadable from here on.
    pub fn read(&mut self) -> Result<Option<&[[f32; 2]]>, Refusal> {
        static SILENCE: [[f32; 2]; 1024] = [[0.0; 2]; 1024];
        let position = self.position.cast_signed();
        let left = self
            .packets
            .padding(self.rate)
            .map_or(u64::MAX, |end| end.saturating_sub(self.position));
        while self.block.is_empty() || self.block_end() <= position {
            if left == 0 || !self.decode()? {
                return Ok(None);
            }
        }
        let frames = match usize::try_from(position - self.block_start) {
            Ok(past) => &self.block[past..],
            Err(_) => &SILENCE[..(self.block_start - position).min(1024) as usize],
        };
        let frames = &frames[..left.min(frames.len() as u64) as usize];
        self.position += frames.len() as u64;
        Ok(Some(frames).filter(|frames| !frames.is_empty()))
    }

    fn block_end(&self) -> i64 {
        self.block_start.saturating_add(self.block.len() as i64)
    }

    /// Replaces the block with the next, if there is one.
    fn decode(&mut self) -> Result<bool, Refusal> {
        let expected = (!self.block.is_empty()).then(|| self.block_end());
        for _ in 0..MOST_FAILURES {
            let Some((packet, start)) = self.packets.next(self.rate)? else {
                return Ok(false);
            };
            let Ok(decoded) = self.decoder.decode(&packet) else {
                continue;
            };
            decoded.copy_to_vec_interleaved(&mut self.interleaved);
            self.block.clear();
            self.block.extend(
                self.interleaved
                    .chunks_exact(decoded.num_planes().max(1))
                    .map(stereo),
            );
            // Recorders round their times, and to follow each one would click.
            let is_near = |expected: &i64| expected.abs_diff(start) < u64::from(self.rate / 100);
            self.block_start = expected.filter(is_near).unwrap_or(start);
            return Ok(true);
        }
        Err(Refusal::Broken)
    }
}

fn stereo(frame: &[f32]) -> [f32; 2] {
    match *frame {
        [] => [0.0; 2],
        [mono] => [mono; 2],
        [left, right] => [left, right],
        // The voice is in the centre, so it must not be lost.
        [left, right, centre, ..] => [left, right].map(|side| 0.6 * side + 0.4 * centre),
    }
}
