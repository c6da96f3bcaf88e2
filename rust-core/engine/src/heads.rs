//! The heads being watched: one detector for each, in the order of the host's pose records.

use std::collections::HashMap;

use madang_gesture::{Detector, Gesture, Sample, Sensitivity};

use crate::{Effect, PlayerId, Pose, Tick, Ticks};

/// A player counts as fighting for this long after a blow.
const FIGHT: Ticks = Ticks::seconds(2);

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
        let reading = self.detector.push(sample)?;
        Some(Gestured {
            player: self.player,
            gesture: reading.gesture,
            began: now - Ticks(reading.ticks),
        })
    }
}
