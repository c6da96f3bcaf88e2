//! The samples of a fragmented MP4, which is what screen recorders and download tools often write.

use std::collections::HashMap;

use super::Fields;
use super::track::{LATEST, Run, Sample};
use crate::Refusal;

const NOT_KEY: u32 = 0x1_0000;
const BASE_IS_MOOF: u32 = 0x2_0000;
const HAS_SIZES: u32 = 0x200;

/// What a sample has unless its row says otherwise.
#[derive(Clone, Copy, Default)]
struct Defaults {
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

/// Reads one track's samples out of the fragments.
pub(super) struct Reader {
    id: u32,
    /// Of every track, since one's samples may begin where another's end.
    defaults: HashMap<u32, Defaults>,
}

impl Reader {
    pub(super) fn new(movie: Fields<'_>, id: u32) -> Result<Self, Refusal> {
        let mut defaults = HashMap::new();
        for mut trex in movie.child(b"mvex")?.all(b"trex") {
            trex.skip(4)?;
            let id = trex.u32()?;
            trex.skip(4)?;
            let its = Defaults {
                duration: trex.u32()?,
                size: trex.u32()?,
                flags: trex.u32()?,
            };
            defaults.insert(id, its);
        }
        Ok(Self { id, defaults })
    }

    /// Adds those in the `moof` box that begins at the offset `start`.
    pub(super) fn read(&self, moof: Fields<'_>, start: u64, run: &mut Run) -> Result<(), Refusal> {
        let mut offset = start;
        for traf in moof.all(b"traf") {
            let mut header = Flagged::open(traf.child(b"tfhd")?)?;
            let id = header.fields.u32()?;
            if header.flags & 0x1 != 0 {
                offset = header.fields.number(8)?;
            } else if header.flags & BASE_IS_MOOF != 0 {
                offset = start;
            }
            let base = offset;
            header.field(0x2)?;
            let inherited = self.defaults.get(&id).copied().unwrap_or_default();
            let defaults = Defaults {
                duration: header.field(0x8)?.unwrap_or(inherited.duration),
                size: header.field(0x10)?.unwrap_or(inherited.size),
                flags: header.field(0x20)?.unwrap_or(inherited.flags),
            };
            let is_wanted = id == self.id;
            if is_wanted && let Some(mut time) = traf.find(b"tfdt") {
                let width = time.time_width()?;
                run.clock = time.number(width)?.min(LATEST) as i64;
            }
            for rows in traf.all(b"trun") {
                let mut rows = Flagged::open(rows)?;
                let count = rows.fields.u32()?;
                if let Some(from_base) = rows.field(0x1)? {
                    offset = base.saturating_add_signed(from_base.cast_signed().into());
                }
                let run = is_wanted.then_some(&mut *run);
                offset = read_rows(rows, count, defaults, offset, run)?;
            }
        }
        Ok(())
    }
}

/// Says where the samples end that begin at `offset`, and adds them to `run` if there is one.
fn read_rows(
    mut rows: Flagged<'_>,
    count: u32,
    defaults: Defaults,
    mut offset: u64,
    mut run: Option<&mut Run>,
) -> Result<u64, Refusal> {
    // Such rows may take no bytes, so nothing else would bound the loop below.
    if run.is_none() && rows.flags & HAS_SIZES == 0 {
        return Ok(offset.saturating_add(u64::from(count) * u64::from(defaults.size)));
    }
    let mut first_flags = rows.field(0x4)?;
    for _ in 0..count {
        let duration = rows.field(0x100)?.unwrap_or(defaults.duration);
        let size = rows.field(HAS_SIZES)?.unwrap_or(defaults.size);
        let flags = rows.field(0x400)?.or(first_flags.take());
        let sample = Sample {
            offset,
            size,
            time: rows.field(0x800)?.unwrap_or(0).cast_signed().into(),
            is_key: flags.unwrap_or(defaults.flags) & NOT_KEY == 0,
        };
        offset = sample.range().end;
        if let Some(run) = &mut run {
            run.push(sample, duration)?;
        }
    }
    Ok(offset)
}
