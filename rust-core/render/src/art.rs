//! Art drawn by code: a stone, a piece, a card, a board.

use std::hash::{Hash, Hasher};

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::{Color, Font, Rect};

/// A small image. It is painted once and remembered, so `paint` may take its time, but must depend
/// on nothing except its canvas's size and `variant`.
#[derive(Clone, Copy, Debug)]
pub struct Art {
    /// Tells it from all other art, such as `chess/piece`.
    pub name: &'static str,
    /// Which one of its kind it is. `paint` is given this.
    pub variant: u32,
    /// Its width and height in pixels.
    pub size: (i32, i32),
    /// Paints it on a transparent canvas.
    pub paint: fn(&mut Canvas, u32),
}

impl Art {
    fn key(&self) -> (&'static str, u32, (i32, i32)) {
        (self.name, self.variant, self.size)
    }

    pub(crate) fn render(&self) -> Pixmap {
        let pixmap = Pixmap::new(self.size.0.max(1) as u32, self.size.1.max(1) as u32)
            .expect("art has a sane size");
        let mut canvas = Canvas {
            pixmap,
            transform: Transform::identity(),
        };
        (self.paint)(&mut canvas, self.variant);
        canvas.pixmap
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Art {}

impl Hash for Art {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

/// How a shape is painted.
#[derive(Clone, Copy, Debug)]
pub enum Ink {
    /// Its inside.
    Fill(Color),
    /// Its outline, this wide.
    Line(Color, f32),
}

/// What [`Art`] is painted on. Shapes have smooth edges.
pub struct Canvas {
    pixmap: Pixmap,
    /// Applies to shapes, and not to text or single pixels.
    pub transform: Transform,
}

impl Canvas {
    /// All of it.
    pub fn bounds(&self) -> Rect {
        Rect::new(
            0,
            0,
            self.pixmap.width() as i32,
            self.pixmap.height() as i32,
        )
    }

    /// Paints the path that `build` draws.
    pub fn path(&mut self, ink: Ink, build: impl FnOnce(&mut PathBuilder)) {
        let mut builder = PathBuilder::new();
        build(&mut builder);
        if let Some(path) = builder.finish() {
            self.paint(ink, &path);
        }
    }

    /// Paints a finished path.
    pub fn paint(&mut self, ink: Ink, path: &Path) {
        let (Ink::Fill(color) | Ink::Line(color, _)) = ink;
        let mut paint = Paint::default();
        paint.set_color_rgba8(color.rgb[0], color.rgb[1], color.rgb[2], color.alpha);
        if let Ink::Line(_, width) = ink {
            let stroke = Stroke {
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            self.pixmap
                .stroke_path(path, &paint, &stroke, self.transform, None);
        } else {
            self.pixmap
                .fill_path(path, &paint, FillRule::Winding, self.transform, None);
        }
    }

    /// A circle.
    pub fn circle(&mut self, ink: Ink, (x, y): (f32, f32), radius: f32) {
        self.path(ink, |path| path.push_circle(x, y, radius));
    }

    /// An ellipse.
    pub fn oval(&mut self, ink: Ink, (x, y): (f32, f32), (across, down): (f32, f32)) {
        if let Some(bounds) = tiny_skia::Rect::from_ltrb(x - across, y - down, x + across, y + down)
        {
            self.path(ink, |path| path.push_oval(bounds));
        }
    }

    /// A closed shape with straight sides.
    pub fn polygon(&mut self, ink: Ink, corners: &[(f32, f32)]) {
        self.path(ink, |path| {
            join(path, corners);
            path.close();
        });
    }

    /// An open line through these points.
    pub fn line(&mut self, color: Color, width: f32, points: &[(f32, f32)]) {
        self.path(Ink::Line(color, width), |path| join(path, points));
    }

    /// A rectangle, with its corners rounded by `radius`.
    pub fn rect(&mut self, ink: Ink, rect: Rect, radius: f32) {
        let [left, top, right, bottom] =
            [rect.x, rect.y, rect.right(), rect.bottom()].map(|edge| edge as f32);
        self.path(ink, |path| {
            path.move_to(left + radius, top);
            path.line_to(right - radius, top);
            path.quad_to(right, top, right, top + radius);
            path.line_to(right, bottom - radius);
            path.quad_to(right, bottom, right - radius, bottom);
            path.line_to(left + radius, bottom);
            path.quad_to(left, bottom, left, bottom - radius);
            path.line_to(left, top + radius);
            path.quad_to(left, top, left + radius, top);
            path.close();
        });
    }

    /// Text, centred on a point.
    pub fn text(&mut self, centre: (i32, i32), font: Font, color: Color, text: &str) {
        let place = Rect::around(centre, font.width(text), font.height());
        font.trace(text, |x, y| self.set((place.x + x, place.y + y), color));
    }

    /// Replaces one pixel.
    pub fn set(&mut self, (x, y): (i32, i32), color: Color) {
        let bounds = self.bounds();
        if bounds.contains((x, y)) {
            self.pixmap.data_mut().as_chunks_mut().0[(y * bounds.width + x) as usize] =
                color.premultiplied();
        }
    }

    /// Replaces every pixel, as for a texture.
    pub fn shade(&mut self, color_at: impl Fn(i32, i32) -> Color) {
        let bounds = self.bounds();
        for y in bounds.rows() {
            for x in bounds.columns() {
                self.set((x, y), color_at(x, y));
            }
        }
    }
}

fn join(path: &mut PathBuilder, points: &[(f32, f32)]) {
    for (index, &(x, y)) in points.iter().enumerate() {
        if index == 0 {
            path.move_to(x, y)
        } else {
            path.line_to(x, y)
        }
    }
}
