//! A track's edit list. Encoders use it to cut off their priming, and editors to trim and splice.

use std::ops::Range;

use super::Fields;
use super::track::{self, LATEST};
use crate::Refusal;

const MOST_EDITS: usize = 1000;

/// A stretch of the samples that is played. Its times are in the track's ticks.
pub(crate) struct Edit {
    /// When.
    pub(crate) shown: Range<i64>,
    /// What is added to a sample's time meanwhile.
    pub(crate) shift: i64,
}

/// The edits of a track whose samples last until `samples_end`.
pub(super) fn read(
    movie: Fields<'_>,
    trak: Fields<'_>,
    timescale: u32,
    samples_end: i64,
) -> Result<Vec<Edit>, Refusal> {
    let whole = Edit {
        shown: 0..samples_end,
        shift: 0,
    };
    let Some(list) = trak.find(b"edts").and_then(|edits| edits.find(b"elst")) else {
        return Ok(vec![whole]);
    };
    let movie_timescale = track::timescale(movie.child(b"mvhd")?)?;
    // A fragmented file's list is written before its length is known.
    let is_fragmented = movie.find(b"mvex").is_some();
    // A copy, since `rows` reads the box from its start.
    let mut header = list;
    let width = header.time_width()?;
    let rows: Vec<_> = list.rows(2 * width + 4)?.take(MOST_EDITS + 1).collect();
    if rows.len() > MOST_EDITS {
        return Err(Refusal::Broken);
    }

    let mut edits: Vec<Edit> = Vec::new();
    let mut time = 0;
    for (index, mut row) in rows.iter().copied().enumerate() {
        let length = u128::from(row.number(width)?) * u128::from(timescale);
        let length = (length / u128::from(movie_timescale)).min(LATEST.into()) as i64;
        let start = time;
        time = (time + length).min(LATEST as i64);
        let is_gap = row.0[0] & 0x80 != 0;
        if is_gap {
            continue;
        }
        let shift = start - row.number(width)?.min(LATEST) as i64;
        let is_open = index + 1 == rows.len() && (length == 0 || is_fragmented);
        let end = (samples_end + shift).min(if is_open { i64::MAX } else { time });
        // The movie's ticks are coarser, so two halves of one stretch may seem this far apart.
        let rounding = u64::from(timescale.div_ceil(movie_timescale));
        match edits.last_mut() {
            _ if end <= start => {}
            Some(last) if last.shown.end == start && last.shift.abs_diff(shift) <= rounding => {
                last.shown.end = end;
            }
            _ => edits.push(Edit {
                shown: start..end,
                shift,
            }),
        }
    }
    Ok(if edits.is_empty() { vec![whole] } else { edits })
}
