//! Turns part of a picture into colours.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tiny_skia::Pixmap;

use crate::color::cover;
use crate::picture::{Item, Look};
use crate::{Art, Color, Picture, Rect};

/// Remembers the art that it has painted. One serves every frame, on any thread.
#[derive(Default)]
pub struct Painter {
    sprites: Mutex<HashMap<Art, Arc<Pixmap>>>,
}

impl Painter {
    /// The colours of `area`, row by row. A pixel comes out the same whatever area it is painted as part of, since art
    /// is always painted whole and only then cut.
    pub(crate) fn paint(&self, picture: &Picture, area: Rect) -> Vec<[u8; 3]> {
        let mut pixels = vec![Color::BLACK.rgb; area.area()];
        for Item { rect, look } in &picture.items {
            let Some(part) = rect.overlap(area) else {
                continue;
            };
            match look {
                Look::Fill(color) => {
                    let color = color.premultiplied();
                    for y in part.rows() {
                        pixels[area.span(part, y)]
                            .iter_mut()
                            .for_each(|pixel| cover(pixel, color));
                    }
                }
                Look::Text(font, color, text) => font.trace(text, |x, y| {
                    let dot = Rect::new(rect.x + x, rect.y + y, 1, 1);
                    if part.contains((dot.x, dot.y)) {
                        cover(
                            &mut pixels[area.span(dot, dot.y).start],
                            color.premultiplied(),
                        );
                    }
                }),
                Look::Art(art) => {
                    let sprite = self.sprite(art);
                    let source = sprite.data().as_chunks().0;
                    for y in part.rows() {
                        let row = pixels[area.span(part, y)]
                            .iter_mut()
                            .zip(&source[rect.span(part, y)]);
                        row.for_each(|(pixel, &color)| cover(pixel, color));
                    }
                }
            }
        }
        pixels
    }

    fn sprite(&self, art: &Art) -> Arc<Pixmap> {
        if let Some(sprite) = self.sprites.lock().get(art) {
            return sprite.clone();
        }
        let sprite = Arc::new(art.render());
        self.sprites.lock().insert(*art, sprite.clone());
        sprite
    }
}
