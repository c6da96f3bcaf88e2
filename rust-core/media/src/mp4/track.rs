//! One track, with its edit list applied.

use std::ops::Range;
use std::time::Duration;

use super::Fields;
use crate::Refusal;

/// Nine hours at 60 frames a second, and 48 MB of memory.
const MOST_SAMPLES: usize = 2_000_000;
/// No time in a file is believed beyond this, so that sums of them cannot overflow.
pub(super) const LATEST: u64 = 1 << 56;

/// One compressed picture or block of sound.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(super) offset: u64,
    pub(super) size: u32,
    /// When it is shown, in the track's ticks. It is negative for one that only prepares the
    /// decoder.
    pub(crate) time: i64,
    /// Whether decoding can begin with it.
    pub(crate) is_key: bool,
}

impl Sample {
    pub(crate) fn range(&self) -> Range<u64> {
        self.offset..self.offset.saturating_add(self.size.into())
    }
}

/// The samples so far, in the order of decoding.
#[derive(Default)]
pub(super) struct Run {
    pub(super) samples: Vec<Sample>,
    /// When the next one is decoded.
    pub(super) clock: i64,
    /// When the last to be shown is over.
    end: i64,
}

impl Run {
    /// Adds a sample whose `time` is still its composition offset.
    pub(super) fn push(&mut self, sample: Sample, duration: u32) -> Result<(), Refusal> {
        if self.samples.len() == MOST_SAMPLES {
            return Err(Refusal::Broken);
        }
        let time = self.clock + sample.time;
        self.samples.push(Sample { time, ..sample });
        self.clock += i64::from(duration);
        self.end = self.end.max(time + i64::from(duration));
        Ok(())
    }
}

pub(crate) struct Track {
    /// The codec's four letters.
    pub(crate) format: [u8; 4],
    /// The inside of the sample entry, which holds the codec's own settings.
    pub(crate) entry: Vec<u8>,
    pub(crate) samples: Vec<Sample>,
    /// Ticks in a second.
    pub(crate) timescale: u32,
    pub(crate) end: i64,
    /// How many quarter turns clockwise its pictures are shown with.
    pub(crate) turns: u8,
}

impl Track {
    pub(super) fn new(
        movie: Fields<'_>,
        trak: Fields<'_>,
        table: Fields<'_>,
        mut run: Run,
    ) -> Result<Self, Refusal> {
        let mut descriptions = table.child(b"stsd")?;
        descriptions.skip(8)?;
        let (format, entry) = descriptions.boxes().next().ok_or(Refusal::Broken)?;
        let timescale = timescale(trak.child(b"mdia")?.child(b"mdhd")?)?;
        let edit = Edit::read(trak, self::timescale(movie.child(b"mvhd")?)?, timescale)?;
        for sample in &mut run.samples {
            sample.time += edit.shift;
        }
        run.samples.shrink_to_fit();
        let end = (run.end + edit.shift).min(edit.end.unwrap_or(i64::MAX));
        Ok(Self {
            format,
            entry: entry.0.to_vec(),
            samples: run.samples,
            timescale,
            end,
            turns: turns(trak)?,
        })
    }

    pub(crate) fn length(&self) -> Duration {
        self.duration(self.end)
    }

    /// The time at that many ticks, or zero for one before the start.
    pub(crate) fn duration(&self, ticks: i64) -> Duration {
        Duration::from_secs(ticks.max(0).cast_unsigned()) / self.timescale
    }

    /// The refusal that names its codec.
    pub(crate) fn unsupported(&self) -> Refusal {
        Refusal::unsupported(match &self.format {
            b"hvc1" | b"hev1" | b"dvh1" => "HEVC (H.265)",
            b"av01" => "AV1",
            b"vp09" => "VP9",
            b"mp4v" => "MPEG-4 Part 2",
            [b'a', b'p', b'c' | b'4', _] => "ProRes",
            b"ac-3" | b"ec-3" => "Dolby Digital",
            b"alac" => "ALAC",
            b"encv" | b"enca" | b"drms" => "DRM",
            other => return Refusal::Unsupported(format!("MP4 {}", other.escape_ascii())),
        })
    }
}

/// What the edit list does to a track: encoders use it to cut off their priming, and editors to
/// trim.
#[derive(Default)]
struct Edit {
    shift: i64,
    end: Option<i64>,
}

impl Edit {
    /// Honours a leading gap and one stretch. With more stretches, the track plays on from the
    /// first to its end.
    fn read(trak: Fields<'_>, movie_timescale: u32, timescale: u32) -> Result<Self, Refusal> {
        let Some(list) = trak.find(b"edts").and_then(|edits| edits.find(b"elst")) else {
            return Ok(Self::default());
        };
        // A copy, since `rows` reads the box from its start.
        let mut header = list;
        let width = header.time_width()?;
        let mut rows = list.rows(2 * width + 4)?;
        let mut gap = 0;
        while let Some(mut row) = rows.next() {
            let length = u128::from(row.number(width)?) * u128::from(timescale)
                / u128::from(movie_timescale);
            let length = length.min(LATEST.into()) as i64;
            if row.0[0] & 0x80 != 0 {
                gap = (gap + length).min(LATEST as i64);
                continue;
            }
            let start = row.number(width)?.min(LATEST) as i64;
            return Ok(Self {
                shift: gap - start,
                end: (length > 0 && rows.next().is_none()).then_some(gap + length),
            });
        }
        Ok(Self::default())
    }
}

/// The field after the two dates that `mvhd`, `tkhd` and `mdhd` begin with.
fn after_dates(mut header: Fields<'_>) -> Result<u32, Refusal> {
    let width = header.time_width()?;
    header.skip(2 * width)?;
    Some(header.u32()?)
        .filter(|&value| value > 0)
        .ok_or(Refusal::Broken)
}

fn timescale(header: Fields<'_>) -> Result<u32, Refusal> {
    after_dates(header)
}

pub(super) fn id(trak: Fields<'_>) -> Result<u32, Refusal> {
    after_dates(trak.child(b"tkhd")?)
}

/// A phone held upright records sideways, and says so in the track's matrix.
fn turns(trak: Fields<'_>) -> Result<u8, Refusal> {
    let mut header = trak.child(b"tkhd")?;
    let width = header.time_width()?;
    header.skip(3 * width + 24)?;
    Ok(
        match (
            header.u32()?.cast_signed().signum(),
            header.u32()?.cast_signed().signum(),
        ) {
            (0, 1) => 1,
            (-1, 0) => 2,
            (0, -1) => 3,
            _ => 0,
        },
    )
}
