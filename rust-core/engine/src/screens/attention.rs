//! Telling that a player has gone back to Minecraft, so that a menu does not keep their mouse.

use super::Gaze;
use crate::{Pose, Tick, Ticks};

/// How many blocks they may step from where the menu went up.
const MOST_STEPS: f64 = 3.0;
/// Time enough to turn to a friend and back.
const LONGEST_LOOK_AWAY: Ticks = Ticks::seconds(10);

pub(super) struct Attention {
    eyes: [f64; 3],
    looked_at: Tick,
}

impl Attention {
    pub(super) fn new(gaze: &Gaze, now: Tick) -> Self {
        Self {
            eyes: gaze.eyes,
            looked_at: now,
        }
    }

    /// Follows them for a tick, and says whether they are still with the menu.
    pub(super) fn holds(&mut self, pose: &Pose, is_looking: bool, now: Tick) -> bool {
        if is_looking {
            self.looked_at = now;
        }
        let [x, y, z] = [0, 1, 2].map(|axis| pose.eyes[axis] - self.eyes[axis]);
        x.hypot(y).hypot(z) <= MOST_STEPS
            && now < self.looked_at + LONGEST_LOOK_AWAY
            && !pose.has(Pose::HURT)
    }
}
