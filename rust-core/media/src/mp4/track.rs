//! One track, with its edit list applied.

use std::ops::Range;
use std::time::Duration;

use super::Fields;
use super::edits::{self, Edit};
use crate::Refusal;

/// Nine hours at 60 frames a second, and 48 MB of memory.
const MOST_SAMPLES: u64 = 2_000_000;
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
pub(super) struct Run {
    pub(super) samples: Vec<Sample>,
    /// When the next one is decoded.
    pub(super) clock: i64,
    /// When the last to be shown is over.
    end: i64,
    most_samples: usize,
}

impl Run {
    /// A few bytes can claim millions of empty samples, so no more are believed than a file has bytes.
    pub(super) fn new(file_length: u64) -> Self {
        Self {
            samples: Vec::new(),
            clock: 0,
            end: 0,
            most_samples: file_length.min(MOST_SAMPLES) as usize,
        }
    }

    /// Adds a sample whose `time` is still its composition offset.
    pub(super) fn push(&mut self, sample: Sample, duration: u32) -> Result<(), Refusal> {
        if self.samples.len() == self.most_samples {
            return Err(Refusal::Broken);
        }
        let time = self.clock + sample.time;
        self.samples.push(Sample { time, ..sample });
        self.clock += i64::from(duration);
        self.end = self.end.max(time + i64::from(duration));
        Ok(())
    }

    /// Drops that sample and those after it.
    pub(super) fn end_before(&mut self, sample: usize) {
        let dropped = self.samples.drain(sample..).map(|sample| sample.time);
        self.end = dropped.min().unwrap_or(self.end);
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
    /// The stretches that are played, in order. The first has no shift.
    pub(crate) edits: Vec<Edit>,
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
        let (format, entry) = description(table)?;
        let timescale = timescale(trak.child(b"mdia")?.child(b"mdhd")?)?;
        let mut edits = edits::read(movie, trak, timescale, run.end)?;
        let first_shift = edits.first().map_or(0, |edit| edit.shift);
        for sample in &mut run.samples {
            sample.time += first_shift;
        }
        for edit in &mut edits {
            edit.shift -= first_shift;
        }
        run.samples.shrink_to_fit();
        Ok(Self {
            format,
            entry: entry.0.to_vec(),
            samples: run.samples,
            timescale,
            end: edits.last().map_or(0, |edit| edit.shown.end),
            edits,
            turns: turns(trak)?,
        })
    }

    /// When its first sample is shown.
    pub(super) fn start(&self) -> Duration {
        self.duration(self.samples.iter().map(|it| it.time).min().unwrap_or(0))
    }

    pub(super) fn move_earlier(&mut self, by: Duration) {
        let ticks = (by.as_nanos() * u128::from(self.timescale)).div_ceil(1_000_000_000);
        let ticks = ticks.min(LATEST.into()) as i64;
        for sample in &mut self.samples {
            sample.time -= ticks;
        }
        for Edit { shown, .. } in &mut self.edits {
            *shown = shown.start - ticks..shown.end - ticks;
        }
        self.end -= ticks;
    }

    /// Only sound is decoded across a cut. Pictures there lean on others that were cut out.
    pub(crate) fn check_unspliced(&self) -> Result<(), Refusal> {
        if self.edits.len() > 1 {
            return Err(Refusal::unsupported("MP4 (edit list)"));
        }
        Ok(())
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
            b"Opus" => "Opus",
            b"sowt" | b"twos" | b"lpcm" | b"ipcm" | b"in24" | b"in32" | b"fl32" => "PCM",
            b"alac" => "ALAC",
            b"encv" | b"enca" | b"drms" => "DRM",
            other => return Refusal::Unsupported(format!("MP4 {}", other.escape_ascii())),
        })
    }
}

/// The codec's four letters, and the inside of its sample entry.
pub(super) fn description(table: Fields<'_>) -> Result<([u8; 4], Fields<'_>), Refusal> {
    let mut descriptions = table.child(b"stsd")?;
    descriptions.skip(8)?;
    descriptions.boxes().next().ok_or(Refusal::Broken)
}

/// The field after the two dates that `mvhd`, `tkhd` and `mdhd` begin with.
fn after_dates(mut header: Fields<'_>) -> Result<u32, Refusal> {
    let width = header.time_width()?;
    header.skip(2 * width)?;
    Some(header.u32()?)
        .filter(|&value| value > 0)
        .ok_or(Refusal::Broken)
}

pub(super) fn timescale(header: Fields<'_>) -> Result<u32, Refusal> {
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
