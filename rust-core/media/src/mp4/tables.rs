//! The sample tables of an ordinary MP4.

use std::iter::repeat_n;

use super::track::{self, Run, Sample};
use super::{Fields, SoundEntry};
use crate::Refusal;

/// Frames of PCM that are taken together as one sample.
const PCM_BLOCK: usize = 2048;

/// Reads an `stbl` box.
pub(super) fn read(table: Fields<'_>, file_length: u64) -> Result<Run, Refusal> {
    let mut sizes = table.child(b"stsz")?;
    sizes.skip(4)?;
    let common_size = sizes.u32()?;
    let mut left = sizes.u32()? as usize;
    let mut durations = run_lengths(table.child(b"stts")?)?;
    let mut delays = table.find(b"ctts").map(run_lengths).transpose()?;
    let mut keys = table
        .find(b"stss")
        .map(|keys| keys.rows(4))
        .transpose()?
        .map(Iterator::peekable);
    let (chunks, width) = table
        .find(b"co64")
        .map_or((table.child(b"stco"), 4), |chunks| (Ok(chunks), 8));
    let mut layouts = table.child(b"stsc")?.rows(12)?.peekable();

    let frame_size = pcm_frame_size(table);
    let mut run = Run::new(file_length);
    let mut per_chunk = 0;
    for (mut chunk, number) in chunks?.rows(width)?.zip(1..) {
        while let Some(mut layout) = layouts.next_if(|layout| first(*layout) <= number) {
            layout.skip(4)?;
            per_chunk = layout.u32()? as usize;
        }
        let mut offset = chunk.number(width)?;
        let count = per_chunk.min(left);
        left -= count;
        if let Some(frame_size) = frame_size {
            push_pcm(&mut run, offset, count, frame_size)?;
            continue;
        }
        for _ in 0..count {
            let number = run.samples.len() as u32 + 1;
            let sample = Sample {
                offset,
                size: if common_size == 0 {
                    sizes.u32()?
                } else {
                    common_size
                },
                time: delays
                    .as_mut()
                    .and_then(Iterator::next)
                    .unwrap_or(0)
                    .cast_signed()
                    .into(),
                is_key: keys
                    .as_mut()
                    .is_none_or(|keys| keys.next_if(|key| first(*key) <= number).is_some()),
            };
            offset = sample.range().end;
            run.push(sample, durations.next().ok_or(Refusal::Broken)?)?;
        }
    }
    Ok(run)
}

/// The bytes in a frame, if this is PCM of which every frame is listed as a sample. A minute has
/// millions of those, and QuickTime gives each the size 1.
fn pcm_frame_size(table: Fields<'_>) -> Option<u32> {
    let (format, entry) = track::description(table).ok()?;
    let entry = SoundEntry::read(format, entry.0).ok()?;
    let (_, width) = entry.pcm()?;
    let first_duration = run_lengths(table.find(b"stts")?).ok()?.next()?;
    (first_duration == 1).then_some(width * u32::from(entry.channels))
}

fn push_pcm(run: &mut Run, mut offset: u64, frames: usize, frame_size: u32) -> Result<(), Refusal> {
    for done in (0..frames).step_by(PCM_BLOCK) {
        let frames = (frames - done).min(PCM_BLOCK) as u32;
        let sample = Sample {
            offset,
            size: frames * frame_size,
            time: 0,
            is_key: true,
        };
        offset = sample.range().end;
        run.push(sample, frames)?;
    }
    Ok(())
}

/// One value for each sample, from rows that each say how many samples in a row have it.
fn run_lengths(table: Fields<'_>) -> Result<impl Iterator<Item = u32>, Refusal> {
    Ok(table
        .rows(8)?
        .flat_map(|row| repeat_n(first(Fields(&row.0[4..])), first(row) as usize)))
}

fn first(mut row: Fields<'_>) -> u32 {
    row.u32().expect("a row is at least one field wide")
}
