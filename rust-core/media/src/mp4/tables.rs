//! The sample tables of an ordinary MP4.

use std::iter::repeat_n;

use super::Fields;
use super::track::{Run, Sample};
use crate::Refusal;

/// Reads an `stbl` box.
pub(super) fn read(table: Fields<'_>) -> Result<Run, Refusal> {
    let mut sizes = table.child(b"stsz")?;
    sizes.skip(4)?;
    let common_size = sizes.u32()?;
    let count = sizes.u32()? as usize;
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

    let mut run = Run::default();
    let mut per_chunk = 0;
    for (mut chunk, number) in chunks?.rows(width)?.zip(1..) {
        while let Some(mut layout) = layouts.next_if(|layout| first(*layout) <= number) {
            layout.skip(4)?;
            per_chunk = layout.u32()? as usize;
        }
        let mut offset = chunk.number(width)?;
        for _ in 0..per_chunk.min(count - run.samples.len()) {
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

/// One value for each sample, from rows that each say how many samples in a row have it.
fn run_lengths(table: Fields<'_>) -> Result<impl Iterator<Item = u32>, Refusal> {
    Ok(table
        .rows(8)?
        .flat_map(|row| repeat_n(first(Fields(&row.0[4..])), first(row) as usize)))
}

fn first(mut row: Fields<'_>) -> u32 {
    row.u32().expect("a row is at least one field wide")
}
