//! The few pictures that are decoded ahead of the clock.

use std::collections::VecDeque;
use std::time::Duration;

use madang_media::{Bytes, Picture, Pictures, Refusal};

use super::Hatch;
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
    is_spent: bool,
}

impl PictureQueue {
    pub(crate) fn follow(&mut self, position: Duration) {
        if position + WOBBLE < self.position {
            (self.position, self.must_rewind, self.is_spent) = (position, true, false);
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
        self.shown.as_mut().filter(|_| self.position < self.length)
    }
}

pub(super) fn decode(bytes: impl Bytes, hatch: &Hatch<PictureQueue>) -> Result<(), Refusal> {
    let Some(mut pictures) = Pictures::open(bytes)? else {
        return Ok(());
    };
    hatch.queue.lock().length = pictures.length();
    let is_hungry = |queue: &PictureQueue| {
        !queue.is_spent && queue.coming.len() < AHEAD && (queue.position < queue.length)
    };
    let mut pace = Pace::default();
    while let Some(mut queue) = hatch.wait_until(is_hungry) {
        let (position, must_rewind) = (queue.position, std::mem::take(&mut queue.must_rewind));
        drop(queue);
        if must_rewind {
            pictures.rewind();
            pace = Pace::default();
        }
        let mut converted = Ok(());
        let has_more =
            pictures.advance(pace.aim(position, pictures.next_key(position)), |picture| {
                pace.kept_up();
                converted = convert(&picture, hatch);
            })?;
        converted?;
        let mut queue = hatch.queue.lock();
        queue.is_spent = !has_more && !queue.must_rewind;
    }
    Ok(())
}

fn convert(picture: &Picture<'_>, hatch: &Hatch<PictureQueue>) -> Result<(), Refusal> {
    let mut rgba = hatch.queue.lock().spare.pop().unwrap_or_default();
    picture.write_rgba(&mut rgba)?;
    let mut queue = hatch.queue.lock();
    if !queue.must_rewind {
        let (time, size, aspect) = (picture.time, picture.size(), picture.aspect());
        queue.coming.push_back(Still {
            time,
            size,
            aspect,
            rgba,
            was_copied: false,
        });
    }
    Ok(())
}
