//! A sample as the decoder wants it. It gets only units that it needs and that we have checked,
//! since their sizes decide how much memory it takes.

use crate::Refusal;
use crate::h264::{PICTURE_PARAMETERS, Stream, check_picture_parameters, check_sequence};
use crate::mp4::Fields;

const START_CODE: [u8; 3] = [0, 0, 1];
const SLICE: u8 = 1;
const FRESH_SLICE: u8 = 5;
const SEQUENCE_PARAMETERS: u8 = 7;

/// One sample's units, each behind a start code in place of its length.
#[derive(Default)]
pub(super) struct Units {
    pub(super) bytes: Vec<u8>,
    pub(super) has_parameters: bool,
    pub(super) has_picture: bool,
    /// Later pictures are built on this one.
    pub(super) is_reference: bool,
    /// Nothing from here on is built on an earlier picture.
    pub(super) is_fresh_start: bool,
}

impl Units {
    /// The parameter sets alone, which a decoder needs before its first sample.
    pub(super) fn of_parameters(stream: &Stream) -> Result<Self, Refusal> {
        let mut units = Self::default();
        for unit in &stream.parameter_sets {
            units.push(unit)?;
        }
        Ok(units)
    }

    pub(super) fn of_sample(stream: &Stream, sample: &[u8]) -> Result<Self, Refusal> {
        let mut units = Self::default();
        let mut rest = Fields(sample);
        while !rest.0.is_empty() {
            let length = rest.number(stream.length_bytes)?;
            units.push(rest.take(length as usize)?)?;
        }
        Ok(units)
    }

    fn push(&mut self, unit: &[u8]) -> Result<(), Refusal> {
        let Some(header) = unit.first() else {
            return Ok(());
        };
        match header & 0x1F {
            kind @ (SLICE | FRESH_SLICE) => {
                self.has_picture = true;
                self.is_reference |= header & 0x60 != 0;
                self.is_fresh_start |= kind == FRESH_SLICE;
            }
            SEQUENCE_PARAMETERS => drop(check_sequence(unit)?),
            PICTURE_PARAMETERS => {
                check_picture_parameters(unit)?;
                self.has_parameters = true;
            }
            _ => return Ok(()),
        }
        // The decoder would take what follows a start code for another unit, which nobody has
        // checked.
        if memchr::memmem::find(unit, &START_CODE).is_some() {
            return Err(Refusal::Broken);
        }
        self.bytes.extend([0].iter().chain(&START_CODE));
        self.bytes.extend_from_slice(unit);
        Ok(())
    }
}
