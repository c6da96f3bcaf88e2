//! Weighs how far a run of swings falls short of a perfect gesture.
//!
//! No single measure tells a gesture from play, so the flaws are summed: one may be large if the
//! rest are small.

use crate::Reason;
use crate::run::{LAG, Run};
use crate::style::{INSISTENT, Pattern, WIDE};
use crate::trail::{Angles, Trail};

// What each flaw costs. Every measure is 0 for a perfect gesture and about 1 at its worst.
const UNEVEN: f32 = 0.6;
const SHORT_OPENING: f32 = 0.9;
const LONG_OPENING: f32 = 0.35;
const OFFBEAT: f32 = 0.7;
const JERKY: f32 = 1.2;
const STRAYING: f32 = 0.6;
const DRIFTING: f32 = 0.3;
const SLOW: f32 = 0.3;
const NARROW: f32 = 0.1;

/// Ticks before a run in which looking around makes it doubtful.
const LEAD_IN: u32 = 60;
/// The share of a run's speed at which a tick of its lead-in is wholly restless.
const LIVELY: f32 = 0.6;
/// Flaws count this many times more after a wholly restless lead-in.
const RESTLESS: f32 = 4.2;

/// With this much travel on the other axis, a run is as much one gesture as the other.
const DIAGONAL: f32 = 0.9;
/// Ticks of a swing that is in no way slow.
const BRISK: f32 = 7.0;
/// A sine wave's root mean square speed over its mean speed.
const SMOOTH: f32 = 1.11;

/// Why a run is no gesture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    pub(crate) reason: Reason,
    /// Its flaws over the allowance: the nearer to 1, the nearer the miss.
    pub(crate) excess: f32,
}

/// Holds a run to a pattern. Movement up to `excused` was itself a gesture, so it is not looking
/// around.
pub(crate) fn judge(
    run: &Run,
    pattern: &Pattern,
    trail: &Trail,
    excused: u32,
) -> Result<(), Fault> {
    let outright = |reason| {
        Err(Fault {
            reason,
            excess: 2.0,
        })
    };
    if run.width < pattern.narrowest && !run.stopped {
        return outright(Reason::TooSmall);
    }
    if run.slowest > pattern.slowest {
        return outright(Reason::TooSlow);
    }
    let (opening, width) = if run.stopped {
        (1.0, WIDE)
    } else {
        (run.opening, run.width)
    };
    let opening = if opening < 1.0 {
        SHORT_OPENING * (1.0 - opening)
    } else {
        LONG_OPENING * (1.0 - opening.recip())
    };
    let pace = run.quickest.midpoint(run.slowest);
    let mut flaws = Flaws {
        uneven: UNEVEN * (1.0 - run.evenness) + opening,
        offbeat: OFFBEAT * (run.slowest - run.quickest) / (run.slowest + 1.0),
        sideways: 0.0,
        slow: SLOW * ((pace - BRISK) / 10.0).clamp(0.0, 0.5),
        narrow: NARROW * (1.0 - width / WIDE).max(0.0),
    };
    // Most of play fails here, before the walk over its ticks.
    flaws.within(pattern.allowance)?;

    let motion = Motion::of(run, trail);
    if motion.straying + motion.drift > DIAGONAL {
        return outright(Reason::Sideways);
    }
    // Nothing but single steps, further apart than lag explains, is a view being set; one a tick is
    // a vibration.
    if (motion.moves <= run.swings && run.quickest > (LAG + 1) as f32) || run.slowest < 2.0 {
        return outright(Reason::Offbeat);
    }
    flaws.offbeat += JERKY * motion.jerk;
    flaws.sideways = STRAYING * motion.straying + DRIFTING * motion.drift;
    let share = flaws.within(pattern.allowance)?;
    if run.swings >= INSISTENT {
        return Ok(());
    }

    // A multiplier, not a flaw of its own: a clean gesture counts whatever came before it.
    let lead_in = trail.steps(run.began.saturating_sub(LEAD_IN).max(excused), run.began);
    let lively = LIVELY * motion.speed;
    let liveliness =
        lead_in.map(|step| step.length().min(lively)).sum::<f32>() / (lively * LEAD_IN as f32);
    let excess = share * (1.0 + RESTLESS * liveliness);
    if excess > 1.0 {
        Err(Fault {
            reason: Reason::Restless,
            excess,
        })
    } else {
        Ok(())
    }
}

/// The cost of each kind of flaw in a run.
struct Flaws {
    uneven: f32,
    offbeat: f32,
    sideways: f32,
    slow: f32,
    narrow: f32,
}

impl Flaws {
    /// The share of the allowance that they use up or, if they pass it, the worst of them.
    fn within(&self, allowance: f32) -> Result<f32, Fault> {
        let flaws = [
            (Reason::Uneven, self.uneven),
            (Reason::Offbeat, self.offbeat),
            (Reason::Sideways, self.sideways),
            (Reason::TooSlow, self.slow),
            (Reason::TooSmall, self.narrow),
        ];
        let share = flaws.iter().map(|(_, flaw)| flaw).sum::<f32>() / allowance;
        let (reason, _) =
            flaws.into_iter().fold(
                flaws[0],
                |worst, flaw| if flaw.1 > worst.1 { flaw } else { worst },
            );
        if share > 1.0 {
            Err(Fault {
                reason,
                excess: share,
            })
        } else {
            Ok(share)
        }
    }
}

/// How the head moved from tick to tick during a run.
struct Motion {
    /// Mean degrees per tick along the swings.
    speed: f32,
    /// Ticks on which the head moved at all.
    moves: usize,
    /// How much burstier than a sine wave the speed was: aiming is flicks and pauses.
    jerk: f32,
    /// Net travel on the other axis, over travel along the swings.
    drift: f32,
    /// Travel on the other axis, less the drift, over travel along the swings.
    straying: f32,
}

impl Motion {
    fn of(run: &Run, trail: &Trail) -> Self {
        let gesture = run.gesture;
        let now = trail.now();
        let ticks = (now - run.under_way) as f32;
        let drift = trail.at(now).across(gesture) - trail.at(run.under_way).across(gesture);
        let drift_per_tick = drift / ticks;
        let mut travel = 0.0;
        let mut energy = 0.0;
        let mut straying = 0.0;
        let mut moves = 0;
        let mut held = 0;
        for step in trail.steps(run.under_way, now) {
            let along = step.along(gesture);
            // Against the pitch stop only the hand's arc shows, which says nothing about the swing.
            if step == Angles::default() || (run.stopped && along == 0.0) {
                held += 1;
                continue;
            }
            // A step after a short freeze is several ticks' packets at once, and no jerk of the
            // hand.
            let bunched = (held.min(LAG) + 1) as f32;
            travel += along.abs();
            energy += along * along / bunched;
            straying += (step.across(gesture) - bunched * drift_per_tick).abs();
            moves += 1;
            held = 0;
        }
        Self {
            speed: travel / ticks,
            moves,
            jerk: if run.stopped {
                0.0
            } else {
                ((energy * ticks).sqrt() / travel - SMOOTH).max(0.0)
            },
            drift: drift.abs() / travel,
            straying: straying / travel,
        }
    }
}
