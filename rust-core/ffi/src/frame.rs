//! The buffer that a host fills every tick: a [`Header`], then the poses, then the scores, in
//! native byte order.

use madang_engine::{Pose, Score};

/// Goes up whenever a record or a call changes shape.
pub const ABI_VERSION: u32 = 1;

/// The start of a frame. The poses follow it at once, and the scores follow them.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Header {
    /// The ABI version that the host was built for.
    pub abi_version: u32,
    /// The size of one pose, in bytes.
    pub pose_size: u16,
    /// The size of one score, in bytes.
    pub score_size: u16,
    /// How many poses follow.
    pub pose_count: u32,
    /// How many scores follow.
    pub score_count: u32,
    /// The host's monotonic clock, in milliseconds.
    pub now_ms: u64,
}

/// A checked view of a host's buffer.
#[derive(Debug)]
pub struct Frame<'a> {
    /// The host's monotonic clock, in milliseconds.
    pub now_ms: u64,
    /// One for each watched player.
    pub poses: &'a [Pose],
    /// One for each watched score.
    pub scores: &'a [Score],
}

/// What is wrong with a frame.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FrameError {
    /// It cannot be read in place.
    #[error("the frame does not start at a multiple of 8 bytes")]
    Misaligned,
    /// It ends before its header or its records do.
    #[error("the frame is shorter than its header and records")]
    Short,
    /// The host was built for another release.
    #[error("the frame is of ABI {0}, and this library speaks ABI {ABI_VERSION}")]
    Version(u32),
    /// The host lays its records out differently.
    #[error("the frame's poses and scores are {0} and {1} bytes, not {pose} and {score}", pose = size_of::<Pose>(), score = size_of::<Score>())]
    RecordSize(u16, u16),
}

/// Reads a frame in place. Bytes after the last record are spare room, and are ignored.
///
/// # Errors
/// The header does not describe a frame of this ABI that fits in `bytes`.
pub fn parse(bytes: &[u8]) -> Result<Frame<'_>, FrameError> {
    let (header, rest) = take::<Header>(bytes, 1)?;
    let header = header[0];
    if header.abi_version != ABI_VERSION {
        return Err(FrameError::Version(header.abi_version));
    }
    if (header.pose_size.into(), header.score_size.into())
        != (size_of::<Pose>(), size_of::<Score>())
    {
        return Err(FrameError::RecordSize(header.pose_size, header.score_size));
    }
    let (poses, rest) = take(rest, header.pose_count)?;
    let (scores, _) = take(rest, header.score_count)?;
    Ok(Frame {
        now_ms: header.now_ms,
        poses,
        scores,
    })
}

/// # Safety
/// Any bytes at all must be a valid value of the type.
unsafe trait Record {}

// SAFETY: `repr(C)` and made of integers.
unsafe impl Record for Header {}
// SAFETY: `repr(C)` and made of integers and floats.
unsafe impl Record for Pose {}
// SAFETY: `repr(C)` and made of integers.
unsafe impl Record for Score {}

/// Splits `count` records off the front.
fn take<T: Record>(bytes: &[u8], count: u32) -> Result<(&[T], &[u8]), FrameError> {
    let count = count as usize;
    let size = count.checked_mul(size_of::<T>()).ok_or(FrameError::Short)?;
    let (records, rest) = bytes.split_at_checked(size).ok_or(FrameError::Short)?;
    let first = records.as_ptr().cast::<T>();
    if !first.is_aligned() {
        return Err(FrameError::Misaligned);
    }
    // SAFETY: `records` is aligned and exactly `count` records long, and any bytes are a valid
    // `Record`.
    Ok((unsafe { std::slice::from_raw_parts(first, count) }, rest))
}
