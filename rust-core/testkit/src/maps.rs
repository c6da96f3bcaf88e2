//! A client's wall of maps, rebuilt from the effects that it was sent, and how a player points and clicks at it.

use madang_engine::{Effect, Event, Facing, Wall};
use madang_render::{Picture, TILE};

use crate::{Scene, id};

/// Enough for a painting to be asked for, done and hung, and on a host with no partial maps to dry.
const SETTLING: u32 = 16;

/// The wall of maps that a client shows.
pub struct Maps {
    /// Where it stands.
    pub wall: Wall,
    /// Its map colours, row by row across the whole wall.
    pub pixels: Vec<u8>,
    /// Where the catcher of clicks is.
    pub catcher: Option<[f64; 3]>,
}

pub(crate) fn apply(maps: &mut Option<Maps>, effect: Effect) {
    const SIDE: usize = TILE as usize;
    match effect {
        Effect::ShowScreen { wall, .. } => {
            let pixels = vec![0; usize::from(wall.columns * wall.rows) * SIDE * SIDE];
            *maps = Some(Maps {
                wall,
                pixels,
                catcher: None,
            });
        }
        Effect::HideScreen { .. } => *maps = None,
        Effect::CatchClicks { around, .. } => {
            maps.as_mut().expect("a catcher needs a screen").catcher = around
        }
        Effect::Pixels {
            tile,
            x,
            y,
            width,
            pixels,
            ..
        } => {
            let maps = maps.as_mut().expect("pixels need a screen");
            let [tile, x, y, width, columns] =
                [tile, x, y, width, maps.wall.columns].map(usize::from);
            for (row, pixels) in pixels.chunks(width).enumerate() {
                let start =
                    (tile / columns * SIDE + y + row) * columns * SIDE + tile % columns * SIDE + x;
                maps.pixels[start..start + width].copy_from_slice(pixels);
            }
        }
        _ => {}
    }
}

impl Scene {
    /// The picture on a player's screen, once it has caught up with the game.
    pub fn picture(&mut self, name: &str) -> Picture {
        self.settle();
        // The game may have moved on by itself just now.
        while self.screen(name).maps.is_some() && self.engine.picture(id(name)).is_none() {
            self.tick();
        }
        self.engine
            .picture(id(name))
            .unwrap_or_else(|| panic!("{name} has no screen"))
            .clone()
    }

    /// The text on a player's screen, its lines joined by spaces.
    pub fn reading(&mut self, name: &str) -> String {
        self.picture(name)
            .lines()
            .map(|(_, line)| line)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// A player turns their head to the middle of a spot.
    pub fn point(&mut self, name: &str, spot: &str) {
        let picture = self.picture(name);
        let found = picture.spots().iter().rfind(|it| it.name == spot);
        self.look_at(
            name,
            found
                .unwrap_or_else(|| panic!("{name}'s screen has no spot {spot}"))
                .rect
                .centre(),
        );
    }

    /// A player turns their head to a spot, and clicks.
    pub fn pick(&mut self, name: &str, spot: &str) {
        self.point(name, spot);
        self.press_button(name);
    }

    /// A player turns their head to a pixel of their screen's plane.
    pub fn look_at(&mut self, name: &str, (x, y): (i32, i32)) {
        self.settle();
        let wall = self
            .screen(name)
            .maps
            .as_ref()
            .unwrap_or_else(|| panic!("{name} has no screen"))
            .wall;
        // From the middle of the top left frame's block: rightward, downward, and to the back of the block.
        let [across, down] = [x, y].map(|pixel| (f64::from(pixel) + 0.5) / f64::from(TILE) - 0.5);
        let back = 7.0 / 16.0;
        let (east, south) = match wall.facing {
            Facing::North => (-across, back),
            Facing::South => (across, -back),
            Facing::East => (-back, -across),
            Facing::West => (back, across),
        };
        let pose = self.pose(name);
        let [x, y, z] = [0, 1, 2].map(|axis| f64::from(wall.corner[axis]) + 0.5 - pose.eyes[axis]);
        let (x, y, z) = (x + east, y - down, z + south);
        (pose.yaw, pose.pitch) = (
            (-x).atan2(z).to_degrees() as f32,
            (-y).atan2(x.hypot(z)).to_degrees() as f32,
        );
        self.settle();
    }

    /// A player clicks where they are looking. As from a real client, it is reported more than once.
    pub fn press_button(&mut self, name: &str) {
        let pose = *self.pose(name);
        let press = Event::Press {
            player: id(name),
            world: pose.world,
            eyes: pose.eyes,
            yaw: pose.yaw,
            pitch: pose.pitch,
        };
        self.queue(press.clone());
        self.send(press.clone());
        self.send(press);
    }

    /// Runs ticks until every screen shows what it should.
    pub fn settle(&mut self) {
        self.ticks(if self.abilities.partial_maps {
            4
        } else {
            SETTLING
        });
    }
}
