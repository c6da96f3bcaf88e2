//! The signs that are drawn on a board. Each has its own shape, so that none depends on its colour.

use madang_screen::{Art, Canvas, Color, Ink};

pub(crate) const RED: Color = Color::hex(0xDC0000);

/// A star point.
pub(crate) fn star() -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        canvas.circle(Ink::Fill(super::wood::LINE), (2.5, 2.5), 2.7);
    }
    Art { name: "board/star", variant: 0, size: (5, 5), paint }
}

/// A triangle, for the stone that was played last.
pub(crate) fn last(stone: i32) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let side = canvas.bounds().width as f32;
        let corners = [(side / 2.0, 0.5), (side - 1.0, side * 0.78), (1.0, side * 0.78)];
        canvas.polygon(Ink::Line(Color::WHITE, 1.5), &corners);
        canvas.polygon(Ink::Fill(RED), &corners);
    }
    let side = (stone / 2 + 2).min(15) | 1;
    Art { name: "board/last", variant: 0, size: (side, side), paint }
}

/// A cross, for a point that may not be played.
pub(crate) fn cross(stone: i32) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let (near, far) = (2.5, canvas.bounds().width as f32 - 2.5);
        for (color, width) in [(Color::WHITE, 4.5), (RED, 2.5)] {
            canvas.line(color, width, &[(near, near), (far, far)]);
            canvas.line(color, width, &[(near, far), (far, near)]);
        }
    }
    let side = (stone * 2 / 3) | 1;
    Art { name: "board/cross", variant: 0, size: (side, side), paint }
}

/// A red ring, for the stones that won or a king in check.
pub(crate) fn alarm(diameter: i32) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let middle = canvas.bounds().width as f32 / 2.0;
        canvas.circle(Ink::Line(RED, 3.0), (middle, middle), middle - 1.5);
    }
    Art { name: "board/alarm", variant: 0, size: (diameter, diameter), paint }
}
