//! The chessmen.

use cozy_chess::{Color as Side, Piece};
use madang_render::{Art, Canvas, Color, Ink, Transform};

/// The side of the square that the outlines are drawn in.
pub(super) const SIZE: i32 = 44;

const FOOT: &str = "M10 39 10 37 Q10 34 14 34 L30 34 Q34 34 34 37 L34 39 Z";
const STEM: &str = "M18 26 Q18 31 14 34 L30 34 Q26 31 26 26 Z";
const COLLAR: &str = "M16 24 28 24 Q31 25.5 28 27 L16 27 Q13 25.5 16 24 Z";

/// A man's parts from back to front, and the lines that are cut into it.
fn design(piece: Piece) -> (&'static [&'static str], &'static str) {
    match piece {
        Piece::Pawn => (
            &[
                "M19 22 Q19 30 15 35 L29 35 Q25 30 25 22 Z",
                "M12 39 12 38 Q12 35 15 35 L29 35 Q32 35 32 38 L32 39 Z",
                "O22 15.5 5",
                "M17 20 27 20 Q30 21.5 27 23 L17 23 Q14 21.5 17 20 Z",
            ],
            "",
        ),
        Piece::Knight => (
            &[
                "M14 34 C14 28 20 26 21 20 C19 22 16 22 14 24 C12 26 10 26.5 9 25.5 C7 24.5 6.5 22 7.5 20.5 \
                 C10 17 11 13 15 10.5 L15 5 19 8.5 21.5 5 23.5 9 C32 11 34 22 31 34 Z",
                FOOT,
            ],
            "O15.5 15 0.7 M9.8 21.7 10.2 21.2 M24 13 Q29.5 18 28 30",
        ),
        Piece::Bishop => (
            &[
                STEM,
                FOOT,
                "M22 8 C14 14 12 20 17 24 L27 24 C32 20 30 14 22 8 Z",
                "O22 6.5 2",
                COLLAR,
            ],
            "M25 13 21 19",
        ),
        Piece::Rook => (
            &[
                "M16 17 14 34 30 34 28 17 Z",
                FOOT,
                "M12 8 16 8 16 12 20 12 20 8 24 8 24 12 28 12 28 8 32 8 32 15 29 18 15 18 12 15 Z",
            ],
            "",
        ),
        Piece::Queen => (
            &[
                "M14 34 14 29 7 13 15 21 14 9 19.5 20 22 7 24.5 20 30 9 29 21 37 13 30 29 30 34 Z",
                FOOT,
                "O7 12.5 1.8 O14 8.5 1.8 O22 6 1.8 O30 8.5 1.8 O37 12.5 1.8",
            ],
            "M15.5 29.5 28.5 29.5",
        ),
        Piece::King => (
            &[
                STEM,
                FOOT,
                "M21 2 23 2 23 5 27 5 27 8 23 8 23 13 21 13 21 8 17 8 17 5 21 5 Z",
                "M16 24 11 16 Q22 9 33 16 L28 24 Z",
                COLLAR,
            ],
            "M16 18.5 Q22 15.5 28 18.5",
        ),
    }
}

/// A man on a square of `size` pixels.
pub(super) fn art(piece: Piece, side: Side, size: i32) -> Art {
    Art {
        name: "chess/piece",
        variant: 2 * piece as u32 + side as u32,
        size: (size, size),
        paint,
    }
}

fn paint(canvas: &mut Canvas, variant: u32) {
    let (parts, cuts) = design(Piece::index(variant as usize / 2));
    let [body, cut] = match Side::index(variant as usize % 2) {
        Side::White => [0xFFFFFF, 0x0D0D0D],
        Side::Black => [0x353535, 0xDCDCDC],
    };
    let scale = canvas.bounds().width as f32 / SIZE as f32;
    let outline = |canvas: &mut Canvas, color, part| {
        canvas.trace(Ink::Line(color, 2.4 / scale.sqrt()), part);
    };
    canvas.transform = Transform::from_scale(scale, scale).pre_translate(1.5, 1.0);
    for part in parts.iter() {
        outline(canvas, Color::BLACK.faded(20), part);
    }
    canvas.transform = Transform::from_scale(scale, scale);
    for part in parts {
        // The outline goes under the fill, so that it is one whole pixel wide.
        outline(canvas, Color::BLACK, part);
        canvas.trace(Ink::Fill(Color::hex(body)), part);
    }
    canvas.trace(Ink::Line(Color::hex(cut), 1.3), cuts);
}
