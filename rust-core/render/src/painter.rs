//! Turns part of a picture into colours.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tiny_skia::Pixmap;

use crate::color::cover;
use crate::picture::{Appearance, Item};
use crate::{Art, Color, Picture, Rect};

/// Remembers the art that it has painted. One serves every frame, on any thread.
#[derive(Default)]
pub struct Painter {
    sprites: Mutex<HashMap<Art, Arc<Pixmap>>>,
}

impl Painter {
    /// The colours of `area`, row by row. A pixel comes out the same whatever area it is painted as
    /// part of, since art is always painted whole and only then cut.
    pub(crate) fn paint(&self, picture: &Picture, area: Rect) -> Vec<[u8; 3]> {
        let mut pixels = vec![Color::BLACK.rgb; area.area()];
        for Item { rect, appearance } in &picture.items {
            let Some(part) = rect.overlap(area) else {
                continue;
            };
            match appearance {
                Appearance::Fill(color) => {
                    let color = color.premultiplied();
                    for y in part.rows() {
                        for pixel in &mut pixels[area.span(part, y)] {
                            cover(pixel, color);
                        }
                    }
                }
                Appearance::Text(font, color, text) => font.trace(text, |x, y| {
                    let dot = Rect::new(rect.x + x, rect.y + y, 1, 1);
                    if part.contains((dot.x, dot.y)) {
                        cover(
                            &mut pixels[area.span(dot, dot.y).start],
                            color.premultiplied(),
                        );
                    }
                }),
                Appearance::Art(art) => {
                    let sprite = self.sprite(art);
                    let source = sprite.data().as_chunks().0;
                    for y in part.rows() {
                        let row = pixels[area.span(part, y)]
                            .iter_mut()
                            .zip(&source[rect.span(part, y)]);
                        for (pixel, &color) in row {
                            cover(pixel, color);
                        }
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
