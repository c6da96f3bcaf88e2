//! Follows a head from tick to tick, and judges each swing once, as soon as it is wide enough.

use crate::flaws::{self, Fault};
use crate::run::{LAG, Run, at_stop};
use crate::style::{STYLES, Style, WIDE};
use crate::trail::{Angles, Trail};
use crate::turns::Turns;
use crate::{Gesture, Reading, Sample, Sensitivity};

/// No client reports an angle this large, and sums of smaller ones stay finite.
const ABSURD: f32 = 1e7;

/// Reads one player's gestures.
#[derive(Clone, Debug)]
pub struct Detector {
    sensitivity: Sensitivity,
    /// The last direction as reported, if it was a real one.
    reported: Option<Angles>,
    trail: Trail,
    /// One for each of [`STYLES`].
    watches: [Watch; 4],
    said: Option<Said>,
}

#[derive(Clone, Debug)]
struct Watch {
    turns: Turns,
    /// The width at which the swing under way is judged; infinite once it has been.
    due: f32,
}

/// The gesture read last. While its swings go on it is still the same gesture.
#[derive(Clone, Copy, Debug)]
struct Said {
    gesture: Gesture,
    width: f32,
    last_turn: u32,
    /// Ticks without a turn after which it is over.
    patience: u32,
}

impl Detector {
    /// A detector that has seen nothing yet.
    pub fn new(sensitivity: Sensitivity) -> Self {
        let watches = Watch::all(Angles::default(), 0);
        Self {
            sensitivity,
            reported: None,
            trail: Trail::new(),
            watches,
            said: None,
        }
    }

    /// Takes the next tick's sample, and returns the gesture that it completes.
    ///
    /// Call it on every tick, moved or not. No gesture spans a sample that has a flag set or is not
    /// a number.
    pub fn push(&mut self, sample: Sample) -> Option<Reading> {
        self.push_noting(sample, |_, _| {})
    }

    /// Like [`Self::push`], and tells `note` of every run of swings that fell short.
    pub(crate) fn push_noting(
        &mut self,
        sample: Sample,
        mut note: impl FnMut(Gesture, Fault),
    ) -> Option<Reading> {
        let unbroken = self.extend_trail(sample);
        let now = self.trail.now();
        let here = self.trail.latest();
        if !unbroken {
            self.watches = Watch::all(here, now);
            return None;
        }
        let mut reading = None;
        for (index, style) in STYLES.iter().enumerate() {
            let angle = here.along(style.gesture);
            let watch = &mut self.watches[index];
            if watch.turns.follow(angle, now, style.tremor)
                && let [end, start, ..] = *watch.turns.latest()
            {
                let width = start.width_to(end);
                watch.due = (style.edge * width).min(WIDE);
                if let Some(said) = &mut self.said {
                    let across = |tick| self.trail.at(tick).across(style.gesture);
                    said.prolong(
                        style.gesture,
                        width,
                        (across(end.reached) - across(start.left)).abs(),
                        now,
                    );
                }
            }
            if watch.take_due(style.gesture, angle) && reading.is_none() {
                reading = self.read(index, style, &mut note);
            }
        }
        reading
    }

    /// Whether the swings of the gesture read last are still going on.
    pub(crate) fn is_saying(&self) -> bool {
        self.said
            .is_some_and(|said| said.lasts_until(self.trail.now()))
    }

    /// Says whether the player's own free movement led here from the last sample.
    fn extend_trail(&mut self, sample: Sample) -> bool {
        let real = sample.yaw.abs() < ABSURD && sample.pitch.abs() < ABSURD;
        let reported = real.then_some(Angles {
            yaw: sample.yaw,
            pitch: sample.pitch,
        });
        let before = std::mem::replace(&mut self.reported, reported);
        let step = match (before, reported) {
            (Some(before), Some(after)) if !sample.jumped => Some(before.step_to(after)),
            _ => None,
        };
        let last = self.trail.latest();
        let yaw = last.yaw + step.map_or(0.0, |step| step.yaw);
        self.trail.push(Angles {
            yaw,
            pitch: reported.unwrap_or(last).pitch,
        });
        step.is_some() && !sample.riding && !sample.busy
    }

    #[inline(never)] // Most ticks judge nothing: this keeps their path short.
    fn read(
        &mut self,
        index: usize,
        style: &Style,
        note: &mut impl FnMut(Gesture, Fault),
    ) -> Option<Reading> {
        let gesture = style.gesture;
        let now = self.trail.now();
        let repeat = self.said.filter(|said| said.gesture == gesture);
        if repeat.is_some() && self.is_saying() {
            return None;
        }
        let excused = self.said.map_or(1, |said| said.last_turn);
        for pattern in style.patterns {
            let run = Run::measure(
                gesture,
                self.watches[index].turns.latest().get(..pattern.swings)?,
                &self.trail,
            )?;
            let spent =
                repeat.is_some_and(|said| run.under_way < said.last_turn + said.patience / 2);
            if spent || (run.opening < style.edge && !run.stopped) {
                continue;
            }
            match flaws::judge(&run, &pattern.at(self.sensitivity), &self.trail, excused) {
                Ok(()) => {
                    let pace = (now - run.under_way).div_ceil(run.swings as u32 - 1);
                    self.said = Some(Said {
                        gesture,
                        width: run.width,
                        last_turn: now,
                        patience: 2 * pace + LAG + 1,
                    });
                    return Some(Reading {
                        gesture,
                        ticks: now - run.began,
                    });
                }
                Err(fault) => note(gesture, fault),
            }
        }
        None
    }
}

impl Watch {
    fn all(here: Angles, now: u32) -> [Self; 4] {
        std::array::from_fn(|index| Self {
            turns: Turns::new(here.along(STYLES[index].gesture), now),
            due: f32::INFINITY,
        })
    }

    /// True once per swing, on the tick that it has come far enough to be judged.
    fn take_due(&mut self, gesture: Gesture, angle: f32) -> bool {
        let due = self.due.is_finite()
            && self.turns.latest().first().is_some_and(|turn| {
                (angle - turn.angle).abs() >= self.due || at_stop(gesture, angle)
            });
        if due {
            self.due = f32::INFINITY;
        }
        due
    }
}

impl Said {
    fn lasts_until(&self, tick: u32) -> bool {
        tick <= self.last_turn + self.patience
    }

    /// A swing carries the gesture on, even as it fades, but neither a tremor nor looking around
    /// does: they would swallow the next gesture.
    fn prolong(&mut self, gesture: Gesture, width: f32, across: f32, now: u32) {
        let alike = (self.width / 3.0..=self.width * 3.0).contains(&width) && across < width;
        if gesture == self.gesture && self.lasts_until(now) && alike {
            self.width = width;
            self.last_turn = now;
        }
    }
}
