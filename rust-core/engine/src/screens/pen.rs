//! Drawing with a crosshair.
//!
//! A client sends its look once a tick and reports each press, but no release. A held right button
//! repeats every 200 ms, and a held left button does not. So there are two ways to draw, and the
//! time to the second press tells them apart:
//!
//! - **Click, draw, click.** The pen stays down until the next press.
//! - **Hold.** The stroke lasts while presses keep coming. What is drawn after a press is kept back
//!   until the next one shows that the button was still down.

use std::mem::take;

use madang_render::Rect;

type Pixel = (i32, i32);

/// Reports this soon after a press are that same press.
const ECHO_MS: u64 = 100;
/// A held button is let go within 200 ms of its last repeat, and the look of that moment is read
/// in the next tick.
const RELEASE_MS: u64 = 250;
/// A press this soon after the last is a repeat, allowing for the network.
const HELD_MS: u64 = 300;
/// A pen that rests this long has been forgotten, and lifts.
const REST_MS: u64 = 3000;
/// A crosshair that moves further in a tick is looking away, not drawing.
const LONGEST_STEP: u32 = 120;
/// A stroke ends at this many points, which take a minute to draw.
const MOST_POINTS: usize = 1200;

/// More of a stroke.
pub(crate) struct StrokePart {
    pub(crate) points: Vec<Pixel>,
    pub(crate) is_finished: bool,
}

#[derive(Default)]
pub(super) struct Pen {
    stroke: Option<Stroke>,
    last_press_ms: Option<u64>,
}

struct Stroke {
    grip: Grip,
    /// The latest point, and when the pen got there.
    end: Pixel,
    moved_ms: u64,
    length: usize,
    /// Points that the game has not been given yet.
    new_points: Vec<Pixel>,
    /// While the button is held: where the crosshair was in each tick since the last press.
    unconfirmed: Vec<(u64, Pixel)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Clicked,
    Held,
    Lifted,
}

impl Pen {
    /// Takes a report of a press inside the pen's area.
    pub(super) fn press(&mut self, at_ms: u64, pixel: Pixel) {
        let pause = self
            .last_press_ms
            .map_or(u64::MAX, |last| at_ms.saturating_sub(last));
        if pause <= ECHO_MS {
            return;
        }
        self.last_press_ms = Some(at_ms);
        let is_repeat = pause <= HELD_MS;
        match &mut self.stroke {
            // The click that ended a stroke may be a long one.
            None if is_repeat => {}
            None => self.stroke = Some(Stroke::begin(at_ms, pixel)),
            Some(stroke) if stroke.grip == Grip::Lifted => {}
            Some(stroke) if is_repeat || stroke.grip == Grip::Held => {
                stroke.grip = Grip::Held;
                stroke.confirm(stroke.unconfirmed.len());
            }
            Some(stroke) => {
                stroke.extend(at_ms, pixel);
                stroke.grip = Grip::Lifted;
            }
        }
    }

    /// Follows the crosshair for one tick. With no `area` or no `pixel` the pen lifts.
    pub(super) fn follow(
        &mut self,
        now_ms: u64,
        area: Option<Rect>,
        pixel: Option<Pixel>,
    ) -> Option<StrokePart> {
        let stroke = self.stroke.as_mut()?;
        let last_press_ms = self.last_press_ms?;
        match area.zip(pixel) {
            _ if stroke.grip == Grip::Lifted => {}
            Some((area, pixel)) if area.contains(pixel) && stroke.reaches(pixel) => {
                stroke.follow(now_ms, pixel, last_press_ms);
            }
            _ => stroke.lift(last_press_ms),
        }
        let part = StrokePart {
            points: take(&mut stroke.new_points),
            is_finished: stroke.grip == Grip::Lifted,
        };
        if part.is_finished {
            self.stroke = None;
        } else if part.points.is_empty() {
            return None;
        }
        Some(part)
    }

    /// Takes a report of a press outside the pen's area, and says whether it comes of a button that
    /// has been held since a press inside. That is no click on whatever lies beside the area.
    pub(super) fn is_still_held(&mut self, at_ms: u64) -> bool {
        let Some(last) = &mut self.last_press_ms else {
            return false;
        };
        let is_held = at_ms.saturating_sub(*last) <= HELD_MS;
        if is_held {
            *last = at_ms;
        }
        is_held
    }

    pub(super) fn is_down(&self) -> bool {
        self.stroke.is_some()
    }
}

impl Stroke {
    fn begin(at_ms: u64, pixel: Pixel) -> Self {
        Self {
            grip: Grip::Clicked,
            end: pixel,
            moved_ms: at_ms,
            length: 1,
            new_points: vec![pixel],
            unconfirmed: Vec::new(),
        }
    }

    fn reaches(&self, pixel: Pixel) -> bool {
        let latest = self.unconfirmed.last().map_or(self.end, |&(_, it)| it);
        distance(latest, pixel) <= LONGEST_STEP
    }

    fn follow(&mut self, now_ms: u64, pixel: Pixel, last_press_ms: u64) {
        let is_over = if self.grip == Grip::Held {
            self.unconfirmed.push((now_ms, pixel));
            now_ms.saturating_sub(last_press_ms) > HELD_MS
        } else {
            self.extend(now_ms, pixel);
            now_ms.saturating_sub(self.moved_ms) >= REST_MS
        };
        if is_over || self.length == MOST_POINTS {
            self.lift(last_press_ms);
        }
    }

    /// A held button was let go before it could repeat. Hands slow down as a stroke ends, so the
    /// stroke is cut at the slowest tick of that time.
    fn lift(&mut self, last_press_ms: u64) {
        let mut previous = self.end;
        let mut slowest = u32::MAX;
        let mut kept = 0;
        for (index, &(at_ms, pixel)) in self.unconfirmed.iter().enumerate() {
            let step = distance(previous, pixel);
            if at_ms <= last_press_ms + RELEASE_MS && step < slowest {
                slowest = step;
                kept = index + 1;
            }
            previous = pixel;
        }
        self.confirm(kept);
        self.grip = Grip::Lifted;
    }

    /// Draws the first `count` of the unconfirmed points, and drops the rest.
    fn confirm(&mut self, count: usize) {
        for (at_ms, pixel) in take(&mut self.unconfirmed).into_iter().take(count) {
            self.extend(at_ms, pixel);
        }
    }

    fn extend(&mut self, at_ms: u64, pixel: Pixel) {
        if pixel != self.end && self.length < MOST_POINTS {
            self.end = pixel;
            self.moved_ms = at_ms;
            self.length += 1;
            self.new_points.push(pixel);
        }
    }
}

fn distance(from: Pixel, to: Pixel) -> u32 {
    from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
}
