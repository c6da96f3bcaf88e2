//! The samples of a fragmented MP4, which is what screen recorders and download tools often write.

use super::Fields;
use super::track::{LATEST, Run, Sample};
use crate::Refusal;

const NOT_KEY: u32 = 0x1_0000;

/// What a sample has unless its row says otherwise.
#[derive(Clone, Copy, Default)]
pub(super) struct Defaults {
    duration: u32,
    size: u32,
    flags: u32,
}

/// A box in which each bit of the flags says whether a field is there.
struct Flagged<'a> {
    flags: u32,
    fields: Fields<'a>,
}

impl<'a> Flagged<'a> {
    fn open(mut fields: Fields<'a>) -> Result<Self, Refusal> {
        Ok(Self {
            flags: fields.u32()?,
            fields,
        })
    }

    fn field(&mut self, bit: u32) -> Result<Option<u32>, Refusal> {
        (self.flags & bit != 0)
            .then(|| self.fields.u32())
            .transpose()
    }
}

/// Adds one track's samples in the `moof` box that begins at the offset `start`.
pub(super) fn read(
    id: u32,
    inherited: Defaults,
    moof: Fields<'_>,
    start: u64,
    run: &mut Run,
) -> Result<(), Refusal> {
    for traf in moof.all(b"traf") {
        let mut header = Flagged::open(traf.child(b"tfhd")?)?;
        if header.fields.u32()? != id {
            continue;
        }
        let base = if header.flags & 0x1 == 0 {
            start
        } else {
            header.fields.number(8)?
        };
        header.field(0x2)?;
        let defaults = Defaults {
            duration: header.field(0x8)?.unwrap_or(inherited.duration),
            size: header.field(0x10)?.unwrap_or(inherited.size),
            flags: header.field(0x20)?.unwrap_or(inherited.flags),
        };
        if let Some(mut time) = traf.find(b"tfdt") {
            let width = time.time_width()?;
            run.clock = time.number(width)?.min(LATEST) as i64;
        }
        let mut offset = base;
        for rows in traf.all(b"trun") {
            let mut rows = Flagged::open(rows)?;
            let count = rows.fields.u32()?;
            offset = rows.field(0x1)?.map_or(offset, |from| {
                base.saturating_add_signed(from.cast_signed().into())
            });
            let mut first_flags = rows.field(0x4)?;
            for _ in 0..count {
                let duration = rows.field(0x100)?.unwrap_or(defaults.duration);
                let size = rows.field(0x200)?.unwrap_or(defaults.size);
                let flags = rows
                    .field(0x400)?
                    .or(first_flags.take())
                    .unwrap_or(defaults.flags);
                let time = rows.field(0x800)?.unwrap_or(0).cast_signed().into();
                let sample = Sample {
                    offset,
                    size,
                    time,
                    is_key: flags & NOT_KEY == 0,
                };
                offset = sample.range().end;
                run.push(sample, duration)?;
            }
        }
    }
    Ok(())
}

pub(super) fn track_defaults(movie: Fields<'_>, id: u32) -> Result<Defaults, Refusal> {
    for mut trex in movie.child(b"mvex")?.all(b"trex") {
        trex.skip(4)?;
        if trex.u32()? == id {
            trex.skip(4)?;
            return Ok(Defaults {
                duration: trex.u32()?,
                size: trex.u32()?,
                flags: trex.u32()?,
            });
        }
    }
    Ok(Defaults::default())
}
