//! Choosing where a new screen stands.

use super::{Gaze, window};
use crate::{Area, Facing, Surroundings, Wall};

/// The blocks ahead of the eyes' own that may hold the frames.
const AHEAD: [i32; 4] = [2, 3, 4, 5];
/// How many blocks a wall may be shifted to either side.
const ASIDE: i32 = 5;
/// How many blocks above the player's floor it may begin: over tall grass, or up and down a slope.
const LIFTS: [i32; 4] = [0, 1, -1, 2];
/// For a player who cannot be turned, its middle is within so many degrees of where they face.
const MOST_TURN: f64 = 12.0;
/// One who can be turned sees it at a slant of at most so many degrees.
const MOST_SLANT: f64 = 20.0;

// What counts for and against a wall, as so many blocks of distance.
const COST_OF_A_LIFT: f64 = 1.5;
const COST_OF_A_DEGREE_OF_SLANT: f64 = 0.05;
const COST_OF_A_DEGREE_OF_TURN: f64 = 0.04;
const WORTH_OF_SHARING: f64 = 3.0;

/// A player who needs a wall.
pub(super) struct Site<'a> {
    gaze: &'a Gaze,
    /// Columns and rows.
    size: (u8, u8),
    can_turn: bool,
}

impl<'a> Site<'a> {
    pub(super) fn new(gaze: &'a Gaze, size: (u8, u8), can_turn: bool) -> Self {
        Self {
            gaze,
            size,
            can_turn,
        }
    }

    /// The blocks that the choice depends on.
    pub(super) fn area(&self) -> Area {
        let [x, y, z] = self.gaze.eyes.map(|axis| axis.floor() as i32);
        let aside = ASIDE + 2;
        Area {
            min: [x - aside, y - 2, z - aside],
            max: [x + aside, y + i32::from(self.size.1), z + aside],
        }
    }

    /// The best wall that the player would see whole. Friends who stand together look at one wall,
    /// each seeing their own pixels on it.
    pub(super) fn choose(
        &self,
        surroundings: Option<&Surroundings>,
        friends_walls: &[Wall],
    ) -> Option<Wall> {
        let mut walls = Vec::new();
        for facing in [Facing::North, Facing::East, Facing::South, Facing::West] {
            for (wall, lift) in self.walls_facing(facing) {
                let Some(mut cost) = self.cost(&wall) else {
                    continue;
                };
                cost += COST_OF_A_LIFT * f64::from(lift.abs());
                if friends_walls.contains(&wall) {
                    cost -= WORTH_OF_SHARING;
                }
                walls.push((cost, wall));
            }
        }
        walls.sort_by(|one, other| one.0.total_cmp(&other.0));
        walls.into_iter().map(|(_, wall)| wall).find(|wall| {
            window::shows_whole(wall, self.gaze)
                && surroundings.is_none_or(|around| around.has_room_for(wall, self.gaze))
        })
    }

    /// Each with its lift.
    fn walls_facing(&self, facing: Facing) -> Vec<(Wall, i32)> {
        let [right, up, away] = facing.as_viewed(self.gaze.eyes);
        let left = (right - f64::from(self.size.0) / 2.0).round();
        let top = (up - 2.0).floor() + f64::from(self.size.1);
        let mut walls = Vec::new();
        for ahead in AHEAD {
            for aside in -ASIDE..=ASIDE {
                for lift in LIFTS {
                    let corner = [
                        left + f64::from(aside),
                        top + f64::from(lift),
                        away.floor() + f64::from(ahead),
                    ];
                    walls.push((Wall::at(self.gaze.world, facing, corner, self.size), lift));
                }
            }
        }
        walls
    }

    /// None for a wall that would not be in front of the player.
    fn cost(&self, wall: &Wall) -> Option<f64> {
        let [across, _, back] = wall.offset(self.gaze)?;
        let aside = f64::from(wall.columns) / 2.0 - across;
        let slant = aside.abs().atan2(back).to_degrees();
        let (yaw, _) = wall.angles_from(self.gaze.eyes);
        let turn = f64::from(yaw) - f64::from(self.gaze.yaw);
        let turn = ((turn + 180.0).rem_euclid(360.0) - 180.0).abs();
        let is_in_front = if self.can_turn {
            slant <= MOST_SLANT
        } else {
            turn <= MOST_TURN
        };
        is_in_front.then(|| {
            back.hypot(aside) + COST_OF_A_DEGREE_OF_SLANT * slant + COST_OF_A_DEGREE_OF_TURN * turn
        })
    }
}
