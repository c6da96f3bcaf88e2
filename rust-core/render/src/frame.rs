//! What one viewer sees, and the least that must be sent to change it.

use std::collections::HashSet;

use tiny_skia::{IntSize, Pixmap};

use crate::picture::Item;
use crate::{Painter, Picture, Rect, palette};

/// The side of one map, in pixels.
pub const TILE: i32 = 128;

/// How many unchanged pixels are worth sending to save a packet, and the work of the tick that
/// sends it.
const PACKET_COST: usize = 2048;

/// New pixels for part of one map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Which map, counted row by row from the top left.
    pub tile: usize,
    /// Where in that map.
    pub rect: Rect,
    /// Map colours, row by row.
    pub pixels: Vec<u8>,
}

/// The pixels of a wall of maps.
#[derive(Clone)]
pub struct Frame {
    bounds: Rect,
    pixels: Vec<u8>,
    shown: Option<Picture>,
}

impl Frame {
    /// A wall of so many maps across and down, on which nothing has been shown.
    pub fn new(columns: u8, rows: u8) -> Self {
        let bounds = Rect::new(0, 0, i32::from(columns) * TILE, i32::from(rows) * TILE);
        Self {
            bounds,
            pixels: vec![0; bounds.area()],
            shown: None,
        }
    }

    /// Shows `picture`, and gives the patches of the maps that it changes, map by map.
    pub fn show(&mut self, painter: &Painter, picture: Picture) -> Vec<Patch> {
        let stale = self
            .shown
            .as_ref()
            .and_then(|shown| differences(shown, &picture))
            .unwrap_or(vec![self.bounds]);
        let mut patches = Vec::new();
        for tile in 0..self.pixels.len() / (TILE * TILE) as usize {
            let within = self.tile(tile);
            let areas = stale.iter().filter_map(|area| area.overlap(within));
            let changed = merged(
                areas.filter_map(|area| self.repaint(painter, &picture, area)),
                is_worth_joining,
            );
            patches.extend(changed.into_iter().map(|area| Patch {
                tile,
                rect: Rect {
                    x: area.x - within.x,
                    y: area.y - within.y,
                    ..area
                },
                pixels: self.copy(area),
            }));
        }
        self.shown = Some(picture);
        patches
    }

    /// Paints `area` again, and says what part of it came out different.
    fn repaint(&mut self, painter: &Painter, picture: &Picture, area: Rect) -> Option<Rect> {
        let colors = painter.paint(picture, area);
        let mut changed: Option<Rect> = None;
        for y in area.rows() {
            let row = self.pixels[self.bounds.span(area, y)]
                .iter_mut()
                .zip(&colors[area.span(area, y)]);
            for (x, (pixel, &color)) in area.columns().zip(row) {
                let new = palette::nearest(color);
                if std::mem::replace(pixel, new) != new {
                    let dot = Rect::new(x, y, 1, 1);
                    changed = Some(changed.map_or(dot, |changed| changed.union(dot)));
                }
            }
        }
        changed
    }

    /// All of one map.
    pub fn whole(&self, tile: usize) -> Patch {
        Patch {
            tile,
            rect: Rect::new(0, 0, TILE, TILE),
            pixels: self.copy(self.tile(tile)),
        }
    }

    fn tile(&self, index: usize) -> Rect {
        let index = index as i32;
        let columns = self.bounds.width / TILE;
        Rect::new(index % columns * TILE, index / columns * TILE, TILE, TILE)
    }

    fn copy(&self, area: Rect) -> Vec<u8> {
        area.rows()
            .flat_map(|y| &self.pixels[self.bounds.span(area, y)])
            .copied()
            .collect()
    }

    /// The picture that it shows.
    pub fn picture(&self) -> Option<&Picture> {
        self.shown.as_ref()
    }

    /// Its map colours, row by row across the whole wall.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// As a PNG file, in exactly the colours that a player sees.
    pub fn png(&self) -> Vec<u8> {
        let data = self
            .pixels
            .iter()
            .flat_map(|&pixel| palette::rgb(pixel).into_iter().chain([u8::MAX]))
            .collect();
        let size = IntSize::from_wh(self.bounds.width as u32, self.bounds.height as u32);
        let pixmap = size
            .and_then(|size| Pixmap::from_vec(data, size))
            .expect("a frame has at least one map");
        pixmap.encode_png().expect("encoding to memory cannot fail")
    }
}

/// The places of the items that only one of the pictures has; or none if those that they share are
/// not in one order.
fn differences(old: &Picture, new: &Picture) -> Option<Vec<Rect>> {
    let same_start = old
        .items
        .iter()
        .zip(&new.items)
        .take_while(|(old, new)| old == new)
        .count();
    let old = &old.items[same_start..];
    let new = &new.items[same_start..];
    let same_end = old
        .iter()
        .rev()
        .zip(new.iter().rev())
        .take_while(|(old, new)| old == new)
        .count();
    let old = &old[..old.len() - same_end];
    let new = &new[..new.len() - same_end];

    let in_old: HashSet<&Item> = old.iter().collect();
    let in_new: HashSet<&Item> = new.iter().collect();
    let (kept, gone): (Vec<_>, Vec<_>) = old.iter().partition(|item| in_new.contains(item));
    let (still, added): (Vec<_>, Vec<_>) = new.iter().partition(|item| in_old.contains(item));
    // No pixel is painted many times.
    let overlaps = |one: Rect, other| one.overlap(other).is_some();
    (kept == still).then(|| {
        merged(
            gone.into_iter().chain(added).map(|item| item.rect),
            overlaps,
        )
    })
}

/// A map's changes go as one rectangle, unless they lie so far apart that another packet is the
/// cheaper way.
fn is_worth_joining(one: Rect, other: Rect) -> bool {
    one.union(other).area() <= one.area() + other.area() + PACKET_COST
}

fn merged(rects: impl Iterator<Item = Rect>, joins: impl Fn(Rect, Rect) -> bool) -> Vec<Rect> {
    let mut merged: Vec<Rect> = Vec::new();
    for mut rect in rects {
        while let Some(index) = merged.iter().position(|&other| joins(other, rect)) {
            rect = rect.union(merged.swap_remove(index));
        }
        merged.push(rect);
    }
    merged
}
