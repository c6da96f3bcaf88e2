//! The pieces: eight-sided tiles in three sizes. Cho's are pale with dark writing and Han's dark
//! with pale.

use madang_render::{Art, Canvas, Color, Ink, Transform};

use super::piece::{Piece, Role, Side};

/// The side of the square that the characters are drawn in.
const SQUARE: f32 = 20.0;

fn strokes(Piece { side, role }: Piece) -> &'static str {
    match (role, side) {
        // 楚
        (Role::General, Side::Cho) => {
            "M1.5 3 9 3 M5.3 0 5.3 8.5 M5.3 3.5 1 7.5 M5.3 4 8.5 6.5 M11 3 19 3 M14.7 0 14.7 8.5 M14.7 3.5 10.8 7.3 \
             M14.7 3.5 19 7.5 M2 11 18 11 16.8 13 M10 11 10 18.3 M10 15 15 15 M5.5 13.4 Q4.5 17.5 1.5 19.7 \
             M5 15.5 Q8 19.5 19 19.3"
        }
        // 漢
        (Role::General, Side::Han) => {
            "M1.5 1.5 3.5 3.5 M0.5 6.5 2.6 8.3 M0.8 18.5 3.6 12 M6.5 2 19.5 2 M10 0 10 4.6 16 4.6 16 0 \
             M8 7.3 18 7.3 18 10.3 8 10.3 Z M7.5 13 18.5 13 M6.3 15.8 19.7 15.8 M13 5 13 14.5 Q12 18.5 6.5 20 \
             M13 15.8 Q15 19 19.5 20"
        }
        // 士
        (Role::Guard, _) => "M0 8 20 8 M10 0 10 18 M3.5 18 16.5 18",
        // 象
        (Role::Elephant, _) => {
            "M8 -0.5 3 4.5 M7 1.5 13.5 1.5 11.5 4.5 M4.5 4.5 16.5 4.5 16.5 8.5 4.5 8.5 Z M10.5 4.5 9.5 8.5 2 12.3 \
             M8.5 9.8 Q13 14 10.5 20 L8 19.5 M9.5 12 2.5 15.7 M11 14.7 1.5 19.3 M17 10.8 13 13.3 \
             M12 11.5 Q14.5 17 19 18.5"
        }
        // 馬
        (Role::Horse, _) => {
            "M17 1 5 1 5 13 18 13 Q18 18 16.8 19.7 L15 19.3 M11 1 11 13 M5 5 16 5 M5 9 16 9 M3 16 1.5 19.3 \
             M6 16 6.3 18.8 M9.4 16 10 18.3 M12.8 15.8 13.5 17"
        }
        // 車
        (Role::Chariot, _) => {
            "M3 2 17 2 M4 6 16 6 16 13 4 13 Z M4 9.5 16 9.5 M1 17 19 17 M10 -0.5 10 20.5"
        }
        // 包
        (Role::Cannon, _) => {
            "M7 0 Q5.5 4.5 1.5 8 M6 4 17 4 Q17 12.5 15.8 14.3 L14 14 M5 8 12 8 12 12 5 12 \
             M5 8 5 17 Q5 19 8 19 L17 19 Q19 19 19 16.5"
        }
        // 卒
        (Role::Soldier, Side::Cho) => {
            "M10 -0.5 10 3 M2 3.3 18 3.3 M6.5 6 2 11.5 M5.8 7.5 8.3 10.3 M14 6 11.5 10.3 M13.5 7.5 18 11.3 \
             M0 15.3 20 15.3 M10 12.5 10 21"
        }
        // 兵
        (Role::Soldier, Side::Han) => {
            "M15 0.3 4.7 2.5 4.7 14 M4.7 7.3 17 7.3 M12.7 7.3 12.7 14 M0 14 20 14 M7.3 17 3 20.3 M12.7 17 17 20.3"
        }
    }
}

/// The width of a piece.
pub(super) fn width(role: Role) -> i32 {
    match role {
        Role::General => 39,
        Role::Guard | Role::Soldier => 27,
        _ => 33,
    }
}

pub(super) fn art(piece: Piece) -> Art {
    let side = width(piece.role) + 4;
    Art {
        name: "janggi/piece",
        variant: 2 * piece.role as u32 + piece.side as u32,
        size: (side, side),
        paint,
    }
}

fn paint(canvas: &mut Canvas, variant: u32) {
    let piece = Piece {
        role: Role::ALL[variant as usize / 2],
        side: Side::BOTH[variant as usize % 2],
    };
    let colors = piece.side.pick(
        [0x4C3223, 0xB4B1AC, 0xFFFCF5, 0x0F585E],
        [0x3B0100, 0x700200, 0xBD3031, 0xFFFCF5],
    );
    let [outline, edge, face, writing] = colors.map(Color::hex);
    let middle = canvas.bounds().width as f32 / 2.0;
    let half = width(piece.role) as f32 / 2.0;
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

    let (scale, weight) = match piece.role {
        Role::General => (1.2, 1.8),
        Role::Guard | Role::Soldier => (0.75, 1.7),
        _ => (1.0, 1.8),
    };
    let corner = middle - 0.5 - scale * SQUARE / 2.0;
    canvas.transform = Transform::from_translate(corner, corner).pre_scale(scale, scale);
    canvas.trace(Ink::Line(writing, weight / scale), strokes(piece));
}
