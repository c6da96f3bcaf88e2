//! The ways in which people nod and shake: a hand on a mouse swings wide, a real head narrow and
//! for longer.

use crate::{Gesture, Sensitivity};

/// One way of making a gesture.
#[derive(Debug)]
pub(crate) struct Style {
    pub(crate) gesture: Gesture,
    /// Going back by fewer degrees than this is a tremor, not a new swing.
    pub(crate) tremor: f32,
    /// The share of its neighbour's width that the first and the last swing must reach.
    pub(crate) edge: f32,
    /// Fewest swings first.
    pub(crate) patterns: &'static [Pattern],
}

/// A number of swings that can make a gesture, and how good they must be.
#[derive(Debug)]
pub(crate) struct Pattern {
    pub(crate) swings: usize,
    /// In degrees.
    pub(crate) narrowest: f32,
    /// In ticks per swing.
    pub(crate) slowest: f32,
    /// The sum of flaws that is forgiven.
    pub(crate) allowance: f32,
}

// Play is full of left and right but has little up and down, so a nod is forgiven more than a
// shake.
const WIDE_NODS: [Pattern; 1] = [Pattern {
    swings: 3,
    narrowest: 21.0,
    slowest: 14.0,
    allowance: 1.3,
}];
const NODS: [Pattern; 1] = [Pattern {
    swings: 4,
    narrowest: 2.0,
    slowest: 22.0,
    allowance: 2.4,
}];
const SHAKES: [Pattern; 3] = [
    Pattern {
        swings: 4,
        narrowest: 1.5,
        slowest: 22.0,
        allowance: 1.0,
    },
    Pattern {
        swings: 6,
        narrowest: 1.5,
        slowest: 22.0,
        allowance: 1.6,
    },
    Pattern {
        swings: INSISTENT,
        narrowest: 1.5,
        slowest: 22.0,
        allowance: 0.75,
    },
];

/// So many swings count whatever came before them. Otherwise a failed first try would spoil the
/// second.
pub(crate) const INSISTENT: usize = 8;

pub(crate) const STYLES: [Style; 4] = [
    Style {
        gesture: Gesture::Nod,
        tremor: 6.0,
        edge: 0.45,
        patterns: &WIDE_NODS,
    },
    Style {
        gesture: Gesture::Nod,
        tremor: 1.0,
        edge: 0.25,
        patterns: &NODS,
    },
    Style {
        gesture: Gesture::Shake,
        tremor: 6.0,
        edge: 0.25,
        patterns: &SHAKES,
    },
    Style {
        gesture: Gesture::Shake,
        tremor: 1.0,
        edge: 0.25,
        patterns: &SHAKES,
    },
];

/// Degrees from which a swing is plainly meant, however wide its neighbour.
pub(crate) const WIDE: f32 = 30.0;

impl Pattern {
    /// This pattern as a player of that sensitivity is held to it.
    pub(crate) fn at(&self, sensitivity: Sensitivity) -> Self {
        let (narrowest, allowance) = match sensitivity {
            Sensitivity::Low => (self.narrowest + 6.0, self.allowance * 0.75),
            Sensitivity::Normal => (self.narrowest, self.allowance),
            Sensitivity::High => (self.narrowest * 0.6, self.allowance * 1.3),
        };
        Self {
            narrowest,
            allowance,
            ..*self
        }
    }
}
