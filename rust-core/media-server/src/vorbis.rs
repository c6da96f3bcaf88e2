//! A stretch of sound as Ogg Vorbis, the one format that Minecraft plays.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::num::{NonZeroU8, NonZeroU32};
use std::path::Path;

use madang_media::{Refusal, Sound};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use crate::cache::Cache;
use crate::{MediaError, Stretch, tunes};

/// About 100 kbit/s.
const QUALITY: f32 = 0.25;
/// Below this rate that quality roughens a held note, and a far higher one takes no more room.
const LOW_RATE: u32 = 32_000;
const LOW_RATE_QUALITY: f32 = 0.7;
/// At the rate of a telephone the encoder puts notes out of tune, so such sound gets frames in
/// between its own.
const LOWEST_RATE: u32 = 11_025;
/// Every song is brought to this root mean square, so that nobody reaches for the volume between
/// rounds.
const LOUDNESS: f32 = 0.14;
const HIGHEST_PEAK: f32 = 0.9;
const MOST_GAIN: f32 = 8.0;
/// In seconds. A cut would click.
const FADE_IN: f32 = 0.01;
const FADE_OUT: f32 = 0.15;

/// Sound that can be gone through more than once.
pub(crate) enum Audio {
    Decoded(Sound),
    Played(Vec<[f32; 2]>),
}

impl Audio {
    pub(crate) fn open(path: &Path) -> Result<Self, MediaError> {
        Ok(Self::Decoded(
            Sound::open(File::open(path)?)?.ok_or(MediaError::Silent)?,
        ))
    }

    fn rate(&self) -> u32 {
        match self {
            Self::Decoded(sound) => sound.rate(),
            Self::Played(_) => tunes::RATE,
        }
    }

    fn each_block(
        &mut self,
        stretch: Stretch,
        mut take: impl FnMut(&[[f32; 2]]) -> io::Result<()>,
    ) -> Result<(), MediaError> {
        let rate = f64::from(self.rate());
        let mut left = stretch
            .length
            .map_or(usize::MAX, |length| (length.as_secs_f64() * rate) as usize);
        match self {
            Self::Played(frames) => {
                let rest = frames
                    .get((stretch.start.as_secs_f64() * rate) as usize..)
                    .unwrap_or_default();
                for block in rest[..left.min(rest.len())].chunks(4096) {
                    take(block)?;
                }
            }
            Self::Decoded(sound) => {
                sound.seek(stretch.start)?;
                while left > 0
                    && let Some(block) = sound.read()?
                {
                    let block = &block[..left.min(block.len())];
                    left -= block.len();
                    take(block)?;
                }
            }
        }
        Ok(())
    }
}

/// Goes through the stretch twice, to measure it and to encode it, so that none of it has to be
/// kept in memory.
pub(crate) fn encode(
    cache: &Cache,
    mut audio: Audio,
    stretch: Stretch,
    to: &Path,
) -> Result<(), MediaError> {
    let mut frames = 0;
    let mut energy = 0.0;
    let mut peak = 0f32;
    audio.each_block(stretch, |block| {
        frames += block.len();
        for &sample in block.as_flattened() {
            energy += f64::from(sample * sample);
            peak = peak.max(sample.abs());
        }
        cache.check_running()
    })?;
    if frames == 0 {
        return Err(MediaError::PastTheEnd);
    }
    let gain = (LOUDNESS / (energy / (2 * frames) as f64).sqrt() as f32)
        .min(HIGHEST_PEAK / peak)
        .min(MOST_GAIN);
    let [fade_in, fade_out] = [FADE_IN, FADE_OUT].map(|seconds| seconds * audio.rate() as f32);

    let steps = LOWEST_RATE.div_ceil(audio.rate());
    let rate = NonZeroU32::new(audio.rate() * steps).ok_or(Refusal::Broken)?;
    let stereo = NonZeroU8::MIN.saturating_add(1);
    let target_quality = if rate.get() < LOW_RATE {
        LOW_RATE_QUALITY
    } else {
        QUALITY
    };
    let mut encoder =
        VorbisEncoderBuilder::new_with_serial(rate, stereo, BufWriter::new(File::create(to)?), 0)
            .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
                target_quality,
            })
            .build()
            .map_err(io::Error::other)?;
    let mut done = 0;
    let mut last = [0.0; 2];
    let mut sides = [Vec::new(), Vec::new()];
    audio.each_block(stretch, |block| {
        for side in &mut sides {
            side.clear();
        }
        for &frame in block {
            let gain = gain
                * (done as f32 / fade_in)
                    .min(frames.saturating_sub(done) as f32 / fade_out)
                    .min(1.0);
            for ((side, from), to) in sides.iter_mut().zip(last).zip(frame) {
                side.extend(
                    (1..=steps)
                        .map(|step| gain * (from + (to - from) * step as f32 / steps as f32)),
                );
            }
            done += 1;
            last = frame;
        }
        encoder
            .encode_audio_block(&sides)
            .map_err(io::Error::other)?;
        cache.check_running()
    })?;
    Ok(encoder.finish().map_err(io::Error::other)?.flush()?)
}
