//! Where the head pointed over the last few seconds.

use crate::Gesture;

/// Enough for the longest run of swings and the lead-in before it.
const KEPT: usize = 256;

/// A direction, or the step between two, in degrees. Yaw is unwrapped, so it has no seam.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Angles {
    pub(crate) yaw: f32,
    pub(crate) pitch: f32,
}

impl Angles {
    /// The step from one reported direction to the next, the short way round.
    pub(crate) fn step_to(self, next: Self) -> Self {
        let yaw = next.yaw - self.yaw;
        let yaw = if yaw.abs() > 180.0 {
            (yaw + 180.0).rem_euclid(360.0) - 180.0
        } else {
            yaw
        };
        Self {
            yaw,
            pitch: next.pitch - self.pitch,
        }
    }

    /// The angle that `gesture` swings.
    pub(crate) fn along(self, gesture: Gesture) -> f32 {
        match gesture {
            Gesture::Nod => self.pitch,
            Gesture::Shake => self.yaw,
        }
    }

    /// The angle that `gesture` leaves quiet.
    pub(crate) fn across(self, gesture: Gesture) -> f32 {
        match gesture {
            Gesture::Nod => self.yaw,
            Gesture::Shake => self.pitch,
        }
    }

    pub(crate) fn length(self) -> f32 {
        self.yaw.abs() + self.pitch.abs()
    }
}

/// A ring of directions, one per tick.
#[derive(Clone, Debug)]
pub(crate) struct Trail {
    /// Apart from the rest of a detector, so that what every tick reads of a thousand of them fits
    /// in the cache.
    ring: Box<[Angles; KEPT]>,
    latest: Angles,
    now: u32,
}

impl Trail {
    pub(crate) fn new() -> Self {
        Self {
            ring: Box::new([Angles::default(); KEPT]),
            latest: Angles::default(),
            now: 0,
        }
    }

    /// The tick of the latest direction.
    pub(crate) fn now(&self) -> u32 {
        self.now
    }

    pub(crate) fn latest(&self) -> Angles {
        self.latest
    }

    pub(crate) fn push(&mut self, angles: Angles) {
        self.now += 1;
        self.latest = angles;
        self.ring[self.now as usize % KEPT] = angles;
    }

    pub(crate) fn at(&self, tick: u32) -> Angles {
        self.ring[tick as usize % KEPT]
    }

    /// The step made on each tick after `from`, up to `to`.
    pub(crate) fn steps(&self, from: u32, to: u32) -> impl Iterator<Item = Angles> {
        (from..to).map(|tick| {
            let before = self.at(tick);
            let after = self.at(tick + 1);
            Angles {
                yaw: after.yaw - before.yaw,
                pitch: after.pitch - before.pitch,
            }
        })
    }
}
