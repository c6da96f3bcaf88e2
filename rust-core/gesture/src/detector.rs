//! Cuts each axis into swings and reads a gesture from the latest few.

use crate::{Gesture, Reading, Sample, Sensitivity};

/// A head that has not moved along an axis for this many ticks has ended its gesture.
const REST: u32 = 8;

/// Reads one player's gestures.
#[derive(Clone, Debug, Default)]
pub struct Detector {
    sensitivity: Sensitivity,
    last: Option<Sample>,
    pitch: Axis,
    yaw: Axis,
}

impl Detector {
    /// A detector that has seen nothing yet.
    pub fn new(sensitivity: Sensitivity) -> Self {
        Self { sensitivity, ..Self::default() }
    }

    /// Takes the next tick's sample, and returns the gesture that it completes.
    pub fn push(&mut self, sample: Sample) -> Option<Reading> {
        let usable = sample.yaw.is_finite() && sample.pitch.is_finite() && !sample.riding && !sample.busy;
        if !usable || sample.jumped {
            *self = Self::new(self.sensitivity);
        }
        let last = std::mem::replace(&mut self.last, usable.then_some(sample))?;
        let yaw = (sample.yaw - last.yaw + 180.0).rem_euclid(360.0) - 180.0;
        let pitch = sample.pitch - last.pitch;
        self.pitch.step(pitch, yaw);
        self.yaw.step(yaw, pitch);
        let scale = match self.sensitivity {
            Sensitivity::Low => 1.5,
            Sensitivity::Normal => 1.0,
            Sensitivity::High => 0.6,
        };
        let nod = self.pitch.read(3, 25.0 * scale).map(|ticks| Reading { gesture: Gesture::Nod, ticks });
        nod.or_else(|| self.yaw.read(4, 35.0 * scale).map(|ticks| Reading { gesture: Gesture::Shake, ticks }))
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Swing {
    along: f32,
    across: f32,
    ticks: u32,
}

#[derive(Clone, Debug, Default)]
struct Axis {
    /// Newest first.
    swings: [Swing; 4],
    still: u32,
    spoken: bool,
}

impl Axis {
    fn step(&mut self, along: f32, across: f32) {
        if along.abs() < 0.5 {
            self.still += 1;
            if self.still > REST {
                *self = Self::default();
            }
        } else {
            self.still = 0;
            if along * self.swings[0].along <= 0.0 {
                self.swings.rotate_right(1);
                self.swings[0] = Swing::default();
            }
            self.swings[0].along += along;
        }
        self.swings[0].across += across.abs();
        self.swings[0].ticks += 1;
    }

    fn read(&mut self, count: usize, width: f32) -> Option<u32> {
        let swings = &self.swings[..count];
        let clear = |swing: &Swing| swing.along.abs() >= width.max(2.0 * swing.across) && swing.ticks <= 16;
        if self.spoken || !swings.iter().all(clear) {
            return None;
        }
        self.spoken = true;
        Some(swings.iter().map(|swing| swing.ticks).sum())
    }
}
