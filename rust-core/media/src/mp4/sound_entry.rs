//! The description of a sound track, in MP4's one layout or QuickTime's three.

use symphonia::core::codecs::audio::{AudioCodecId, well_known as codec};

use super::Fields;
use crate::Refusal;

const MOST_CHANNELS: u32 = 32;
/// The flags of an `lpcm` entry.
const FLOAT: u32 = 1;
const BIG_ENDIAN: u32 = 2;

pub(crate) struct SoundEntry<'a> {
    format: [u8; 4],
    pub(crate) channels: u16,
    /// `None` where it did not fit its field.
    pub(crate) rate: Option<u32>,
    bits: u32,
    flags: u32,
    /// Those that hold the codec's own settings.
    pub(crate) boxes: Fields<'a>,
}

impl<'a> SoundEntry<'a> {
    pub(crate) fn read(format: [u8; 4], entry: &'a [u8]) -> Result<Self, Refusal> {
        let mut entry = Fields(entry);
        entry.skip(8)?;
        let version = entry.u16()?;
        entry.skip(6)?;
        let mut channels = entry.u16()?.into();
        let mut bits = entry.u16()?.into();
        entry.skip(4)?;
        let mut rate = entry.u32()? >> 16;
        let mut flags = 0;
        match version {
            0 => {}
            1 => entry.skip(16)?,
            2 => {
                entry.skip(4)?;
                rate = f64::from_bits(entry.number(8)?) as u32;
                channels = entry.u32()?;
                entry.skip(4)?;
                bits = entry.u32()?;
                flags = entry.u32()?;
                entry.skip(8)?;
            }
            _ => return Err(Refusal::Broken),
        }
        if channels > MOST_CHANNELS {
            return Err(Refusal::Broken);
        }
        Ok(Self {
            format,
            channels: channels as u16,
            rate: Some(rate).filter(|&rate| rate > 1),
            bits,
            flags,
            // QuickTime keeps the settings one box deeper.
            boxes: entry.find(b"wave").unwrap_or(entry),
        })
    }

    /// For uncompressed sound, its codec and the bytes in one channel's sample.
    pub(crate) fn pcm(&self) -> Option<(AudioCodecId, u32)> {
        let is_swapped = self.boxes.find(b"enda").is_some_and(|it| it.0 == [0, 1]);
        let (bits, is_float, is_little) = match &self.format {
            b"raw " => return Some((codec::CODEC_ID_PCM_U8, 1)),
            b"alaw" => return Some((codec::CODEC_ID_PCM_ALAW, 1)),
            b"ulaw" => return Some((codec::CODEC_ID_PCM_MULAW, 1)),
            b"sowt" => (self.bits, false, true),
            b"twos" => (self.bits, false, false),
            b"in24" => (24, false, is_swapped),
            b"in32" => (32, false, is_swapped),
            b"fl32" => (32, true, is_swapped),
            b"fl64" => (64, true, is_swapped),
            b"lpcm" => (
                self.bits,
                self.flags & FLOAT != 0,
                self.flags & BIG_ENDIAN == 0,
            ),
            b"ipcm" | b"fpcm" => {
                let &[flags, bits] = self.boxes.find(b"pcmC")?.0.get(4..)?.first_chunk()?;
                (bits.into(), &self.format == b"fpcm", flags & 1 != 0)
            }
            _ => return None,
        };
        let [big, little] = match (bits, is_float) {
            (8, false) => [codec::CODEC_ID_PCM_S8; 2],
            (16, false) => [codec::CODEC_ID_PCM_S16BE, codec::CODEC_ID_PCM_S16LE],
            (24, false) => [codec::CODEC_ID_PCM_S24BE, codec::CODEC_ID_PCM_S24LE],
            (32, false) => [codec::CODEC_ID_PCM_S32BE, codec::CODEC_ID_PCM_S32LE],
            (32, true) => [codec::CODEC_ID_PCM_F32BE, codec::CODEC_ID_PCM_F32LE],
            (64, true) => [codec::CODEC_ID_PCM_F64BE, codec::CODEC_ID_PCM_F64LE],
            _ => return None,
        };
        Some((if is_little { little } else { big }, bits / 8))
    }
}
