//! The second of sound that is decoded ahead of the clock. Places in it are counted in frames.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use madang_media::{Bytes, Refusal, Sound};

use super::SharedQueue;

const AHEAD: Duration = Duration::from_secs(1);
/// Kept after its time, for when the clock is corrected or a pause arrives late.
const BEHIND: Duration = Duration::from_millis(250);
/// The sound card has a clock of its own. The sound runs on unbroken until it is this far out, and
/// then skips.
const DRIFT: Duration = Duration::from_millis(35);

#[derive(Default)]
pub(crate) struct SoundQueue {
    position: Duration,
    /// Frames in a second, or 0 while that is unknown.
    rate: u32,
    frames: VecDeque<[f32; 2]>,
    /// The place of the first of `frames`.
    first: i64,
    /// Where the last block that was handed out ended.
    cursor: Option<i64>,
    must_seek: bool,
    is_at_end: bool,
}

impl SoundQueue {
    pub(crate) fn follow(&mut self, position: Duration) {
        self.position = position;
        let place = self.count(position);
        let behind = self.count(BEHIND);
        if place < self.first || (place > self.end() + behind && !self.is_at_end) {
            self.frames.clear();
            self.first = place;
            self.must_seek = true;
            self.is_at_end = false;
        }
        let past = (place - behind - self.first).clamp(0, self.frames.len() as i64);
        self.frames.drain(..past as usize);
        self.first += past;
    }

    /// Fills `block` with 16-bit little-endian stereo that begins `at_ms` into the file, silent
    /// outside `audible`, and returns its rate. `None` means that there is no sound left to play.
    pub(crate) fn fill(
        &mut self,
        at_ms: i64,
        audible: Range<Duration>,
        gain: f32,
        block: &mut [u8],
    ) -> Option<u32> {
        let due = at_ms * i64::from(self.rate) / 1000;
        if self.rate == 0 || (self.is_at_end && due > self.end() + self.count(DRIFT)) {
            return None;
        }
        let start = self
            .cursor
            .filter(|cursor| (cursor - due).abs() <= self.count(DRIFT))
            .unwrap_or(due);
        let audible =
            self.count(audible.start).max(self.first)..self.count(audible.end).min(self.end());
        let block = block.as_chunks_mut::<4>().0;
        self.cursor = Some(start + block.len() as i64);
        for (bytes, place) in block.iter_mut().zip(start..) {
            let frame = if audible.contains(&place) {
                self.frames[(place - self.first) as usize]
            } else {
                [0.0; 2]
            };
            let [left, right] =
                frame.map(|sample| ((sample * gain * 32768.0).round() as i16).to_le_bytes());
            *bytes = [left[0], left[1], right[0], right[1]];
        }
        Some(self.rate)
    }

    fn count(&self, time: Duration) -> i64 {
        (time.as_secs_f64() * f64::from(self.rate)).round() as i64
    }

    fn end(&self) -> i64 {
        self.first + self.frames.len() as i64
    }
}

pub(super) fn decode(bytes: impl Bytes, shared: &SharedQueue<SoundQueue>) -> Result<(), Refusal> {
    let Some(mut sound) = Sound::open(bytes)? else {
        return Ok(());
    };
    shared.change(|queue| {
        queue.rate = sound.rate();
        queue.follow(queue.position);
    });
    let needs_more =
        |queue: &SoundQueue| !queue.is_at_end && queue.end() < queue.count(queue.position + AHEAD);
    while let Some(mut queue) = shared.wait_until(needs_more) {
        let first = queue.first;
        let must_seek = std::mem::take(&mut queue.must_seek);
        drop(queue);
        if must_seek {
            sound.seek(Duration::from_secs(first.cast_unsigned()) / sound.rate())?;
        }
        let frames = sound.read()?;
        let mut queue = shared.queue.lock();
        if !queue.must_seek {
            queue.is_at_end = frames.is_none();
            queue.frames.extend(frames.unwrap_or_default());
        }
    }
    Ok(())
}
