//! Short ways to paint the outlines of [`Canvas::trace`].

use madang_render::{Canvas, Color, Ink};

pub(super) fn fill(canvas: &mut Canvas, color: Color, outline: &str) {
    canvas.trace(Ink::Fill(color), outline);
}

pub(super) fn stroke(canvas: &mut Canvas, color: Color, width: f32, outline: &str) {
    canvas.trace(Ink::Line(color, width), outline);
}
