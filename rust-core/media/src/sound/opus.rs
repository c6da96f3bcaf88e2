//! Opus, which Symphonia can unwrap but not decode.

use rusty_opus::OpusDecoder;
use symphonia::core::packet::Packet;

use crate::Refusal;

pub(super) const RATE: u32 = 48_000;
/// 120 ms.
const LONGEST_PACKET: usize = 5760;

pub(super) struct Opus {
    decoder: Box<OpusDecoder>,
    gain: f32,
}

impl Opus {
    /// `head` is the identification header of RFC 7845, section 5.1.
    pub(super) fn new(head: &[u8]) -> Result<Self, Refusal> {
        let head: &[u8; 19] = head.first_chunk().ok_or(Refusal::Broken)?;
        // The crate's decoder for several streams gets all but the last of them wrong.
        let is_one_stream = head[18] == 0;
        if !is_one_stream {
            return Err(Refusal::unsupported("Opus 5.1"));
        }
        let decibels = f32::from(i16::from_le_bytes([head[16], head[17]])) / 256.0;
        Ok(Self {
            decoder: stereo_decoder()?,
            gain: 10f32.powf(decibels / 20.0),
        })
    }

    pub(super) fn reset(&mut self) -> Result<(), Refusal> {
        self.decoder = stereo_decoder()?;
        Ok(())
    }

    /// Replaces `stereo` with the packet's samples, and says whether the packet made sense.
    pub(super) fn decode(&mut self, packet: &Packet, stereo: &mut Vec<f32>) -> bool {
        stereo.resize(2 * LONGEST_PACKET, 0.0);
        let Ok(frames) = self.decoder.decode(&packet.data, LONGEST_PACKET, stereo) else {
            return false;
        };
        stereo.truncate(2 * frames.saturating_sub(packet.trim_end.get() as usize));
        for sample in stereo {
            *sample *= self.gain;
        }
        true
    }
}

fn stereo_decoder() -> Result<Box<OpusDecoder>, Refusal> {
    let decoder = OpusDecoder::new(RATE.cast_signed(), 2);
    decoder.map(Box::new).map_err(|_| Refusal::Broken)
}
