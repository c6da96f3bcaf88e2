//! A client's wall of maps, rebuilt from the effects that it was sent, and how a player points and
//! clicks at it.

use madang_engine::{Effect, Event, Facing, Wall};
use madang_render::{Picture, TILE};

use crate::{Scene, id};

/// Enough for a picture to be painted and sent, after the cooldown of a host with no partial maps.
const SETTLING: u32 = 16;

/// Enough for two presses not to be taken for a held button.
const BETWEEN_CLICKS: u32 = 7;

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
        while self.client(name).maps.is_some() && self.picture_now(name).is_none() {
            self.tick();
        }
        self.engine
            .picture(id(name))
            .unwrap_or_else(|| panic!("{name} has no screen"))
            .clone()
    }

    /// The picture that a player was last sent, if no other is being painted. It runs no tick, and
    /// so catches a screen in mid-motion.
    pub fn picture_now(&self, name: &str) -> Option<&Picture> {
        self.engine.picture(id(name))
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
    pub fn look_at(&mut self, name: &str, pixel: (i32, i32)) {
        self.settle();
        self.aim(name, pixel);
        self.settle();
    }

    /// A player turns their head to a pixel, and clicks.
    pub fn click_pixel(&mut self, name: &str, pixel: (i32, i32)) {
        self.look_at(name, pixel);
        self.press_button(name);
    }

    /// A player clicks on the first of `points`, moves to the next in each tick, and clicks on the
    /// last.
    pub fn draw(&mut self, name: &str, points: &[(i32, i32)]) {
        let (&first, rest) = points.split_first().expect("a stroke has a point");
        self.click_pixel(name, first);
        for &point in rest {
            self.aim(name, point);
            self.tick();
        }
        self.ticks(BETWEEN_CLICKS);
        self.press_button(name);
        self.ticks(BETWEEN_CLICKS);
    }

    /// Turns a player's head to a pixel, and runs no tick.
    pub fn aim(&mut self, name: &str, (x, y): (i32, i32)) {
        let wall = self
            .client(name)
            .maps
            .as_ref()
            .unwrap_or_else(|| panic!("{name} has no screen"))
            .wall;
        // From the middle of the top left frame's block: rightward, downward, and to the back of
        // the block.
        let [across, down] = [x, y].map(|pixel| (f64::from(pixel) + 0.5) / f64::from(TILE) - 0.5);
        let back = 7.0 / 16.0;
        let (east, south) = match wall.facing {
            Facing::North => (-across, back),
            Facing::South => (across, -back),
            Facing::East => (-back, -across),
            Facing::West => (back, across),
        };
        let pose = self.pose(name);
        let offset = [east, -down, south];
        let [x, y, z] = [0, 1, 2]
            .map(|axis| f64::from(wall.corner[axis]) + 0.5 + offset[axis] - pose.eyes[axis]);
        pose.yaw = (-x).atan2(z).to_degrees() as f32;
        pose.pitch = (-y).atan2(x.hypot(z)).to_degrees() as f32;
    }

    /// A player clicks where they are looking. As from a real client, it is reported more than
    /// once.
    pub fn press_button(&mut self, name: &str) {
        self.queue_press(name);
        self.queue_press(name);
        self.tick();
        self.queue_press(name);
        self.tick();
    }

    /// Queues one report of a press where a player is looking, and runs no tick.
    pub fn queue_press(&mut self, name: &str) {
        let pose = *self.pose(name);
        self.queue(Event::Press {
            player: id(name),
            world: pose.world,
            eyes: pose.eyes,
            yaw: pose.yaw,
            pitch: pose.pitch,
        });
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
