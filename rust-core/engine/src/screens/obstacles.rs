//! What stands between a player and a wall of maps.

use madang_render::TILE;

use super::Gaze;
use crate::{Area, Block, Cuboid, Facing, Surroundings, Wall};

/// Things that overlap by less than this many blocks only touch, as a wall touches its floor.
const TOUCH: f64 = 1e-6;

impl Surroundings {
    /// Whether a wall would overlap nothing, and nothing would hide any part of it.
    pub(super) fn has_room_for(&self, wall: &Wall, gaze: &Gaze) -> bool {
        let far_corner = wall.point(f64::from(wall.columns), f64::from(wall.rows));
        let view = Pyramid::new(wall.facing, gaze.eyes, wall.point(0.0, 0.0), far_corner);
        let frames = wall.area();
        let is_in_the_way = |space: Cuboid| space.overlaps(frames.into()) || view.meets(space);
        self.world == wall.world
            && !self.entities.iter().copied().any(is_in_the_way)
            && frames.with(gaze.eyes).blocks().all(|block| {
                self.block(block) == Block::Air || !is_in_the_way(Cuboid::of_block(block))
            })
    }

    /// Whether no solid block lies between the eyes and a pixel. One beyond the wall's edge counts
    /// as the nearest on it.
    pub(super) fn shows_pixel(&self, wall: &Wall, gaze: &Gaze, (x, y): (i32, i32)) -> bool {
        let bounds = wall.bounds();
        let in_blocks =
            |pixel: i32, end: i32| (f64::from(pixel.clamp(0, end - 1)) + 0.5) / f64::from(TILE);
        let target = wall.point(in_blocks(x, bounds.width), in_blocks(y, bounds.height));
        let ray = Pyramid::new(wall.facing, gaze.eyes, target, target);
        let is_open = |block| matches!(self.block(block), Block::Air | Block::Passable);
        self.world == wall.world
            && wall.is_in_reach(gaze)
            && Area::spanning(gaze.eyes, target)
                .blocks()
                .all(|block| is_open(block) || !ray.meets(Cuboid::of_block(block)))
    }

    fn block(&self, at: [i32; 3]) -> Block {
        let Area { min, max } = self.area;
        if (0..3).any(|axis| at[axis] < min[axis] || at[axis] > max[axis]) {
            return Block::Unknown;
        }
        let [x, y, z] = [0, 1, 2].map(|axis| u128::from(at[axis].abs_diff(min[axis])));
        let [width, depth] = [0, 2].map(|axis| u128::from(max[axis].abs_diff(min[axis])) + 1);
        usize::try_from((y * depth + z) * width + x)
            .ok()
            .and_then(|index| self.blocks.get(index).copied())
            .unwrap_or(Block::Unknown)
    }
}

impl Area {
    /// The least that holds both points.
    pub(super) fn spanning(one: [f64; 3], other: [f64; 3]) -> Self {
        let block = one.map(|axis| axis.floor() as i32);
        Self {
            min: block,
            max: block,
        }
        .with(other)
    }

    /// Grown to hold a point.
    pub(super) fn with(self, point: [f64; 3]) -> Self {
        let block = point.map(|axis| axis.floor() as i32);
        Self {
            min: [0, 1, 2].map(|axis| self.min[axis].min(block[axis])),
            max: [0, 1, 2].map(|axis| self.max[axis].max(block[axis])),
        }
    }

    /// Grown by a block on every side.
    pub(super) fn with_margin(self) -> Self {
        Self {
            min: self.min.map(|axis| axis - 1),
            max: self.max.map(|axis| axis + 1),
        }
    }
}

impl From<Area> for Cuboid {
    fn from(area: Area) -> Self {
        Self {
            min: area.min.map(f64::from),
            max: area.max.map(|axis| f64::from(axis) + 1.0),
        }
    }
}

impl Cuboid {
    fn of_block(at: [i32; 3]) -> Self {
        Area { min: at, max: at }.into()
    }

    fn overlaps(self, other: Self) -> bool {
        (0..3).all(|axis| {
            self.min[axis] + TOUCH < other.max[axis] && other.min[axis] + TOUCH < self.max[axis]
        })
    }

    /// The space between two corners, as a viewer has it whose eyes are at the origin.
    fn as_viewed(facing: Facing, eyes: [f64; 3], corners: [[f64; 3]; 2]) -> Self {
        let [one, other] =
            corners.map(|corner| facing.as_viewed([0, 1, 2].map(|axis| corner[axis] - eyes[axis])));
        Self {
            min: [0, 1, 2].map(|axis| one[axis].min(other[axis])),
            max: [0, 1, 2].map(|axis| one[axis].max(other[axis])),
        }
    }
}

/// All the lines of sight from the eyes to a rectangle on a wall, which may be a single point.
struct Pyramid {
    facing: Facing,
    eyes: [f64; 3],
    base: Cuboid,
}

impl Pyramid {
    fn new(facing: Facing, eyes: [f64; 3], corner: [f64; 3], opposite: [f64; 3]) -> Self {
        let base = Cuboid::as_viewed(facing, eyes, [corner, opposite]);
        Self { facing, eyes, base }
    }

    /// What is around the eyes themselves hides nothing: a friend on the same spot, or an open
    /// door.
    fn meets(&self, space: Cuboid) -> bool {
        let Cuboid { min, max } = Cuboid::as_viewed(self.facing, self.eyes, [space.min, space.max]);
        if (0..3).all(|axis| min[axis] <= 0.0 && 0.0 < max[axis]) {
            return false;
        }
        // At a share `t` of the way, the cross section is the base scaled by `t`. Each side of the
        // cuboid allows only those `t` with `slope * t <= limit`.
        let mut first: f64 = 0.0;
        let mut last: f64 = 1.0;
        for axis in 0..3 {
            let sides = [
                (self.base.min[axis], max[axis]),
                (-self.base.max[axis], -min[axis]),
            ];
            for (slope, limit) in sides {
                if slope > 0.0 {
                    last = last.min(limit / slope);
                } else if slope < 0.0 {
                    first = first.max(limit / slope);
                } else if limit < 0.0 {
                    return false;
                }
            }
        }
        first + TOUCH < last
    }
}
