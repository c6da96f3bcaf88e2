//! The slab of wood that a board is ruled on.

use madang_render::{Art, Canvas, Color, Rect};
use madang_table::{BOARD, Sheet};

/// The lacquer of the lines.
pub const LINE: Color = Color::hex(0x4C3223);

/// Covers `area` with pale, straight-grained wood.
pub fn slab<S>(sheet: &mut Sheet<'_, S>, area: Rect) {
    sheet.art(
        area.centre(),
        Art {
            name: "board/slab",
            variant: 0,
            size: (area.width, area.height),
            paint,
        },
    );
}

fn paint(canvas: &mut Canvas, _: u32) {
    // A map has no colour of pale wood, so these are woven together: sand, tan and ochre.
    const TONES: [Color; 3] = [
        Color::hex(0xD5C98C),
        Color::hex(0xD8AF93),
        Color::hex(0xBA8524),
    ];
    const WEAVE: [[f32; 2]; 2] = [[0.125, 0.625], [0.875, 0.375]];
    let bounds = canvas.bounds();
    canvas.shade(|x, y| {
        let near = x.min(y);
        let far = (bounds.right() - 1 - x).min(bounds.bottom() - 1 - y);
        match (near, far) {
            (0, _) | (_, 0) => LINE,
            (_, 1 | 2) => Color::hex(0xA0721F),
            (1, _) => Color::hex(0xF7E9A3),
            _ => {
                TONES[((0.2 + grain(x, y) + WEAVE[y as usize % 2][x as usize % 2]) as usize).min(2)]
            }
        }
    });
}

/// How dark the wood is at a pixel, from 0 to 1: growth rings that run down the board and wander a
/// little.
fn grain(x: i32, y: i32) -> f32 {
    let x = x as f32;
    let y = y as f32;
    let across = x + 14.0 * noise(x / 70.0, y / 150.0);
    0.65 * noise(across / 2.2, y / 90.0) + 0.35 * noise(across / 17.0, 40.0 + y / 400.0)
}

/// Smooth noise from 0 to 1, with about one rise or fall to the unit.
fn noise(x: f32, y: f32) -> f32 {
    let corner = |right: u32, down: u32| {
        let mixed = (x as u32 + right).wrapping_mul(0x9E37_79B1)
            ^ (y as u32 + down).wrapping_mul(0x85EB_CA6B);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 24) as f32 / 255.0
    };
    let blend =
        |from: f32, to: f32, part: f32| from + (to - from) * part * part * (3.0 - 2.0 * part);
    let row = |down| blend(corner(0, down), corner(1, down), x.fract());
    blend(row(0), row(1), y.fract())
}

/// Covers the game's part of the screen with dark wood, as a frame for `field`.
pub fn frame<S>(sheet: &mut Sheet<'_, S>, field: Rect) {
    fn paint(canvas: &mut Canvas, _: u32) {
        const TONES: [u32; 3] = [0x58412C, 0x4C3223, 0x412B1E];
        let last = canvas.bounds().width - 1;
        canvas.shade(|x, y| {
            // The grain runs along each side, and meets in a mitre.
            let across = x.min(last - x);
            let down = y.min(last - y);
            let grain = if across < down {
                grain(x, y)
            } else {
                grain(y, x)
            };
            Color::hex(if across.min(down) == 0 {
                0x251610
            } else {
                TONES[((grain * 3.0) as usize).min(2)]
            })
        });
    }
    sheet.art(
        BOARD.centre(),
        Art {
            name: "board/frame",
            variant: 0,
            size: (BOARD.width, BOARD.height),
            paint,
        },
    );
    sheet.fill(field.inset(-1), Color::hex(0x251610));
}
