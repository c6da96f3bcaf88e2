//! A few bytes of a Vorbis header can describe a codebook of 16 MB, and Symphonia builds all 256
//! that a file may have. So their sizes are added up first, following section 3.2.1 of the
//! specification.

use std::io;

use symphonia::core::codecs::audio::AudioCodecParameters;
use symphonia::core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia::core::io::{BitReaderRtl, ReadBitsRtl};

use crate::Refusal;

/// Entries times dimensions, over all the codebooks.
const MOST_VALUES: u64 = 4_000_000;
/// The identification header, and the setup header's signature.
const BEFORE_CODEBOOKS: usize = 30 + 7;

/// Any other codec passes.
pub(super) fn check(parameters: &AudioCodecParameters) -> Result<(), Refusal> {
    let codebooks = parameters
        .extra_data
        .as_ref()
        .and_then(|headers| headers.get(BEFORE_CODEBOOKS..));
    let passes = parameters.codec != CODEC_ID_VORBIS
        || codebooks.is_some_and(|it| fits(it).unwrap_or(false));
    passes.then_some(()).ok_or(Refusal::Broken)
}

fn fits(codebooks: &[u8]) -> io::Result<bool> {
    let mut bits = BitReaderRtl::new(codebooks);
    let mut values = 0;
    for _ in 0..=bits.read_bits_leq32(8)? {
        bits.ignore_bits(24)?;
        let dimensions = bits.read_bits_leq32(16)?;
        let entries = bits.read_bits_leq32(24)?;
        values += u64::from(dimensions) * u64::from(entries);
        if dimensions == 0 || values > MOST_VALUES {
            return Ok(false);
        }
        skip_lengths(&mut bits, entries)?;
        let multiplicands = match bits.read_bits_leq32(4)? {
            0 => continue,
            // Rounded as the decoder rounds it, or the two would read different codebooks from here
            // on.
            1 => (entries as f32).powf(1.0 / dimensions as f32) as u32,
            _ => entries * dimensions,
        };
        bits.ignore_bits(64)?;
        let width = bits.read_bits_leq32(4)? + 1;
        bits.ignore_bits(1 + multiplicands * width)?;
    }
    Ok(true)
}

fn skip_lengths(bits: &mut BitReaderRtl<'_>, entries: u32) -> io::Result<()> {
    let is_ordered = bits.read_bool()?;
    if is_ordered {
        bits.ignore_bits(5)?;
        let mut left = entries;
        while left > 0 {
            left = left.saturating_sub(bits.read_bits_leq32(left.ilog2() + 1)?);
        }
    } else {
        let is_sparse = bits.read_bool()?;
        for _ in 0..entries {
            if !is_sparse || bits.read_bool()? {
                bits.ignore_bits(5)?;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::fits;

    /// That many codebooks, each of 2¹⁶ entries in 16 dimensions.
    fn codebooks(count: u64) -> Vec<u8> {
        let book = [
            (0x56_4342, 24),
            (16, 16),
            (1 << 16, 24),
            (1, 1),
            (15, 5),
            (1 << 16, 17),
            (0, 4),
        ];
        let fields = [(count - 1, 8)]
            .into_iter()
            .chain((0..count).flat_map(|_| book));
        let bits: Vec<_> = fields
            .flat_map(|(value, width)| (0..width).map(move |at| (value >> at) as u8 & 1))
            .collect();
        bits.chunks(8)
            .map(|byte| byte.iter().rfold(0, |high, bit| (high << 1) | bit))
            .collect()
    }

    #[test]
    fn codebooks_are_refused_by_their_sum() {
        assert_eq!(
            [3, 4].map(|count| fits(&codebooks(count)).unwrap()),
            [true, false]
        );
    }
}
