//! Paper, stamps, the Bureau's seal and the city that it looks after.

use madang_render::{Art, Canvas, Color, Ink, Rect, Transform};

use super::outline::{fill, stroke};
use super::{BRASS, FAINT, GOLD, Lean, MANILA, NAVY, PANEL, PAPER, RED, TINTS, tint_number};

/// The card, around its own middle.
pub(crate) const CARD: Rect = Rect::around((0, 0), 220, 256);

pub(crate) fn paper(lean: Lean) -> Art {
    fn paint(canvas: &mut Canvas, variant: u32) {
        Lean::unpack(canvas, variant);
        canvas.rect(
            Ink::Fill(Color::BLACK.faded(60)),
            Rect {
                x: CARD.x + 3,
                y: CARD.y + 3,
                ..CARD
            },
            6.0,
        );
        canvas.rect(Ink::Fill(PAPER), CARD, 6.0);
    }
    Art {
        name: "director/paper",
        variant: lean.pack(0),
        size: (CARD.width + 36, CARD.height + 32),
        paint,
    }
}

/// The coloured head of a card.
pub(crate) fn band(tint: Color, lean: Lean) -> Art {
    fn paint(canvas: &mut Canvas, variant: u32) {
        let tint = TINTS[Lean::unpack(canvas, variant) as usize];
        canvas.rect(
            Ink::Fill(tint),
            Rect::around((0, 0), CARD.width - 8, 16),
            3.0,
        );
    }
    Art {
        name: "director/band",
        variant: lean.pack(tint_number(tint)),
        size: (CARD.width, 44),
        paint,
    }
}

/// The frame of a rubber stamp, whose words are set in it as text.
pub(crate) fn stamp(width: i32, height: i32) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let bounds = canvas.bounds();
        let frame = Rect::around((0, 0), bounds.width - 12, bounds.height - 16);
        canvas.transform =
            Transform::from_translate(bounds.width as f32 / 2.0, bounds.height as f32 / 2.0)
                .pre_rotate(-4.0);
        canvas.rect(Ink::Fill(PAPER.faded(85)), frame, 5.0);
        canvas.rect(Ink::Line(RED, 3.0), frame, 5.0);
        canvas.rect(Ink::Line(RED, 1.0), frame.inset(4), 2.0);
    }
    Art {
        name: "director/stamp",
        variant: 0,
        size: (width + 36, height + 32),
        paint,
    }
}

/// An umbrella over a small house.
pub(crate) fn seal(size: i32) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let scale = canvas.bounds().width as f32 / 100.0;
        canvas.transform = Transform::from_scale(scale, scale);
        fill(canvas, BRASS, "O50 50 49");
        fill(canvas, PANEL, "O50 50 45");
        for step in 0..24 {
            let (sin, cos) = (step as f32 * std::f32::consts::TAU / 24.0).sin_cos();
            canvas.circle(
                Ink::Fill(BRASS),
                (50.0 + 40.0 * cos, 50.0 + 40.0 * sin),
                1.4,
            );
        }
        fill(
            canvas,
            GOLD,
            "M21 46 Q24 21 50 21 Q76 21 79 46 Q70 39 60 46 Q50 39 40 46 Q30 39 21 46 Z R49 16 2 6",
        );
        fill(
            canvas,
            PAPER,
            "M33 63 L50 50 67 63 62 63 62 78 38 78 38 63 Z",
        );
        fill(canvas, BRASS, "R45 64 10 9");
        stroke(canvas, PANEL, 1.0, "M50 64 L50 73 M45 68.5 L55 68.5");
    }
    Art {
        name: "director/seal",
        variant: 0,
        size: (size, size),
        paint,
    }
}

/// The city under the sky of a `mood`: night, a red dusk, dawn, a violet haze or ashes.
pub(crate) fn skyline(mood: u32, size: (i32, i32)) -> Art {
    const SKIES: [[u32; 3]; 5] = [
        [0x1B285E, 0x24357D, 0x2C4199],
        [0x5C191D, 0x993333, 0xD87F33],
        [0x4C7F99, 0xD1B1A1, 0xF7E9A3],
        [0x282030, 0x4C3E5C, 0x95576C],
        [0x2E3030, 0x4C4C4C, 0x707070],
    ];
    fn paint(canvas: &mut Canvas, mood: u32) {
        let Rect { width, height, .. } = canvas.bounds();
        let scatter = |x: i32, y: i32| {
            ((x * 7_919 + y * 104_729 + x * y * 31) as u32).wrapping_mul(2_654_435_761) >> 16
        };
        canvas.shade(|x, y| {
            let band = ((y + (x + y) % 2 * 6) * 3 / (height + 6)) as usize;
            if band < 2 && mood != 2 && scatter(x, y) % 420 == 0 {
                FAINT
            } else {
                Color::hex(SKIES[mood as usize][band])
            }
        });
        for (row, wall) in [(0, NAVY.faded(70)), (1, PANEL)] {
            let mut left = -10 * row;
            while left < width {
                let wide = 20 + scatter(left, row) as i32 % 22;
                let tall = 42 - 22 * row + scatter(row + 3, left) as i32 % 30;
                canvas.rect(
                    Ink::Fill(wall),
                    Rect::new(left, height - tall, wide - 2, tall),
                    0.0,
                );
                let floors = (height - tall + 5..height - 4).step_by(7);
                let windows = floors
                    .flat_map(|y| (left + 4..left + wide - 7).step_by(6).map(move |x| (x, y)));
                for (x, y) in
                    windows.filter(|&(x, y)| row == 1 && mood != 4 && scatter(x, y) % 3 == 0)
                {
                    canvas.rect(Ink::Fill(MANILA), Rect::new(x, y, 2, 3), 0.0);
                }
                left += wide;
            }
        }
    }
    Art {
        name: "director/skyline",
        variant: mood,
        size,
        paint,
    }
}
