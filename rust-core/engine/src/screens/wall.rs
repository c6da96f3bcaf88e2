//! The geometry of a wall of maps, and which of its pixels a player looks at.

use madang_render::{Rect, TILE};

use crate::{Area, Facing, Pose, Wall};

/// A player further from their screen than this has left it behind.
const RANGE: f64 = 24.0;
/// From further than this they are not pointing at it, and may dig toward it in peace.
const REACH: f64 = 16.0;
/// No world reaches this far, so sums of block coordinates cannot overflow.
const WORLD_EDGE: f64 = 1e8;
/// How far an item frame holds its map from the side of its block.
const DEPTH: f64 = 1.0 / 16.0;

/// Where a player's eyes are, and which way they look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gaze {
    pub(crate) world: u32,
    pub(crate) eyes: [f64; 3],
    pub(crate) yaw: f32,
    pub(crate) pitch: f32,
}

impl Gaze {
    pub(super) fn of(pose: &Pose) -> Option<Self> {
        let gaze = Self {
            world: pose.world,
            eyes: pose.eyes,
            yaw: pose.yaw,
            pitch: pose.pitch,
        };
        (pose.has(Pose::PRESENT) && gaze.is_possible()).then_some(gaze)
    }

    /// Whether nobody could have got here from `before` on foot in one tick.
    pub(super) fn is_far_from(&self, before: &Self) -> bool {
        self.world != before.world
            || (0..3).any(|axis| (self.eyes[axis] - before.eyes[axis]).abs() > RANGE)
    }

    fn is_possible(&self) -> bool {
        self.eyes.iter().all(|axis| axis.abs() < WORLD_EDGE)
            && self.yaw.is_finite()
            && self.pitch.is_finite()
    }

    fn direction(&self) -> [f64; 3] {
        let yaw = f64::from(self.yaw).to_radians();
        let pitch = f64::from(self.pitch).to_radians();
        [
            -yaw.sin() * pitch.cos(),
            -pitch.sin(),
            yaw.cos() * pitch.cos(),
        ]
    }
}

impl Facing {
    /// A vector as a viewer of such a wall has it: to their right, up, and away from them.
    pub(super) fn as_viewed(self, [x, y, z]: [f64; 3]) -> [f64; 3] {
        match self {
            Self::North => [-x, y, z],
            Self::South => [x, y, -z],
            Self::East => [-z, y, -x],
            Self::West => [z, y, x],
        }
    }

    /// The same vector in the world's terms again. Each of those turns is a reflection, and so
    /// undoes itself.
    fn in_world(self, viewed: [f64; 3]) -> [f64; 3] {
        self.as_viewed(viewed)
    }
}

impl Wall {
    /// The wall whose top left frame is in the block with this least corner, as it is
    /// [viewed](Facing::as_viewed).
    pub(super) fn at(world: u32, facing: Facing, viewed: [f64; 3], size: (u8, u8)) -> Self {
        let centre = facing.in_world(viewed.map(|axis| axis + 0.5));
        Self {
            world,
            corner: centre.map(|axis| axis.floor() as i32),
            facing,
            columns: size.0,
            rows: size.1,
        }
    }

    /// Where a point is in the world that lies so many blocks across and down from the top left.
    pub(super) fn point(&self, across: f64, down: f64) -> [f64; 3] {
        let from_centre = self
            .facing
            .in_world([across - 0.5, 0.5 - down, 0.5 - DEPTH]);
        [0, 1, 2].map(|axis| f64::from(self.corner[axis]) + 0.5 + from_centre[axis])
    }

    /// The blocks that hold its frames.
    pub(super) fn area(&self) -> Area {
        Area::spanning(
            self.point(0.5, 0.5),
            self.point(f64::from(self.columns) - 0.5, f64::from(self.rows) - 0.5),
        )
    }

    /// The yaw and pitch that put the crosshair on its middle.
    pub(super) fn angles_from(&self, eyes: [f64; 3]) -> (f32, f32) {
        let middle = self.point(f64::from(self.columns) / 2.0, f64::from(self.rows) / 2.0);
        let [east, up, south] = [0, 1, 2].map(|axis| middle[axis] - eyes[axis]);
        let yaw = (-east).atan2(south);
        let pitch = (-up).atan2(east.hypot(south));
        (yaw.to_degrees() as f32, pitch.to_degrees() as f32)
    }

    /// Its pixels.
    pub(super) fn bounds(&self) -> Rect {
        Rect::new(
            0,
            0,
            i32::from(self.columns) * TILE,
            i32::from(self.rows) * TILE,
        )
    }

    /// The pixel under the crosshair, on the wall's plane but perhaps beyond its edge.
    pub(super) fn pixel(&self, gaze: &Gaze) -> Option<(i32, i32)> {
        let [across, down, back] = self.offset(gaze)?;
        let [right, up, away] = self.facing.as_viewed(gaze.direction());
        let length = back / away;
        let pixel = |blocks: f64| (blocks * f64::from(TILE)).floor() as i32;
        (back > 0.0 && (0.0..=REACH).contains(&length))
            .then(|| (pixel(across + right * length), pixel(down - up * length)))
    }

    /// Whether a player is still anywhere near it.
    pub(super) fn is_in_range(&self, gaze: &Gaze) -> bool {
        self.offset(gaze)
            .is_some_and(|offset| offset.iter().all(|axis| axis.abs() <= RANGE))
    }

    /// Whether a player could point at some part of it.
    pub(super) fn is_in_reach(&self, gaze: &Gaze) -> bool {
        self.offset(gaze).is_some_and(|[across, down, back]| {
            let beside = across - across.clamp(0.0, f64::from(self.columns));
            let below = down - down.clamp(0.0, f64::from(self.rows));
            back > 0.0 && back.hypot(beside).hypot(below) <= REACH
        })
    }

    /// Where the eyes are from the top left pixel, in blocks: across, down, and back from the wall.
    pub(super) fn offset(&self, gaze: &Gaze) -> Option<[f64; 3]> {
        let [x, y, z] = self
            .facing
            .as_viewed(self.corner.map(|axis| f64::from(axis) + 0.5));
        let [right, up, away] = self.facing.as_viewed(gaze.eyes);
        (gaze.world == self.world).then_some([
            right - (x - 0.5),
            y + 0.5 - up,
            z + 0.5 - DEPTH - away,
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::{Facing, Gaze, Wall};
    use crate::screens::site::Site;

    fn gaze(yaw: f32, pitch: f32) -> Gaze {
        Gaze {
            world: 1,
            eyes: [10.25, 65.62, -20.25],
            yaw,
            pitch,
        }
    }

    fn before(gaze: &Gaze) -> Wall {
        Site::new(gaze, (4, 3), false).choose(None, &[]).unwrap()
    }

    #[test]
    fn a_wall_faces_its_player_whichever_way_they_look() {
        let facings = [0.0, 100.0, -180.0, 630.0].map(|yaw| before(&gaze(yaw, 40.0)).facing);
        assert_eq!(
            facings,
            [Facing::North, Facing::East, Facing::South, Facing::West]
        );
    }

    #[test]
    fn turning_right_and_down_moves_right_and_down() {
        for yaw in [0.0, 90.0, 180.0, 270.0] {
            let wall = before(&gaze(yaw, 0.0));
            let (x, y) = wall.pixel(&gaze(yaw, 0.0)).unwrap();
            assert!((192..=320).contains(&x) && y == 176, "{x}, {y}");
            let (right, down) = wall.pixel(&gaze(yaw + 10.0, 10.0)).unwrap();
            assert!(right > x + 50 && down > y + 50);
        }
    }

    #[test]
    fn nothing_is_hit_from_behind_or_from_elsewhere() {
        let wall = before(&gaze(0.0, 0.0));
        assert_eq!(wall.pixel(&gaze(180.0, 0.0)), None);
        assert_eq!(wall.pixel(&gaze(f32::NAN, 0.0)), None);
        assert_eq!(
            wall.pixel(&Gaze {
                world: 2,
                ..gaze(0.0, 0.0)
            }),
            None
        );
        assert_eq!(
            wall.pixel(&Gaze {
                eyes: [10.0, 65.0, -10.0],
                ..gaze(180.0, 0.0)
            }),
            None
        );
    }
}
