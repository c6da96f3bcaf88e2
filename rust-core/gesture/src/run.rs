//! Measures a run of swings: how wide, how long, and where it began.

use crate::Gesture;
use crate::trail::Trail;
use crate::turns::Turn;

/// Swings further apart than this many ticks are separate looks, not even a slow attempt.
const APART: f32 = 30.0;

/// A late or lost packet holds the head still for up to this many ticks.
pub(crate) const LAG: u32 = 3;

/// The latest swings of one angle. The first may be cut short and the last is under way, so width
/// and pace are those of the swings between them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub(crate) gesture: Gesture,
    pub(crate) swings: usize,
    /// The tick on which the first swing set off.
    pub(crate) began: u32,
    /// The tick on which the first swing had half a swing to go: what came earlier is the approach.
    pub(crate) under_way: u32,
    /// Degrees of the narrowest swing.
    pub(crate) width: f32,
    /// The first swing's width over the second's.
    pub(crate) opening: f32,
    /// The lowest ratio of two neighbouring widths.
    pub(crate) evenness: f32,
    /// Ticks of the quickest swing.
    pub(crate) quickest: f32,
    /// Ticks of the slowest swing.
    pub(crate) slowest: f32,
    /// It met the pitch stop, which hides how far the hand went.
    pub(crate) stopped: bool,
}

impl Run {
    /// Measures the swings that began at `turns`: at least three, newest first.
    pub(crate) fn measure(gesture: Gesture, turns: &[Turn], trail: &Trail) -> Option<Self> {
        let (&origin, inner) = turns.split_last()?;
        let stopped = inner.iter().any(|turn| at_stop(gesture, turn.angle));
        let mut width = f32::MAX;
        let mut evenness = 1.0_f32;
        let mut quickest = f32::MAX;
        let mut slowest = 0.0_f32;
        let mut neighbour = None;
        for &[end, start] in inner.array_windows() {
            let across = start.width_to(end);
            let ticks =
                (end.reached - start.left) as f32 + dwell(gesture, start) + dwell(gesture, end);
            if let Some(other) = neighbour.replace(across) {
                evenness = evenness.min(across.min(other) / across.max(other));
            }
            width = width.min(across);
            quickest = quickest.min(ticks);
            slowest = slowest.max(ticks);
        }
        let &first_turn = inner.last()?;
        let second_width = neighbour?;
        if slowest > APART || (trail.now() - first_turn.reached) as f32 > APART * inner.len() as f32
        {
            return None;
        }

        let away = |tick| (trail.at(tick).along(gesture) - first_turn.angle).abs();
        let earliest = origin
            .left
            .max(first_turn.reached.saturating_sub(APART as u32));
        let mut began = first_turn.reached;
        // Walk back to the last pause: a look that ended there is no part of the gesture.
        for tick in (earliest..first_turn.reached).rev() {
            if away(tick) > away(began) + 0.05 * second_width {
                began = tick;
            } else if began < first_turn.reached && began - tick > LAG + 1 {
                break;
            }
        }
        let under_way = (began..first_turn.reached)
            .rfind(|&tick| away(tick) >= second_width / 2.0)
            .unwrap_or(began);
        let opening = away(began) / second_width;
        let swings = turns.len();
        Some(Self {
            gesture,
            swings,
            began,
            under_way,
            width,
            opening,
            evenness,
            quickest,
            slowest,
            stopped,
        })
    }
}

/// The client lets no head look further than straight up or down.
pub(crate) fn at_stop(gesture: Gesture, angle: f32) -> bool {
    gesture == Gesture::Nod && angle.abs() >= 89.9
}

/// Each of its two swings' share of the ticks spent at a turn. At the pitch stop the hand was still
/// moving.
fn dwell(gesture: Gesture, turn: Turn) -> f32 {
    if at_stop(gesture, turn.angle) {
        0.0
    } else {
        (turn.left - turn.reached) as f32 / 2.0
    }
}
