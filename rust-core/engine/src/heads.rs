//! The heads being watched: one detector for each, in the order of the host's pose records.

use std::collections::HashMap;

use madang_gesture::{Detector, Gesture, Sample, Sensitivity};

use crate::{Effect, PlayerId, Pose, Tick, Ticks};

/// A player counts as fighting for this long after a blow.
const FIGHT: Ticks = Ticks::seconds(2);

/// A head that turns by less, in degrees, may only be lying on a desk that shakes.
const LEAST_TURN: f32 = 1.0;

/// A gesture that was read in this tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gestured {
    /// Whose it is.
    pub player: PlayerId,
    /// What it says.
    pub gesture: Gesture,
    /// When its first swing began.
    pub began: Tick,
}

#[derive(Default)]
pub(crate) struct Heads(Vec<Head>);

struct Head {
    player: PlayerId,
    sensitivity: Sensitivity,
    detector: Detector,
    fighting_until: Tick,
    /// Its yaw and pitch when it last turned, or was turned by the server.
    facing: Option<(f32, f32)>,
    turned_at: Tick,
    /// What the detector was fed last.
    sample: Option<Sample>,
}

impl Heads {
    /// Watches exactly these players from the next tick on. Those already watched keep their
    /// movement so far.
    pub(crate) fn watch(&mut self, wanted: &[(PlayerId, Sensitivity)]) -> Option<Effect> {
        if self
            .0
            .iter()
            .map(|head| (head.player, head.sensitivity))
            .eq(wanted.iter().copied())
        {
            return None;
        }
        let mut known: HashMap<_, _> = self
            .0
            .drain(..)
            .map(|head| ((head.player, head.sensitivity), head))
            .collect();
        self.0.extend(wanted.iter().map(|&(player, sensitivity)| {
            known
                .remove(&(player, sensitivity))
                .unwrap_or_else(|| Head::new(player, sensitivity))
        }));
        Some(Effect::WatchPoses {
            players: self.players().collect(),
        })
    }

    pub(crate) fn read(&mut self, poses: &[Pose], now: Tick) -> Vec<Gestured> {
        self.0
            .iter_mut()
            .zip(poses)
            .filter_map(|(head, pose)| head.read(pose, now))
            .collect()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whose poses are read, in their order.
    pub(crate) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.0.iter().map(|head| head.player)
    }

    pub(crate) fn has_turned_after(&self, player: PlayerId, tick: Tick) -> bool {
        self.0
            .iter()
            .any(|head| head.player == player && head.turned_at > tick)
    }

    /// This tick's sample of a watched player.
    pub(crate) fn sample_of(&self, player: PlayerId) -> Option<Sample> {
        self.0.iter().find(|head| head.player == player)?.sample
    }
}

impl Head {
    fn new(player: PlayerId, sensitivity: Sensitivity) -> Self {
        Self {
            player,
            sensitivity,
            detector: Detector::new(sensitivity),
            fighting_until: Tick::default(),
            facing: None,
            turned_at: Tick::default(),
            sample: None,
        }
    }

    fn read(&mut self, pose: &Pose, now: Tick) -> Option<Gestured> {
        if pose.has(Pose::FIGHTING) {
            self.fighting_until = now + FIGHT;
        }
        let sample = Sample {
            yaw: pose.yaw,
            pitch: pose.pitch,
            jumped: pose.has(Pose::JUMPED) || !pose.has(Pose::PRESENT),
            riding: pose.has(Pose::RIDING),
            busy: pose.has(Pose::SPRINTING) || now < self.fighting_until,
        };
        self.sample = Some(sample);
        self.note_turning(sample, now);
        let reading = self.detector.push(sample)?;
        Some(Gestured {
            player: self.player,
            gesture: reading.gesture,
            began: now - Ticks(reading.ticks),
        })
    }

    fn note_turning(&mut self, sample: Sample, now: Tick) {
        if let Some((yaw, pitch)) = self.facing
            && !sample.jumped
        {
            if (sample.yaw - yaw).abs() + (sample.pitch - pitch).abs() < LEAST_TURN {
                return;
            }
            self.turned_at = now;
        }
        self.facing = Some((sample.yaw, sample.pitch));
    }
}
