//! The parts of a file that have arrived. They are in a file with no name, which the system removes
//! even after a crash.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use super::LARGEST_FILE;
use crate::fault::Fault;

/// Less than this is quicker to read through than to ask for anew.
const NEAR: u64 = 512 << 10;

#[derive(Default)]
pub(super) struct PartialFile {
    pub(super) file: Option<File>,
    pub(super) length: Option<u64>,
    pub(super) has_ended: bool,
    pub(super) fault: Option<Fault>,
    /// In order, and never touching.
    parts: Vec<Range<u64>>,
    /// Where a reader is waiting.
    wanted: Option<u64>,
}

impl PartialFile {
    /// `None` when that part has not arrived, and is now asked for.
    pub(super) fn read(&mut self, at: u64, buffer: &mut [u8]) -> Option<io::Result<usize>> {
        if self.length.is_some_and(|length| at >= length) {
            return Some(Ok(0));
        }
        let count = (self.gap_from(at) - at).min(buffer.len() as u64) as usize;
        if count == 0 && !buffer.is_empty() {
            self.wanted.get_or_insert(at);
            return None;
        }
        let file = self.file.as_mut()?;
        Some(
            file.seek(SeekFrom::Start(at))
                .and_then(|_| file.read(&mut buffer[..count])),
        )
    }

    pub(super) fn write(&mut self, at: u64, bytes: &[u8]) -> Result<(), Fault> {
        let mut new = at..at + bytes.len() as u64;
        if new.end > LARGEST_FILE {
            return Err(Fault::TooLong);
        }
        let file = self.file.as_mut().ok_or(Fault::NoRoom)?;
        file.seek(SeekFrom::Start(at))
            .and_then(|_| file.write_all(bytes))
            .map_err(|_| Fault::NoRoom)?;
        let first = self.parts.partition_point(|part| part.end < new.start);
        let after = self.parts.partition_point(|part| part.start <= new.end);
        for part in self.parts.drain(first..after) {
            new = new.start.min(part.start)..new.end.max(part.end);
        }
        self.wanted.take_if(|wanted| new.contains(wanted));
        self.parts.insert(first, new);
        Ok(())
    }

    /// Where a download that has reached `at` should go on, or `None` when the file is whole.
    pub(super) fn next_gap(&self, at: u64) -> Option<u64> {
        let far_reader = self
            .wanted
            .filter(|wanted| !(at..at + NEAR).contains(wanted));
        let mut gaps = far_reader
            .into_iter()
            .chain([at, 0])
            .map(|from| self.gap_from(from));
        gaps.find(|&gap| self.length.is_none_or(|length| gap < length))
    }

    /// The first byte from `at` on that has not arrived.
    fn gap_from(&self, at: u64) -> u64 {
        self.parts
            .iter()
            .find(|part| part.contains(&at))
            .map_or(at, |part| part.end)
    }
}
