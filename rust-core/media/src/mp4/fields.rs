//! Reading the inside of a box.

use crate::Refusal;

/// Bytes yet to be read. Reading past their end is [`Refusal::Broken`], never a panic.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a>(pub(crate) &'a [u8]);

impl<'a> Fields<'a> {
    pub(crate) fn take(&mut self, length: usize) -> Result<&'a [u8], Refusal> {
        self.0.split_off(..length).ok_or(Refusal::Broken)
    }

    pub(crate) fn skip(&mut self, length: usize) -> Result<(), Refusal> {
        self.take(length).map(drop)
    }

    /// A big-endian number of that many bytes.
    pub(crate) fn number(&mut self, length: usize) -> Result<u64, Refusal> {
        Ok(self
            .take(length)?
            .iter()
            .fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    pub(crate) fn u8(&mut self) -> Result<u8, Refusal> {
        Ok(self.number(1)? as u8)
    }

    pub(crate) fn u16(&mut self) -> Result<u16, Refusal> {
        Ok(self.number(2)? as u16)
    }

    pub(crate) fn u32(&mut self) -> Result<u32, Refusal> {
        Ok(self.number(4)? as u32)
    }

    /// Reads the version and flags that most boxes begin with, and says how many bytes a time has
    /// in that version.
    pub(super) fn time_width(&mut self) -> Result<usize, Refusal> {
        Ok(if self.u32()? >> 24 == 1 { 8 } else { 4 })
    }

    /// The rows of a box that is a count and that many rows of `width` bytes.
    pub(super) fn rows(mut self, width: usize) -> Result<impl Iterator<Item = Self>, Refusal> {
        self.skip(4)?;
        let length = (self.u32()? as usize).saturating_mul(width);
        Ok(self.take(length)?.chunks(width).map(Self))
    }

    /// The boxes that follow, with their kinds, up to the first that does not fit.
    pub(super) fn boxes(mut self) -> impl Iterator<Item = ([u8; 4], Self)> {
        std::iter::from_fn(move || {
            let size = self.u32().ok()? as usize;
            let kind = self.u32().ok()?.to_be_bytes();
            Some((kind, Self(self.take(size.checked_sub(8)?).ok()?)))
        })
    }

    pub(super) fn all(self, wanted: &[u8; 4]) -> impl Iterator<Item = Self> {
        self.boxes()
            .filter(move |(kind, _)| kind == wanted)
            .map(|(_, inside)| inside)
    }

    pub(crate) fn find(self, kind: &[u8; 4]) -> Option<Self> {
        self.all(kind).next()
    }

    /// A box that must be there.
    pub(crate) fn child(self, kind: &[u8; 4]) -> Result<Self, Refusal> {
        self.find(kind).ok_or(Refusal::Broken)
    }
}
