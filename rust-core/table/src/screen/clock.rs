//! A seat's clock, as it is read.

use madang_engine::{Tick, Ticks};

#[derive(Clone, Copy)]
pub(crate) enum Clock {
    /// With so much on it.
    Stopped(Ticks),
    /// Until then.
    Running(Tick),
}

impl Clock {
    pub(super) fn left(self, now: Tick) -> Ticks {
        match self {
            Self::Stopped(left) => left,
            Self::Running(end) => end - now,
        }
    }
}

/// Such as 10:30. A second that has begun is counted, so only a clock that has run out reads 0:00.
pub(crate) fn minutes_and_seconds(left: Ticks) -> String {
    let seconds = left.as_seconds();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
