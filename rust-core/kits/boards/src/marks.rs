//! The signs that are drawn on a board. Each has its own shape, so that none depends on its colour.

use madang_render::{Art, Canvas, Color, Ink, Rect};

const RED: Color = Color::hex(0xDC0000);
/// The colour of what can be moved, or moved to.
pub const GREEN: Color = Color::hex(0x006A00);

/// A star point.
pub fn star() -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        canvas.circle(Ink::Fill(super::wood::LINE), (2.5, 2.5), 2.7);
    }
    Art {
        name: "board/star",
        variant: 0,
        size: (5, 5),
        paint,
    }
}

/// A triangle, for the stone that was played last.
pub fn last(stone: i32) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let side = canvas.bounds().width as f32;
        let corners = [
            (side / 2.0, 0.5),
            (side - 1.0, side * 0.78),
            (1.0, side * 0.78),
        ];
        canvas.polygon(Ink::Line(Color::WHITE, 1.5), &corners);
        canvas.polygon(Ink::Fill(RED), &corners);
    }
    let side = (stone / 2 + 2).min(15) | 1;
    Art {
        name: "board/last",
        variant: 0,
        size: (side, side),
        paint,
    }
}

/// A cross, for a point that may not be played.
pub fn cross(stone: i32) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let near = 2.5;
        let far = canvas.bounds().width as f32 - 2.5;
        for (color, width) in [(Color::WHITE, 4.5), (RED, 2.5)] {
            canvas.line(color, width, &[(near, near), (far, far)]);
            canvas.line(color, width, &[(near, far), (far, near)]);
        }
    }
    let side = (stone * 2 / 3) | 1;
    Art {
        name: "board/cross",
        variant: 0,
        size: (side, side),
        paint,
    }
}

/// A red ring, for the stones that won or a king in check.
pub fn alarm(diameter: i32) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let middle = canvas.bounds().width as f32 / 2.0;
        canvas.circle(Ink::Line(RED, 3.0), (middle, middle), middle - 1.5);
    }
    Art {
        name: "board/alarm",
        variant: 0,
        size: (diameter, diameter),
        paint,
    }
}

/// A dot, for a vacant point that can be moved to.
pub fn dot() -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        canvas.circle(Ink::Fill(Color::WHITE), (6.5, 6.5), 6.0);
        canvas.circle(Ink::Fill(GREEN), (6.5, 6.5), 4.7);
    }
    Art {
        name: "board/dot",
        variant: 0,
        size: (13, 13),
        paint,
    }
}

/// A green ring, for a piece that can be moved onto.
pub fn target(diameter: i32) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let middle = canvas.bounds().width as f32 / 2.0;
        canvas.circle(Ink::Line(Color::WHITE, 4.5), (middle, middle), middle - 2.5);
        canvas.circle(Ink::Line(GREEN, 2.5), (middle, middle), middle - 2.5);
    }
    Art {
        name: "board/target",
        variant: 0,
        size: (diameter, diameter),
        paint,
    }
}

/// Four corners, for where the last move began and ended.
pub fn corners(cell: Rect) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let bounds = canvas.bounds();
        canvas.shade(|x, y| {
            let across = x.min(bounds.right() - 1 - x);
            let down = y.min(bounds.bottom() - 1 - y);
            Color::hex(0x2C4199).faded(if across.min(down) < 2 && across.max(down) < 8 {
                100
            } else {
                0
            })
        });
    }
    Art {
        name: "board/corners",
        variant: 0,
        size: (cell.width, cell.height),
        paint,
    }
}
