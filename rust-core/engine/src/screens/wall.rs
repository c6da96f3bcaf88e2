//! Where a screen stands, and which of its pixels a player looks at.

use madang_render::{Rect, TILE};

use crate::{Facing, Pose, Wall};

/// In blocks. A new wall is about half a block further than this, where four maps by three fill the
/// view.
const AHEAD: f64 = 2.5;
/// A player further from their screen than this has left it behind.
const RANGE: f64 = 24.0;
/// From further than this they are not pointing at it, and may dig toward it in peace.
const REACH: f64 = 16.0;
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
        (pose.has(Pose::PRESENT) && gaze.is_finite()).then_some(gaze)
    }

    fn is_finite(&self) -> bool {
        self.eyes.iter().all(|axis| axis.is_finite())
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
    fn as_viewed(self, [x, y, z]: [f64; 3]) -> [f64; 3] {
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
    /// A wall in front of a player, standing on their floor.
    pub(super) fn before(gaze: &Gaze, columns: u8, rows: u8) -> Self {
        let quarter = (gaze.yaw / 90.0).round().rem_euclid(4.0) as usize;
        let facing = [Facing::North, Facing::East, Facing::South, Facing::West][quarter % 4];
        let [right, up, away] = facing.as_viewed(gaze.eyes);
        let left = (right - f64::from(columns) / 2.0).round();
        let top = (up - 1.0).floor() + f64::from(rows);
        let centre = facing.in_world([left + 0.5, top - 0.5, (away + AHEAD).floor() + 0.5]);
        Self {
            world: gaze.world,
            corner: centre.map(|axis| axis.floor() as i32),
            facing,
            columns,
            rows,
        }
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

    /// Whether a player could read it from where they stand.
    pub(super) fn suits(&self, gaze: &Gaze) -> bool {
        self.offset(gaze).is_some_and(|[across, down, back]| {
            (2.0..=6.0).contains(&back)
                && (-1.0..=f64::from(self.columns) + 1.0).contains(&across)
                && (0.0..=f64::from(self.rows)).contains(&down)
        })
    }

    /// Where the eyes are from the top left pixel, in blocks: across, down, and back from the wall.
    fn offset(&self, gaze: &Gaze) -> Option<[f64; 3]> {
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

    fn gaze(yaw: f32, pitch: f32) -> Gaze {
        Gaze {
            world: 1,
            eyes: [10.25, 65.62, -20.25],
            yaw,
            pitch,
        }
    }

    #[test]
    fn a_wall_faces_its_player_whichever_way_they_look() {
        let walls = [0.0, 100.0, -180.0, 630.0].map(|yaw| Wall::before(&gaze(yaw, 40.0), 4, 3));
        let expected = [
            (Facing::North, [11, 66, -18]),
            (Facing::East, [7, 66, -19]),
            (Facing::South, [8, 66, -23]),
            (Facing::West, [12, 66, -22]),
        ];
        assert_eq!(walls.map(|wall| (wall.facing, wall.corner)), expected);
    }

    #[test]
    fn turning_right_and_down_moves_right_and_down() {
        for yaw in [0.0, 90.0, 180.0, 270.0] {
            let wall = Wall::before(&gaze(yaw, 0.0), 4, 3);
            let (x, y) = wall.pixel(&gaze(yaw, 0.0)).unwrap();
            assert!((192..=320).contains(&x) && y == 176, "{x}, {y}");
            let (right, down) = wall.pixel(&gaze(yaw + 10.0, 10.0)).unwrap();
            assert!(right > x + 50 && down > y + 50);
        }
    }

    #[test]
    fn nothing_is_hit_from_behind_or_from_elsewhere() {
        let wall = Wall::before(&gaze(0.0, 0.0), 4, 3);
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
