//! The fixed records that a host fills in every tick, laid out as they are in its buffer.

/// Where one watched player is and looks. Record `n` belongs to entry `n` of the last
/// [`Effect::WatchPoses`](super::Effect::WatchPoses).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Pose {
    /// The eyes' position: x, y, z.
    pub eyes: [f64; 3],
    /// Degrees, growing to the right, in any range.
    pub yaw: f32,
    /// Degrees; 90 is straight down.
    pub pitch: f32,
    /// The host's own number for the player's world.
    pub world: u32,
    /// A sum of the constants below.
    pub flags: u32,
}

impl Pose {
    /// The player is online, so the rest of the record means something.
    pub const PRESENT: u32 = 1;
    /// The player was teleported or respawned since the last tick.
    pub const JUMPED: u32 = 2;
    /// The player is in a vehicle.
    pub const RIDING: u32 = 4;
    /// The player is sprinting.
    pub const SPRINTING: u32 = 8;
    /// The player hit something, or was hit, since the last tick.
    pub const FIGHTING: u32 = 16;
    /// The player really took damage, of any kind, since the last tick.
    pub const HURT: u32 = 32;

    pub(crate) fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }
}

/// One watched score. Record `n` belongs to entry `n` of the last
/// [`Effect::WatchScores`](super::Effect::WatchScores).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Score {
    /// The score when `state` is `SET`, and otherwise 0.
    pub value: i32,
    /// One of the constants below.
    pub state: u32,
}

impl Score {
    /// No objective has that name.
    pub const NO_OBJECTIVE: u32 = 0;
    /// The objective exists, and the holder has no score in it.
    pub const UNSET: u32 = 1;
    /// The holder has a score.
    pub const SET: u32 = 2;
}
