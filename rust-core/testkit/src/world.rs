//! The blocks and hanging things of a scene, for a host that reads blocks.

use std::collections::HashMap;

use madang_engine::{Area, Block, Cuboid, Event, Pose, Surroundings};

use crate::Scene;

/// What stands in every world of a scene. It starts empty, with not even a floor.
#[derive(Default)]
pub struct World {
    blocks: HashMap<[i32; 3], Block>,
    /// The item frames and paintings.
    pub hanging: Vec<Cuboid>,
}

impl World {
    /// Sets every block from `min` to `max`.
    pub fn fill(&mut self, min: [i32; 3], max: [i32; 3], block: Block) {
        for at in (Area { min, max }).blocks() {
            self.blocks.insert(at, block);
        }
    }

    /// What is at a place.
    pub fn block(&self, at: [i32; 3]) -> Block {
        self.blocks.get(&at).copied().unwrap_or(Block::Air)
    }
}

/// An area that the engine has asked about.
pub(crate) struct Watch {
    pub(crate) area: Area,
    pub(crate) reported: Vec<Block>,
}

impl Scene {
    /// Queues the blocks of each watched area, unless the engine has them already.
    pub(crate) fn report_blocks(&mut self) {
        let mut events = Vec::new();
        for (&player, watch) in &mut self.watched_areas {
            let blocks: Vec<_> = watch.area.blocks().map(|at| self.world.block(at)).collect();
            if blocks == watch.reported {
                continue;
            }
            watch.reported.clone_from(&blocks);
            let mut entities = self.world.hanging.clone();
            for (&other, actor) in &self.actors {
                if other != player && actor.online {
                    entities.push(body(&actor.pose));
                }
            }
            let surroundings = Surroundings {
                world: self.actors[&player].pose.world,
                area: watch.area,
                blocks,
                entities,
            };
            events.push(Event::Blocks {
                player,
                surroundings,
            });
        }
        for event in events {
            self.queue(event);
        }
    }
}

fn body(pose: &Pose) -> Cuboid {
    let [x, y, z] = pose.eyes;
    Cuboid {
        min: [x - 0.3, y - 1.62, z - 0.3],
        max: [x + 0.3, y + 0.18, z + 0.3],
    }
}
