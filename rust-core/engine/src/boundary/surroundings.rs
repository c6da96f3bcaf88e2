//! What a host says of the world around a player.

use serde::{Deserialize, Deserializer, Serialize, de};

/// The blocks from `min` to `max`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    /// The least x, y and z.
    pub min: [i32; 3],
    /// The greatest.
    pub max: [i32; 3],
}

impl Area {
    /// Its blocks, in the order of [`Surroundings::blocks`]: x changes fastest, then z, then y.
    pub fn blocks(self) -> impl Iterator<Item = [i32; 3]> {
        let along = move |axis: usize| self.min[axis]..=self.max[axis];
        along(1).flat_map(move |y| along(2).flat_map(move |z| along(0).map(move |x| [x, y, z])))
    }
}

/// The space that something takes up.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Cuboid {
    /// The least x, y and z.
    pub min: [f64; 3],
    /// The greatest.
    pub max: [f64; 3],
}

/// What a block is to a screen. On the wire it is one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// `.`
    Air,
    /// `~`: a plant, a torch, water. It may hide a screen, but stops no click.
    Passable,
    /// `#`
    Solid,
    /// `?`: its chunk is not loaded.
    Unknown,
}

/// All that is in an area.
#[derive(Clone, Debug, Deserialize)]
pub struct Surroundings {
    /// The world, as [`Pose`](super::Pose) numbers it.
    pub world: u32,
    /// The area that was read.
    pub area: Area,
    /// In the order of [`Area::blocks`].
    #[serde(deserialize_with = "from_characters")]
    pub blocks: Vec<Block>,
    /// The other players there, and the item frames and paintings that are not a screen's.
    pub entities: Vec<Cuboid>,
}

fn from_characters<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Block>, D::Error> {
    String::deserialize(deserializer)?
        .chars()
        .map(|character| match character {
            '.' => Ok(Block::Air),
            '~' => Ok(Block::Passable),
            '#' => Ok(Block::Solid),
            '?' => Ok(Block::Unknown),
            _ => Err(de::Error::custom("a block is one of . ~ # ?")),
        })
        .collect()
}
