//! From packets of any codec to stereo frames at one rate.

use std::ops::RangeInclusive;

use symphonia::core::codecs::audio::well_known::{
    CODEC_ID_AAC, CODEC_ID_MP1, CODEC_ID_MP2, CODEC_ID_OPUS,
};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::packet::Packet;

use super::opus::{self, Opus};
use super::vorbis;
use crate::Refusal;

const RATES: RangeInclusive<u32> = 4000..=192_000;

pub(super) struct Decoder {
    codec: Codec,
    rate: u32,
    interleaved: Vec<f32>,
    resampler: Resampler,
}

enum Codec {
    Symphonia(Box<dyn AudioDecoder>),
    Opus(Opus),
}

impl Decoder {
    pub(super) fn new(mut parameters: AudioCodecParameters) -> Result<Self, Refusal> {
        vorbis::check(&parameters)?;
        if parameters.codec == CODEC_ID_AAC {
            parameters.extra_data = parameters.extra_data.as_deref().map(without_treble);
        }
        let codec = if parameters.codec == CODEC_ID_OPUS {
            Codec::Opus(Opus::new(&parameters.extra_data.unwrap_or_default())?)
        } else {
            let decoder = symphonia::default::get_codecs()
                .make_audio_decoder(&parameters, &AudioDecoderOptions::default());
            Codec::Symphonia(decoder.map_err(|_| unsupported(&parameters))?)
        };
        let rate = match &codec {
            Codec::Symphonia(decoder) => {
                decoder.codec_params().sample_rate.ok_or(Refusal::Broken)?
            }
            Codec::Opus(_) => opus::RATE,
        };
        if !RATES.contains(&rate) {
            return Err(Refusal::Unsupported(format!("{rate} Hz")));
        }
        Ok(Self {
            codec,
            rate,
            interleaved: Vec::new(),
            resampler: Resampler::default(),
        })
    }

    /// The stream's own.
    pub(super) fn rate(&self) -> u32 {
        self.rate
    }

    /// Forgets the packets so far.
    pub(super) fn reset(&mut self) -> Result<(), Refusal> {
        match &mut self.codec {
            Codec::Symphonia(decoder) => decoder.reset(),
            Codec::Opus(opus) => opus.reset()?,
        }
        Ok(())
    }

    /// Adds a packet's frames to `block`, at `rate`, and says whether the packet made sense.
    pub(super) fn decode(&mut self, packet: &Packet, rate: u32, block: &mut Vec<[f32; 2]>) -> bool {
        let channels = match &mut self.codec {
            Codec::Symphonia(decoder) => decoder.decode(packet).ok().map(|decoded| {
                decoded.copy_to_vec_interleaved(&mut self.interleaved);
                decoded.num_planes()
            }),
            Codec::Opus(opus) => opus.decode(packet, &mut self.interleaved).then_some(2),
        };
        let Some(channels) = channels else {
            return false;
        };
        let frames = self.interleaved.chunks_exact(channels.max(1)).map(stereo);
        if rate == self.rate {
            block.extend(frames);
        } else {
            let step = f64::from(self.rate) / f64::from(rate);
            for frame in frames {
                self.resampler.push(frame, step, block);
            }
        }
        true
    }
}

/// For the later parts of a joined file, which may have another rate than the first. It draws
/// straight lines between their frames.
#[derive(Default)]
struct Resampler {
    last: [f32; 2],
    /// How far past `last` the next frame to make is, in frames.
    phase: f64,
}

impl Resampler {
    fn push(&mut self, frame: [f32; 2], step: f64, block: &mut Vec<[f32; 2]>) {
        while self.phase < 1.0 {
            let between =
                |ear: usize| self.last[ear] + (frame[ear] - self.last[ear]) * self.phase as f32;
            block.push([between(0), between(1)]);
            self.phase += step;
        }
        self.phase -= 1.0;
        self.last = frame;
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

/// The refusal for sound that no decoder takes.
fn unsupported(parameters: &AudioCodecParameters) -> Refusal {
    let aac_channels = parameters
        .extra_data
        .as_ref()
        .and_then(|settings| Some(settings.get(1)? >> 3 & 15));
    Refusal::unsupported(match parameters.codec {
        CODEC_ID_AAC if matches!(aac_channels, Some(1 | 2)) => "AAC Main / LTP / LD",
        CODEC_ID_AAC => "AAC 5.1",
        CODEC_ID_MP1 | CODEC_ID_MP2 => "MP2",
        _ => "ADPCM / AC-3 / Speex",
    })
}
