//! The two things in the head of a Matroska or WebM file that Symphonia does not hand out.

use std::io::{Read, Seek};

pub(crate) const NAME: &str = "WebM/MKV";
pub(crate) const SIGNATURE: &[u8] = b"\x1A\x45\xDF\xA3";
const SEGMENT: u64 = 0x1853_8067;
const INFO: u64 = 0x1549_A966;
const TITLE: u64 = 0x7BA9;
/// In bytes. Only an index and its spare room come before the title.
const SEARCHED: u64 = 16 << 10;

/// The segment's title, where FFmpeg and the downloaders put a song's name.
pub(crate) fn title(bytes: &mut (impl Read + Seek)) -> Option<String> {
    let head = head(bytes)?;
    let mut rest = &head[..];
    loop {
        let (id, size) = element(&mut rest)?;
        match id {
            SEGMENT | INFO => {}
            TITLE => return String::from_utf8(rest.get(..size? as usize)?.to_vec()).ok(),
            _ => rest = rest.get(size? as usize..)?,
        }
    }
}

/// How many bytes the file says that it has. A live recording does not say.
pub(crate) fn stated_size(bytes: &mut (impl Read + Seek)) -> Option<u64> {
    let head = head(bytes)?;
    let mut rest = &head[..];
    let (_, header_size) = element(&mut rest)?;
    rest = rest.get(header_size? as usize..)?;
    let (_, segment_size) = element(&mut rest)?;
    Some((head.len() - rest.len()) as u64 + segment_size?)
}

fn head(bytes: &mut (impl Read + Seek)) -> Option<Vec<u8>> {
    let mut head = Vec::new();
    bytes.rewind().ok()?;
    bytes.take(SEARCHED).read_to_end(&mut head).ok()?;
    head.starts_with(SIGNATURE).then_some(head)
}

/// The next element's id, and its size if that is known.
fn element(rest: &mut &[u8]) -> Option<(u64, Option<u64>)> {
    let (id, _) = number(rest)?;
    let (marked_size, width) = number(rest)?;
    let unknown = (1 << (7 * width)) - 1;
    Some((
        id,
        Some(marked_size & unknown).filter(|&size| size != unknown),
    ))
}

/// A number whose first set bit marks how many bytes it has, with that bit, and that many.
fn number(rest: &mut &[u8]) -> Option<(u64, usize)> {
    let width = 8 - rest.first()?.checked_ilog2()? as usize;
    let bytes = rest.split_off(..width)?;
    let number = bytes
        .iter()
        .fold(0, |high, &byte| high << 8 | u64::from(byte));
    Some((number, width))
}
