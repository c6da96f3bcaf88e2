//! The headers of an H.264 track: whether the decoder can take it, and how its pictures are meant
//! to look.

use std::borrow::Cow;

use h264_reader::nal::sps::{ChromaFormat, FrameMbsFlags, SeqParameterSet};
use h264_reader::rbsp::{BitRead, BitReader, BitReaderError, decode_nal};

use crate::Refusal;
use crate::mp4::{Fields, Track};

/// 1080p either way up, with a margin. One core cannot decode much more in time, and it bounds the
/// decoder's memory.
const MOST_PIXELS: u64 = 1920 * 1200;
const LONGEST_SIDE: u32 = 2560;
const MOST_REFERENCES: u32 = 16;
pub(crate) const PICTURE_PARAMETERS: u8 = 8;
/// The fields of a visual sample entry that come before its boxes.
const ENTRY_FIELDS: usize = 78;

#[cfg_attr(
    not(feature = "client"),
    expect(dead_code, reason = "a server only checks")
)]
pub(crate) struct Stream {
    pub(crate) size: (u32, u32),
    /// How many bytes give the length of each unit in a sample.
    pub(crate) length_bytes: usize,
    /// The sequence and picture parameter sets.
    pub(crate) parameter_sets: Vec<Vec<u8>>,
    /// The colour matrix, by its number in H.273.
    pub(crate) matrix: Option<u8>,
    pub(crate) full_range: bool,
    /// A pixel's width over its height.
    pub(crate) pixel_aspect: f32,
}

impl Stream {
    pub(crate) fn of(track: &Track) -> Result<Self, Refusal> {
        if !matches!(&track.format, b"avc1" | b"avc3") {
            return Err(track.unsupported());
        }
        let mut boxes = Fields(&track.entry);
        boxes.skip(ENTRY_FIELDS)?;
        let mut config = boxes.child(b"avcC")?;
        config.skip(4)?;
        let length_bytes = usize::from(config.u8()? & 3) + 1;
        let mut parameter_sets = Vec::new();
        for count_mask in [0x1F, 0xFF] {
            for _ in 0..config.u8()? & count_mask {
                let length = config.u16()?;
                parameter_sets.push(config.take(length.into())?.to_vec());
            }
        }

        for unit in &parameter_sets {
            if unit
                .first()
                .is_some_and(|it| it & 0x1F == PICTURE_PARAMETERS)
            {
                check_picture_parameters(unit)?;
            }
        }
        let sequence = check_sequence(parameter_sets.first().ok_or(Refusal::Broken)?)?;
        let usability = sequence.vui_parameters.as_ref();
        let signal = usability.and_then(|vui| vui.video_signal_type.as_ref());
        let aspect = usability.and_then(|vui| vui.aspect_ratio_info.as_ref()?.get());
        let container_matrix = || {
            boxes
                .find(b"colr")
                .filter(|colr| colr.0.starts_with(b"ncl"))?
                .0
                .get(9)
                .copied()
        };
        let matrix =
            signal.and_then(|signal| Some(signal.colour_description.as_ref()?.matrix_coefficients));
        Ok(Self {
            size: sequence.pixel_dimensions().map_err(|_| Refusal::Broken)?,
            length_bytes,
            parameter_sets,
            matrix: matrix.or_else(container_matrix),
            full_range: signal.is_some_and(|signal| signal.video_full_range_flag),
            pixel_aspect: aspect.map_or(1.0, |(width, height)| {
                f32::from(width.max(1)) / f32::from(height.max(1))
            }),
        })
    }
}

/// Reads a sequence parameter set, and refuses one that the decoder should never be given.
pub(crate) fn check_sequence(unit: &[u8]) -> Result<SeqParameterSet, Refusal> {
    let sequence = SeqParameterSet::from_bits(BitReader::new(&*payload(unit)?));
    let sequence = sequence.map_err(|_| Refusal::Broken)?;
    if sequence.max_num_ref_frames > MOST_REFERENCES {
        return Err(Refusal::Broken);
    }
    let chroma = &sequence.chroma_info;
    let [width, height] = [
        sequence.pic_width_in_mbs_minus1,
        sequence.pic_height_in_map_units_minus1,
    ]
    .map(|blocks| blocks.saturating_add(1).saturating_mul(16));
    let variety = match chroma.chroma_format {
        _ if chroma.bit_depth_luma_minus8 > 0 || chroma.bit_depth_chroma_minus8 > 0 => "10-bit",
        _ if sequence.frame_mbs_flags != FrameMbsFlags::Frames => "interlaced",
        _ if chroma.qpprime_y_zero_transform_bypass_flag => "lossless",
        ChromaFormat::YUV420
            if width.max(height) > LONGEST_SIDE || u64::from(width * height) > MOST_PIXELS =>
        {
            return Err(Refusal::TooLarge { width, height });
        }
        ChromaFormat::YUV420 => return Ok(sequence),
        ChromaFormat::YUV422 => "4:2:2",
        ChromaFormat::YUV444 => "4:4:4",
        ChromaFormat::Monochrome | ChromaFormat::Invalid(_) => "4:0:0",
    };
    Err(Refusal::Unsupported(format!("H.264 {variety}")))
}

/// Refuses a picture parameter set that asks for what the decoder lacks.
pub(crate) fn check_picture_parameters(unit: &[u8]) -> Result<(), Refusal> {
    match missing_tool(BitReader::new(&*payload(unit)?)) {
        Ok(None) => Ok(()),
        Ok(Some(tool)) => Err(Refusal::Unsupported(format!("H.264 {tool}"))),
        Err(_) => Err(Refusal::Broken),
    }
}

fn missing_tool(mut bits: impl BitRead) -> Result<Option<&'static str>, BitReaderError> {
    const EXPLICIT: u8 = 1;
    bits.read_ue("id")?;
    bits.read_ue("sequence id")?;
    bits.skip(2, "entropy coding and field order")?;
    if bits.read_ue("more slice groups")? > 0 {
        return Ok(Some("FMO"));
    }
    bits.read_ue("references before")?;
    bits.read_ue("references after")?;
    bits.skip(1, "weights of P pictures")?;
    let weights: u8 = bits.read(2, "weights of B pictures")?;
    Ok((weights == EXPLICIT).then_some("weighted B"))
}

fn payload(unit: &[u8]) -> Result<Cow<'_, [u8]>, Refusal> {
    if unit.len() < 2 {
        return Err(Refusal::Broken);
    }
    decode_nal(unit).map_err(|_| Refusal::Broken)
}
