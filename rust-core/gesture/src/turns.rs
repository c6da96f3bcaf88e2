//! Cuts one angle into swings by finding where it turns back.

use crate::style::INSISTENT;

/// The most swings that are ever judged together.
const KEPT: usize = INSISTENT;

/// The far end of a swing. A head may dwell there, at the pitch stop or while packets are late.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub(crate) angle: f32,
    pub(crate) reached: u32,
    pub(crate) left: u32,
}

impl Turn {
    pub(crate) fn width_to(self, other: Self) -> f32 {
        (self.angle - other.angle).abs()
    }
}

/// The latest turns of one angle.
#[derive(Clone, Debug)]
pub(crate) struct Turns {
    /// Newest first.
    made: [Turn; KEPT],
    count: usize,
    /// The farthest point of the swing under way.
    tip: Turn,
    /// 1 or -1, or 0 before the first swing.
    direction: f32,
}

impl Turns {
    pub(crate) fn new(angle: f32, now: u32) -> Self {
        let tip = Turn {
            angle,
            reached: now,
            left: now,
        };
        Self {
            made: [tip; KEPT],
            count: 0,
            tip,
            direction: 0.0,
        }
    }

    /// Where each of the latest swings began, the one under way first.
    pub(crate) fn latest(&self) -> &[Turn] {
        &self.made[..self.count]
    }

    /// Follows the angle, and says whether a swing began. Going back by less than `tremor` begins
    /// none.
    pub(crate) fn follow(&mut self, angle: f32, now: u32, tremor: f32) -> bool {
        let here = Turn {
            angle,
            reached: now,
            left: now,
        };
        let moved = angle - self.tip.angle;
        if moved * self.direction > 0.0 {
            self.tip = here;
        } else if moved == 0.0 {
            self.tip.left = now;
        } else if moved.abs() > tremor {
            self.made.copy_within(..KEPT - 1, 1);
            self.made[0] = std::mem::replace(&mut self.tip, here);
            self.count = KEPT.min(self.count + 1);
            self.direction = moved.signum();
            return true;
        }
        false
    }
}
