//! Game time. It is counted in server ticks, so a lagging or paused server takes no time from its
//! players.

use std::ops::{Add, Sub};
use std::time::Duration;

const PER_SECOND: u32 = 20;

/// A moment: the number of ticks since the engine started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tick(pub u64);

/// A length of time, at 20 to the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticks(pub u32);

impl Ticks {
    /// That many seconds.
    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds.saturating_mul(PER_SECOND))
    }

    /// The fewest that last that long on a server that keeps up.
    pub fn at_least(time: Duration) -> Self {
        Self((time.as_secs_f64() * f64::from(PER_SECOND)).ceil() as u32)
    }

    /// In whole seconds, rounded up, as a countdown shows them.
    pub const fn as_seconds(self) -> u32 {
        self.0.div_ceil(PER_SECOND)
    }
}

impl Add<Ticks> for Tick {
    type Output = Self;

    fn add(self, span: Ticks) -> Self {
        Self(self.0 + u64::from(span.0))
    }
}

/// Stops at the engine's start.
impl Sub<Ticks> for Tick {
    type Output = Self;

    fn sub(self, span: Ticks) -> Self {
        Self(self.0.saturating_sub(span.0.into()))
    }
}

/// Zero when `earlier` is not earlier.
impl Sub for Tick {
    type Output = Ticks;

    fn sub(self, earlier: Self) -> Ticks {
        Ticks(
            self.0
                .saturating_sub(earlier.0)
                .try_into()
                .unwrap_or(u32::MAX),
        )
    }
}
