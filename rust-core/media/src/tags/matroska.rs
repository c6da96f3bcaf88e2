//! The title of a Matroska segment. FFmpeg and the downloaders put a song's name there, and
//! Symphonia does not hand it out.

use std::io::Read;

use crate::Bytes;

const HEADER: u64 = 0x1A45_DFA3;
const SEGMENT: u64 = 0x1853_8067;
const INFO: u64 = 0x1549_A966;
const TITLE: u64 = 0x7BA9;
/// In bytes. Only an index and its spare room come before the title.
const SEARCHED: u64 = 16 << 10;

pub(super) fn title(bytes: &mut impl Bytes) -> Option<String> {
    let mut head = Vec::new();
    bytes.rewind().ok()?;
    bytes.by_ref().take(SEARCHED).read_to_end(&mut head).ok()?;
    if number(&mut &head[..])?.0 != HEADER {
        return None;
    }
    let mut rest = &head[..];
    loop {
        let (id, _) = number(&mut rest)?;
        let (marked_size, width) = number(&mut rest)?;
        let size = usize::try_from(marked_size ^ (1 << (7 * width))).ok()?;
        match id {
            SEGMENT | INFO => {}
            TITLE => return String::from_utf8(rest.get(..size)?.to_vec()).ok(),
            _ => rest = rest.get(size..)?,
        }
    }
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
