//! The pieces: eight-sided tiles in three sizes. Cho's are pale with dark writing and Han's dark
//! with pale.

use madang_render::{Art, Canvas, Color, Font, Ink, Transform};

use super::piece::{Piece, Role, Side};
use super::script::{SQUARE, Script};

const SMALL_WIDTH: i32 = 19;
/// Around a tile, for its shadow.
const MARGIN: i32 = 2;

/// The width of a piece.
pub(super) fn width(role: Role) -> i32 {
    match role {
        Role::General => 39,
        Role::Guard | Role::Soldier => 27,
        _ => 33,
    }
}

pub(super) fn art(piece: Piece, script: Script) -> Art {
    let side = width(piece.role) + 2 * MARGIN;
    Art {
        name: "janggi/piece",
        variant: variant(piece, script),
        size: (side, side),
        paint,
    }
}

/// A piece off the board, or on a small one.
pub(super) fn small(piece: Piece, script: Script) -> Art {
    let side = SMALL_WIDTH + 2 * MARGIN;
    Art {
        name: "janggi/small-piece",
        variant: variant(piece, script),
        size: (side, side),
        paint: paint_small,
    }
}

fn variant(piece: Piece, script: Script) -> u32 {
    4 * piece.role as u32 + 2 * piece.side as u32 + script as u32
}

fn from_variant(variant: u32) -> (Piece, Script) {
    let variant = variant as usize;
    let piece = Piece {
        role: Role::ALL[variant / 4],
        side: Side::BOTH[variant / 2 % 2],
    };
    (piece, Script::BOTH[variant % 2])
}

fn paint(canvas: &mut Canvas, variant: u32) {
    let (piece, script) = from_variant(variant);
    paint_blank(canvas, piece.side);
    let (scale, weight) = match (piece.role, script) {
        (Role::General, _) => (1.2, 1.8),
        (Role::Guard | Role::Soldier, Script::Hanja) => (0.75, 1.7),
        (Role::Guard | Role::Soldier, Script::Hangul) => (0.85, 1.7),
        _ => (1.0, 1.8),
    };
    let corner = (canvas.bounds().width as f32 - 1.0 - scale * SQUARE) / 2.0;
    canvas.transform = Transform::from_translate(corner, corner).pre_scale(scale, scale);
    let ink = Ink::Line(writing(piece.side), weight / scale);
    canvas.trace(ink, script.strokes(piece));
}

fn paint_small(canvas: &mut Canvas, variant: u32) {
    let (piece, script) = from_variant(variant);
    paint_blank(canvas, piece.side);
    let (x, y) = canvas.bounds().centre();
    let character = script.character(piece);
    canvas.text((x + 1, y), Font::Normal, writing(piece.side), character);
}

fn writing(side: Side) -> Color {
    Color::hex(side.pick(0x0F585E, 0xFFFCF5))
}

fn paint_blank(canvas: &mut Canvas, side: Side) {
    let colors = side.pick(
        [0x4C3223, 0xB4B1AC, 0xFFFCF5],
        [0x3B0100, 0x700200, 0xBD3031],
    );
    let [outline, edge, face] = colors.map(Color::hex);
    let middle = canvas.bounds().width as f32 / 2.0;
    let half = middle - MARGIN as f32;
    let mut octagon = |color, (right, down): (f32, f32), half: f32| {
        let cut = (half * 0.44).round();
        let corners = [(cut, half), (half, cut), (half, -cut), (cut, -half)];
        let corners = [corners, corners.map(|(x, y)| (-x, -y))].concat();
        let corners: Vec<_> = corners
            .into_iter()
            .map(|(x, y)| (middle + right + x, middle + down + y))
            .collect();
        canvas.polygon(Ink::Fill(color), &corners);
    };
    octagon(Color::hex(0x251610).faded(45), (1.0, 2.0), half);
    octagon(outline, (0.0, 0.0), half);
    octagon(edge, (0.0, 0.0), half - 1.0);
    octagon(face, (-0.5, -0.5), half - 1.5);
}
