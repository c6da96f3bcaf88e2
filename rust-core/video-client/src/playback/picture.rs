//! The few pictures that are decoded ahead of the clock.

use std::collections::VecDeque;
use std::time::Duration;

use madang_media::{Bytes, Picture, Pictures, Refusal};

use super::SharedQueue;
use super::pace::Pace;

const AHEAD: usize = 4;
/// A clock that goes back by less than this has been corrected, not moved.
const WOBBLE: Duration = Duration::from_millis(50);

pub(crate) struct Still {
    pub(crate) time: Duration,
    pub(crate) size: (u32, u32),
    pub(crate) aspect: f32,
    pub(crate) rgba: Vec<u8>,
    pub(crate) was_copied: bool,
}

#[derive(Default)]
pub(crate) struct PictureQueue {
    /// The furthest that the clock has been since it last went back.
    position: Duration,
    length: Duration,
    shown: Option<Still>,
    coming: VecDeque<Still>,
    /// The pixels of past pictures, to be filled again.
    spare: Vec<Vec<u8>>,
    must_rewind: bool,
    is_at_end: bool,
}

impl PictureQueue {
    pub(crate) fn follow(&mut self, position: Duration) {
        if position + WOBBLE < self.position {
            self.position = position;
            self.must_rewind = true;
            self.is_at_end = false;
            self.coming.clear();
        }
        self.position = self.position.max(position);
        while let Some(due) = self
            .coming
            .pop_front_if(|still| still.time <= self.position)
        {
            self.spare
                .extend(self.shown.replace(due).map(|past| past.rgba));
        }
    }

    /// The newest picture that is due.
    pub(crate) fn shown(&mut self) -> Option<&mut Still> {
        if self.position >= self.length {
            return None;
        }
        self.shown.as_mut()
    }
}

pub(super) fn decode(bytes: impl Bytes, shared: &SharedQueue<PictureQueue>) -> Result<(), Refusal> {
    let Some(mut pictures) = Pictures::open(bytes)? else {
        return Ok(());
    };
    shared.queue.lock().length = pictures.length();
    let needs_more = |queue: &PictureQueue| {
        !queue.is_at_end && queue.coming.len() < AHEAD && (queue.position < queue.length)
    };
    let mut pace = Pace::default();
    while let Some(mut queue) = shared.wait_until(needs_more) {
        let position = queue.position;
        let must_rewind = std::mem::take(&mut queue.must_rewind);
        drop(queue);
        if must_rewind {
            pictures.rewind();
            pace = Pace::default();
        }
        let mut converted = Ok(());
        let has_more =
            pictures.advance(pace.aim(position, pictures.next_key(position)), |picture| {
                pace.kept_up();
                converted = convert(&picture, shared);
            })?;
        converted?;
        let mut queue = shared.queue.lock();
        queue.is_at_end = !has_more && !queue.must_rewind;
    }
    Ok(())
}

fn convert(picture: &Picture<'_>, shared: &SharedQueue<PictureQueue>) -> Result<(), Refusal> {
    let mut rgba = shared.queue.lock().spare.pop().unwrap_or_default();
    picture.write_rgba(&mut rgba)?;
    let mut queue = shared.queue.lock();
    if !queue.must_rewind {
        queue.coming.push_back(Still {
            time: picture.time,
            size: picture.size(),
            aspect: picture.aspect(),
            rgba,
            was_copied: false,
        });
    }
    Ok(())
}
