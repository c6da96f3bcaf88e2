//! What Symphonia does not tell of an MP3: whether its stated length holds, and each frame's format.

use std::io::{Read, SeekFrom};

use symphonia::core::checksum::Crc16AnsiLe;
use symphonia::core::io::Monitor;
use symphonia::core::packet::Packet;
use symphonia::core::units::{Duration, Timestamp};

use crate::Bytes;

/// In bytes: room for the tags that follow the sound.
const LONGEST_TRAILER: u64 = 1024;
/// From the start of the Xing header.
const SIZE_AT: usize = 12;
const CHECKSUM_AT: usize = 154;

/// Follows the frames of a file, and keeps their time.
#[derive(Default)]
pub(super) struct Frames {
    /// That of the sound so far, and that of the last packet.
    format: Option<Format>,
    last: Option<Format>,
    next_time: Option<Timestamp>,
}

pub(super) enum Frame {
    Usual,
    NewFormat {
        rate: u32,
    },
    /// Symphonia finds some in the cover of a second file that was joined to the first.
    Imagined,
}

impl Frames {
    /// Puts the packet's time and duration right. A new format is believed from its second frame.
    pub(super) fn follow(&mut self, packet: &mut Packet) -> Frame {
        let last = std::mem::replace(&mut self.last, Format::of(&packet.data));
        let Some(format) = self.last else {
            return Frame::Imagined;
        };
        let frame = match self.format {
            Some(usual) if usual != format && last != Some(format) => return Frame::Imagined,
            Some(usual) if usual != format => Frame::NewFormat { rate: format.rate },
            _ => Frame::Usual,
        };
        self.format = Some(format);
        let whole = Duration::new(format.frames);
        packet.pts = self.next_time.unwrap_or(packet.pts);
        packet.dur = whole
            .saturating_sub(packet.trim_start)
            .saturating_sub(packet.trim_end);
        self.next_time = Some(packet.pts.saturating_add(whole));
        frame
    }
}

/// It may change from one frame to the next, where two files were joined.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Format {
    rate: u32,
    is_mono: bool,
    /// Of sound, in one packet.
    frames: u64,
}

impl Format {
    /// `None` for anything but a frame of Layer III.
    fn of(packet: &[u8]) -> Option<Self> {
        let &[_, kind, rates, mode] = packet.first_chunk()?;
        let (divisor, frames) = match kind >> 1 & 0b1111 {
            0b1101 => (1, 1152),
            0b1001 => (2, 576),
            0b0001 => (4, 576),
            _ => return None,
        };
        Some(Self {
            rate: [44_100, 48_000, 32_000].get(usize::from(rates >> 2 & 3))? / divisor,
            is_mono: mode >> 6 == 3,
            frames,
        })
    }
}

/// Whether the file has its encoder's header, unaltered, and is still the size that it gives.
pub(super) fn is_as_encoded(bytes: &mut impl Bytes) -> bool {
    trailer(bytes).is_some_and(|length| length <= LONGEST_TRAILER)
}

/// How many bytes follow those that the header counts.
fn trailer(bytes: &mut impl Bytes) -> Option<u64> {
    let mut start = 0;
    let mut frame = read_at(bytes, start)?;
    if let [b'I', b'D', b'3', _, _, _, rest @ ..] = &frame[..] {
        let size = rest
            .iter()
            .take(4)
            .fold(0, |high, &low| high << 7 | u64::from(low));
        start = 10 + size;
        frame = read_at(bytes, start)?;
    }
    let header = frame
        .windows(4)
        .position(|it| it == b"Xing" || it == b"Info")?;
    let (checked, checksum) = frame.split_at_checked(header + CHECKSUM_AT)?;
    let mut expected = Crc16AnsiLe::new(0);
    expected.process_buf_bytes(checked);
    if !checksum.starts_with(&expected.crc().to_be_bytes()) {
        return None;
    }
    let size = u32::from_be_bytes(*checked[header + SIZE_AT..].first_chunk()?);
    bytes
        .seek(SeekFrom::End(0))
        .ok()?
        .checked_sub(start + u64::from(size))
}

fn read_at(bytes: &mut impl Bytes, offset: u64) -> Option<Vec<u8>> {
    let mut part = Vec::new();
    bytes.seek(SeekFrom::Start(offset)).ok()?;
    bytes.by_ref().take(256).read_to_end(&mut part).ok()?;
    Some(part)
}
