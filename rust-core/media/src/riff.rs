//! The chunks of a WAV file. A recorder that is interrupted, or writes to a pipe, cannot go back to
//! fill in their sizes, and the size of the whole is often wrong, so neither is believed.

use std::io::{Read, SeekFrom};
use std::ops::Range;

use crate::{Bytes, Refusal};

const MOST_CHUNKS: usize = 256;
/// In bytes, of a chunk that is read whole.
const LARGEST_READ: u64 = 1 << 16;

/// The kind of each chunk, and where its contents are.
pub(crate) struct Chunks(Vec<([u8; 4], Range<u64>)>);

impl Chunks {
    /// `None` for a file of another kind. RF64 is WAV with its sizes elsewhere.
    pub(crate) fn read(bytes: &mut impl Bytes) -> Result<Option<Self>, Refusal> {
        let head = contents(bytes, 0..12)?;
        if !matches!(head.get(..4), Some(b"RIFF" | b"RF64")) || !head.ends_with(b"WAVE") {
            return Ok(None);
        }
        let file_length = bytes.seek(SeekFrom::End(0))?;
        let mut chunks = Self(Vec::new());
        let mut at = 12;
        while chunks.0.len() < MOST_CHUNKS
            && let Some((kind, mut size)) = header(&contents(bytes, at..at + 8)?)
        {
            let start = at + 8;
            if &kind == b"data" && size == u32::MAX.into() {
                let sizes = chunks.contents(bytes, b"ds64")?;
                let long = sizes.get(8..).and_then(<[u8]>::first_chunk);
                size = long.map_or(0, |&long| u64::from_le_bytes(long));
            }
            let mut end = start.saturating_add(size).min(file_length);
            if &kind == b"data" && !is_boundary(bytes, end + size % 2, file_length)? {
                end = file_length;
            }
            chunks.0.push((kind, start..end.max(start)));
            at = end.max(start) + size % 2;
        }
        Ok(Some(chunks))
    }

    pub(crate) fn find(&self, kind: &[u8; 4]) -> Option<Range<u64>> {
        let (_, range) = self.0.iter().find(|(its, _)| its == kind)?;
        Some(range.clone())
    }

    /// Empty if there is no such chunk.
    pub(crate) fn contents(
        &self,
        bytes: &mut impl Bytes,
        kind: &[u8; 4],
    ) -> Result<Vec<u8>, Refusal> {
        contents(bytes, self.find(kind).unwrap_or_default())
    }

    /// The bytes of a tag such as `INAM`.
    pub(crate) fn tag(&self, bytes: &mut impl Bytes, name: &[u8; 4]) -> Option<Vec<u8>> {
        for (_, range) in self.0.iter().filter(|(kind, _)| kind == b"LIST") {
            let list = contents(bytes, range.clone()).ok()?;
            let mut rest = list.strip_prefix(b"INFO").unwrap_or_default();
            while let Some((kind, size)) = header(rest) {
                let (value, after) = rest[8..].split_at_checked(size as usize)?;
                if &kind == name {
                    return Some(value.to_vec());
                }
                rest = after.get(value.len() % 2..)?;
            }
        }
        None
    }
}

fn header(bytes: &[u8]) -> Option<([u8; 4], u64)> {
    let (&kind, rest) = bytes.split_first_chunk()?;
    Some((kind, u32::from_le_bytes(*rest.first_chunk()?).into()))
}

/// Whether what comes at `at` is another chunk or a tag, rather than more sound.
fn is_boundary(bytes: &mut impl Bytes, at: u64, file_length: u64) -> Result<bool, Refusal> {
    let Some((kind, size)) = header(&contents(bytes, at..at + 8)?) else {
        return Ok(true);
    };
    let is_name = kind.iter().all(|&it| it.is_ascii_graphic() || it == b' ');
    let is_tag = kind.starts_with(b"TAG") || kind.starts_with(b"ID3");
    Ok(is_tag || (is_name && at + 8 + size <= file_length))
}

fn contents(bytes: &mut impl Bytes, range: Range<u64>) -> Result<Vec<u8>, Refusal> {
    let mut contents = Vec::new();
    bytes.seek(SeekFrom::Start(range.start))?;
    let length = (range.end - range.start).min(LARGEST_READ);
    bytes.by_ref().take(length).read_to_end(&mut contents)?;
    Ok(contents)
}
