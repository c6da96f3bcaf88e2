//! Whether an Ogg file's times mean the same throughout. Files that are joined end to end, and
//! recordings of web radio, begin again at 0 with each song.

use std::io::{Read, SeekFrom};

use crate::{Bytes, Refusal};

const PLACES: u64 = 8;
/// In bytes. Encoders write far shorter pages.
const READ_AT_EACH: u64 = 32 << 10;

/// Looks at a few places and at the end, for pages that all belong to one stream and count upwards.
pub(super) fn is_one_stream(bytes: &mut impl Bytes) -> Result<bool, Refusal> {
    let mut signature = Vec::new();
    bytes.rewind()?;
    bytes.by_ref().take(4).read_to_end(&mut signature)?;
    if signature != b"OggS" {
        return Ok(false);
    }
    let length = bytes.seek(SeekFrom::End(0))?;
    let tail = length.saturating_sub(READ_AT_EACH);
    let mut pages = Vec::new();
    let mut read_to = 0;
    for place in 0..=PLACES {
        let start = read_to.max(tail * place / PLACES);
        let mut part = Vec::new();
        bytes.seek(SeekFrom::Start(start))?;
        bytes.by_ref().take(READ_AT_EACH).read_to_end(&mut part)?;
        read_to = start + part.len() as u64;
        pages
            .extend(memchr::memmem::find_iter(&part, b"OggS\0").filter_map(|at| page(&part[at..])));
    }
    Ok(pages.is_sorted_by(|before, after| {
        before.stream == after.stream && before.number < after.number
    }))
}

struct Page {
    stream: u32,
    number: u32,
}

fn page(header: &[u8]) -> Option<Page> {
    let field = |at: usize| Some(u32::from_le_bytes(*header.get(at..)?.first_chunk()?));
    Some(Page {
        stream: field(14)?,
        number: field(18)?,
    })
}
