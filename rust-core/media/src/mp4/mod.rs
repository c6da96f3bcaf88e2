//! Where an MP4's samples are and when each is shown.
//!
//! Symphonia's reader ignores composition offsets, which puts B-frames at the wrong times, and the
//! other crates allocate whatever a file's tables claim.

mod cut;
mod edits;
mod fields;
mod fragments;
mod sound_entry;
mod tables;
mod track;

use std::io::SeekFrom;
use std::ops::Range;
use std::time::Duration;

pub use cut::Excerpt;
pub(crate) use fields::Fields;
pub(crate) use sound_entry::SoundEntry;
pub(crate) use track::Track;

use self::track::Sample;
use crate::{Bytes, Refusal};

/// Of the index, and of any one sample. Ten hours of video have a smaller index.
const LARGEST_READ: u64 = 32 << 20;
const MOST_FRAGMENTS: usize = 100_000;
/// Every track that starts with the file has a sample in one of these.
const FIRST_FRAGMENTS: usize = 16;

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Video,
    Sound,
}

/// The index of a file.
pub(crate) struct Movie {
    /// The inside of the `moov` box.
    header: Vec<u8>,
    /// Where each `moof` box is.
    fragments: Vec<Range<u64>>,
    file_length: u64,
}

impl Movie {
    pub(crate) fn read(bytes: &mut impl Bytes) -> Result<Self, Refusal> {
        let file_length = bytes.seek(SeekFrom::End(0))?;
        let mut movie = Self {
            header: Vec::new(),
            fragments: Vec::new(),
            file_length,
        };
        let mut start = 0;
        let mut head = Vec::new();
        while file_length - start >= 8 {
            read_range(bytes, start..file_length.min(start + 16), &mut head)?;
            let mut fields = Fields(&head);
            let size = fields.u32()?;
            let kind = fields.take(4)?;
            let size = match size {
                0 => file_length - start,
                1 => fields.number(8).unwrap_or(u64::MAX),
                _ => size.into(),
            };
            let fits = (8..=file_length - start).contains(&size);
            // Fragments are made so that a recording that was interrupted plays as far as it got.
            if !fits && !movie.fragments.is_empty() {
                break;
            }
            if size > file_length - start {
                return Err(Refusal::CutOff);
            }
            if size < 8 || movie.fragments.len() == MOST_FRAGMENTS {
                return Err(Refusal::Broken);
            }
            if kind == b"moof" {
                movie.fragments.push(start..start + size);
            } else if kind == b"moov" {
                read_range(bytes, start + 8..start + size, &mut movie.header)?;
                if Fields(&movie.header).find(b"mvex").is_none() {
                    break;
                }
            }
            start += size;
        }
        // The index is written last, so a recording that was interrupted has none.
        if movie.header.is_empty() {
            Err(Refusal::CutOff)
        } else {
            Ok(movie)
        }
    }

    /// The text of a tag such as `©nam`, where iTunes puts it or where QuickTime does.
    pub(crate) fn tag(&self, name: &[u8; 4]) -> Option<&[u8]> {
        let user_data = Fields(&self.header).find(b"udta")?;
        let itunes = || {
            let items = Fields(user_data.find(b"meta")?.0.get(4..)?).find(b"ilst")?;
            items.find(name)?.find(b"data")?.0.get(8..)
        };
        let quicktime = || {
            let mut text = user_data.find(name)?;
            let length = text.u16().ok()?;
            text.0.get(2..2 + usize::from(length))
        };
        itunes().or_else(quicktime)
    }

    /// The first track of that kind. An album's cover is not video.
    pub(crate) fn track(
        &self,
        bytes: &mut impl Bytes,
        kind: Kind,
    ) -> Result<Option<Track>, Refusal> {
        let Some(mut track) = self.track_in(bytes, kind, &self.fragments)? else {
            return Ok(None);
        };
        if !self.fragments.is_empty() {
            track.move_earlier(self.start(bytes));
        }
        Ok(Some(track))
    }

    /// The time of the first sample. A piece of a broadcast keeps the broadcast's clock.
    fn start(&self, bytes: &mut impl Bytes) -> Duration {
        let fragments = &self.fragments[..self.fragments.len().min(FIRST_FRAGMENTS)];
        [Kind::Video, Kind::Sound]
            .into_iter()
            .filter_map(|kind| Some(self.track_in(bytes, kind, fragments).ok()??.start()))
            .min()
            .unwrap_or_default()
    }

    fn track_in(
        &self,
        bytes: &mut impl Bytes,
        kind: Kind,
        fragments: &[Range<u64>],
    ) -> Result<Option<Track>, Refusal> {
        let header = Fields(&self.header);
        let handler: &[u8] = match kind {
            Kind::Video => b"vide",
            Kind::Sound => b"soun",
        };
        let is_wanted = |trak: &Fields<'_>| {
            trak.find(b"mdia")
                .and_then(|media| media.find(b"hdlr")?.0.get(8..12))
                .is_some_and(|its| its == handler)
        };
        let Some(trak) = header.all(b"trak").find(is_wanted) else {
            return Ok(None);
        };

        let table = trak.child(b"mdia")?.child(b"minf")?.child(b"stbl")?;
        let mut run = tables::read(table, self.file_length)?;
        if !fragments.is_empty() {
            let reader = fragments::Reader::new(header, track::id(trak)?)?;
            let mut fragment = Vec::new();
            for place in fragments {
                read_range(bytes, place.start + 8..place.end, &mut fragment)?;
                reader.read(Fields(&fragment), place.start, &mut run)?;
            }
        }
        let is_missing = |sample: &Sample| sample.range().end > self.file_length;
        match run.samples.iter().position(is_missing) {
            Some(first) if first > 0 && !fragments.is_empty() => run.end_before(first),
            Some(_) => return Err(Refusal::CutOff),
            None => {}
        }
        let track = Track::new(header, trak, table, run)?;
        let is_cover =
            track.samples.len() == 1 && matches!(&track.format, b"jpeg" | b"png " | b"mp4v");
        Ok((!track.samples.is_empty() && !is_cover).then_some(track))
    }
}

/// Replaces the contents of `buffer` with a part of the file.
pub(crate) fn read_range(
    bytes: &mut impl Bytes,
    range: Range<u64>,
    buffer: &mut Vec<u8>,
) -> Result<(), Refusal> {
    let length = Some(range.end - range.start)
        .filter(|&length| length <= LARGEST_READ)
        .ok_or(Refusal::Broken)?;
    buffer.resize(length as usize, 0);
    bytes.seek(SeekFrom::Start(range.start))?;
    Ok(bytes.read_exact(buffer)?)
}
