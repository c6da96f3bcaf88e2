//! Explains to a practising player why an attempt did not count.

use crate::flaws::Fault;
use crate::trail::Angles;
use crate::turns::Turns;
use crate::{Detector, Gesture, Reading, Reason, Sample, Sensitivity};

/// Degrees per tick under which the head is at rest.
const STILL: f32 = 0.5;
/// Ticks of rest that end an attempt.
const REST: u32 = 10;
/// Ticks after which an attempt is explained even though it goes on.
const LONGEST: u32 = 100;
/// An attempt has swings of at least this many degrees.
const SWING: f32 = 3.0;

/// What came of a movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It counted.
    Read(Reading),
    /// It looked like an attempt, and did not count.
    Missed(NearMiss),
}

/// An attempt that did not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NearMiss {
    /// What the player seemed to mean.
    pub gesture: Gesture,
    /// What to change first.
    pub reason: Reason,
}

/// A [`Detector`] that also reports near misses, once the head has come to rest.
#[derive(Clone, Debug)]
pub struct Coach {
    detector: Detector,
    /// Sees no flags, and so reads what they alone prevented.
    unhindered: Detector,
    last: Option<Angles>,
    attempt: Option<Attempt>,
}

/// Movement from one rest to the next.
#[derive(Clone, Debug)]
struct Attempt {
    ticks: u32,
    rested: u32,
    sides: [Side; 2],
    /// The flag seen last.
    hindrance: Option<Reason>,
    /// A gesture was read, or was still going on.
    counted: bool,
    /// What would have been read but for the flags.
    prevented: Option<Gesture>,
}

/// An attempt, taken as one of the two gestures.
#[derive(Clone, Debug)]
struct Side {
    gesture: Gesture,
    angle: f32,
    travel: f32,
    turns: Turns,
    nearest: Option<Fault>,
}

impl Coach {
    /// A coach that has seen nothing yet.
    pub fn new(sensitivity: Sensitivity) -> Self {
        let detector = Detector::new(sensitivity);
        Self {
            unhindered: detector.clone(),
            detector,
            last: None,
            attempt: None,
        }
    }

    /// Takes the next tick's sample. It reads exactly the gestures that [`Detector::push`] does.
    pub fn push(&mut self, sample: Sample) -> Option<Verdict> {
        let here = Angles {
            yaw: sample.yaw,
            pitch: sample.pitch,
        };
        let step = self.last.replace(here).map(|last| last.step_to(here));
        let step = step
            .filter(|step| step.length().is_finite() && !sample.jumped)
            .unwrap_or_default();
        if step.length() >= STILL {
            self.attempt.get_or_insert_with(Attempt::new);
        }
        let sides = self
            .attempt
            .as_mut()
            .map_or(&mut [][..], |attempt| &mut attempt.sides);
        let reading = self.detector.push_noting(sample, |gesture, fault| {
            for side in sides.iter_mut().filter(|side| side.gesture == gesture) {
                side.note(fault);
            }
        });
        let unhindered = self.unhindered.push(Sample {
            yaw: sample.yaw,
            pitch: sample.pitch,
            ..Sample::default()
        });
        if let Some(attempt) = &mut self.attempt {
            attempt.follow(step, sample);
            attempt.counted |= self.detector.is_saying() && step.length() >= STILL;
            attempt.prevented = unhindered
                .map(|reading| reading.gesture)
                .or(attempt.prevented);
        }
        let over = self
            .attempt
            .take_if(|attempt| attempt.rested >= REST || attempt.ticks >= LONGEST);
        reading
            .map(Verdict::Read)
            .or_else(|| over?.explain().map(Verdict::Missed))
    }
}

impl Attempt {
    fn new() -> Self {
        let side = |gesture| Side {
            gesture,
            angle: 0.0,
            travel: 0.0,
            turns: Turns::new(0.0, 0),
            nearest: None,
        };
        let sides = [Gesture::Nod, Gesture::Shake].map(side);
        Self {
            ticks: 0,
            rested: 0,
            sides,
            hindrance: None,
            counted: false,
            prevented: None,
        }
    }

    fn follow(&mut self, step: Angles, sample: Sample) {
        self.ticks += 1;
        self.rested = if step.length() < STILL {
            self.rested + 1
        } else {
            0
        };
        for side in &mut self.sides {
            side.angle += step.along(side.gesture);
            side.travel += step.along(side.gesture).abs();
            side.turns.follow(side.angle, self.ticks, SWING);
        }
        let flags = [
            (sample.riding, Reason::Riding),
            (sample.busy, Reason::Busy),
            (sample.jumped, Reason::Jumped),
        ];
        self.hindrance = flags
            .into_iter()
            .find_map(|(set, reason)| set.then_some(reason))
            .or(self.hindrance);
    }

    fn explain(self) -> Option<NearMiss> {
        if self.counted {
            return None;
        }
        if let Some(reason) = self.hindrance {
            return self.prevented.map(|gesture| NearMiss { gesture, reason });
        }
        let [nod, shake] = self.sides;
        let (side, needed) = if nod.travel > shake.travel {
            (nod, 3)
        } else {
            (shake, 4)
        };
        let lost_in_a_look = side
            .nearest
            .is_some_and(|fault| fault.reason == Reason::Restless);
        let reason = match side.turns.latest() {
            // A single swing is a look, and so are several that lead mostly one way.
            [] | [_] => return None,
            _ if side.angle.abs() > side.travel / 2.0 && !lost_in_a_look => return None,
            turns if turns.len() < needed => Reason::TooFew,
            // Without a fault, the swings were too far apart or too unlike to be judged together.
            [end, start, ..] => match side.nearest {
                Some(fault) => fault.reason,
                None if end.reached - start.left > REST => Reason::TooSlow,
                None if side.travel < 12.0 * SWING => Reason::TooSmall,
                None => Reason::Uneven,
            },
        };
        Some(NearMiss {
            gesture: side.gesture,
            reason,
        })
    }
}

impl Side {
    fn note(&mut self, fault: Fault) {
        if self
            .nearest
            .is_none_or(|nearest| fault.excess < nearest.excess)
        {
            self.nearest = Some(fault);
        }
    }
}
