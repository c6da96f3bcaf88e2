//! Generates the traces of a hand on a mouse.

use std::f32::consts::PI;
use std::ops::RangeInclusive;

use madang_gesture::{Detector, Gesture, Reading, Sample, Sensitivity};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) const BOTH: [Gesture; 2] = [Gesture::Nod, Gesture::Shake];

/// Runs a scene for each gesture with each of 200 seeds. A failure's output ends with its seed.
pub(crate) fn for_seeds(scene: impl Fn(Gesture, &mut ChaCha8Rng)) {
    for gesture in BOTH {
        for seed in 0..200 {
            println!("{gesture:?}, seed {seed}");
            scene(gesture, &mut ChaCha8Rng::seed_from_u64(seed));
        }
    }
}

/// The narrowest swing that a mouse player is promised to be understood with.
pub(crate) fn promised_width(gesture: Gesture) -> f32 {
    if gesture == Gesture::Nod { 30.0 } else { 40.0 }
}

/// Swings to and fro along one axis.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swings {
    pub(crate) gesture: Gesture,
    pub(crate) count: usize,
    /// Degrees; the sign is the first swing's direction.
    pub(crate) width: f32,
    /// Ticks per swing.
    pub(crate) pace: f32,
    /// How far the path bows on the other axis, as a share of the width.
    pub(crate) bow: f32,
    /// How far the path slants on the other axis, as a share of the width.
    pub(crate) slant: f32,
}

impl Swings {
    /// The shortest gesture, 60° wide and dead straight.
    pub(crate) fn plain(gesture: Gesture) -> Self {
        let count = if gesture == Gesture::Nod { 3 } else { 4 };
        Self {
            gesture,
            count,
            width: 60.0,
            pace: 5.0,
            bow: 0.0,
            slant: 0.0,
        }
    }

    /// The shortest gesture at any promised width; one time in four at the narrowest.
    pub(crate) fn any(gesture: Gesture, pace: RangeInclusive<f32>, rng: &mut impl Rng) -> Self {
        let narrowest = promised_width(gesture);
        let width = if rng.random_ratio(1, 4) {
            narrowest
        } else {
            rng.random_range(narrowest..=180.0)
        };
        let width = if rng.random() { width } else { -width };
        Self {
            width,
            pace: rng.random_range(pace),
            ..Self::plain(gesture)
        }
    }
}

/// A trace being written.
#[derive(Clone, Debug)]
pub(crate) struct Hand {
    pub(crate) samples: Vec<Sample>,
}

impl Hand {
    /// Half a second at rest, looking that way.
    pub(crate) fn at(yaw: f32, pitch: f32) -> Self {
        Self {
            samples: vec![
                Sample {
                    yaw,
                    pitch,
                    ..Sample::default()
                };
                10
            ],
        }
    }

    /// At rest anywhere that leaves `swings` room short of the pitch stop.
    pub(crate) fn ready_for(swings: Swings, rng: &mut impl Rng) -> Self {
        let pitch = if swings.gesture == Gesture::Nod {
            -swings.width / 2.0
        } else {
            rng.random_range(-30.0..30.0)
        };
        Self::at(rng.random_range(-180.0..180.0), pitch)
    }

    pub(crate) fn now(&self) -> usize {
        self.samples.len() - 1
    }

    pub(crate) fn rest(self, ticks: usize) -> Self {
        self.trace(ticks, |_| (0.0, 0.0))
    }

    pub(crate) fn look(self, yaw: f32, pitch: f32, ticks: usize) -> Self {
        self.trace(ticks, |tick| {
            (
                yaw * ease(tick / ticks as f32),
                pitch * ease(tick / ticks as f32),
            )
        })
    }

    pub(crate) fn swing(self, swings: Swings) -> Self {
        let count = swings.count as f32;
        self.trace((count * swings.pace).ceil() as usize, |tick| {
            let out = ease((tick / swings.pace).min(count));
            let along = out;
            let across = swings.slant * out + swings.bow * 4.0 * out * (1.0 - out);
            let (yaw, pitch) = if swings.gesture == Gesture::Nod {
                (across, along)
            } else {
                (along, across)
            };
            (yaw * swings.width, pitch * swings.width)
        })
    }

    /// Follows `offset` from the present direction, as a client does: what would pass the pitch
    /// stop is lost.
    pub(crate) fn trace(mut self, ticks: usize, offset: impl Fn(f32) -> (f32, f32)) -> Self {
        let mut before = (0.0, 0.0);
        for tick in 1..=ticks {
            let last = self.samples[self.now()];
            let (yaw, pitch) = offset(tick as f32);
            self.samples.push(Sample {
                yaw: (last.yaw + (yaw - before.0) + 180.0).rem_euclid(360.0) - 180.0,
                pitch: (last.pitch + (pitch - before.1)).clamp(-90.0, 90.0),
                ..Sample::default()
            });
            before = (yaw, pitch);
        }
        self
    }

    /// Changes the samples of some ticks.
    pub(crate) fn with(
        mut self,
        ticks: RangeInclusive<usize>,
        mut change: impl FnMut(&mut Sample),
    ) -> Self {
        for sample in &mut self.samples[ticks] {
            change(sample);
        }
        self
    }

    /// No packet arrives on the `ticks` ticks after `tick`.
    pub(crate) fn lagging(self, tick: usize, ticks: usize) -> Self {
        let held = self.samples[tick];
        let last = self.now();
        self.with(tick..=last.min(tick + ticks), |sample| *sample = held)
    }

    /// Each reading with its tick.
    pub(crate) fn readings(&self, sensitivity: Sensitivity) -> Vec<(usize, Reading)> {
        let mut detector = Detector::new(sensitivity);
        self.samples
            .iter()
            .enumerate()
            .filter_map(|(tick, &sample)| Some((tick, detector.push(sample)?)))
            .collect()
    }

    pub(crate) fn gestures(&self) -> Vec<Gesture> {
        self.readings(Sensitivity::Normal)
            .into_iter()
            .map(|(_, reading)| reading.gesture)
            .collect()
    }
}

/// From 0 to 1 and back, once for every 2 of `swings`.
fn ease(swings: f32) -> f32 {
    (1.0 - (swings * PI).cos()) / 2.0
}
