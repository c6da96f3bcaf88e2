//! The small things on a card table: chips, plates and marks. Colours are ones that a map has.

use madang_render::{Art, Canvas, Color, Ink};

pub(super) const CREAM: Color = Color::hex(0xFFFCF5);
pub(super) const GOLD: Color = Color::hex(0xFAEE4D);
pub(super) const GREY: Color = Color::hex(0xA7A7A7);
pub(super) const NIGHT: Color = Color::hex(0x191919);
const SLATE: Color = Color::hex(0x414141);
const RED: Color = Color::hex(0xBD3031);
const BLUE: Color = Color::hex(0x334CB2);

/// What a line of text stands on.
#[derive(Clone, Copy)]
pub(super) enum Plate {
    Dark,
    Light,
    Gold,
    Red,
}

impl Plate {
    pub(super) fn art(self, width: i32, height: i32) -> Art {
        Art {
            name: "cards/plate",
            variant: self as u32,
            size: (width, height),
            paint: plate,
        }
    }

    pub(super) fn ink(self) -> Color {
        if matches!(self, Self::Dark | Self::Red) {
            CREAM
        } else {
            NIGHT
        }
    }
}

fn plate(canvas: &mut Canvas, variant: u32) {
    let (rim, face) =
        [(SLATE, NIGHT), (NIGHT, CREAM), (NIGHT, GOLD), (NIGHT, RED)][variant as usize];
    canvas.rect(Ink::Fill(rim), canvas.bounds(), 5.0);
    canvas.rect(Ink::Fill(face), canvas.bounds().inset(1), 4.0);
}

/// A heap of chips, which grows with the number of smallest bets in it.
pub(super) fn heap(bets: u32) -> Art {
    Art {
        name: "cards/heap",
        variant: bets.max(1).ilog2().min(8),
        size: (40, 28),
        paint: paint_heap,
    }
}

fn paint_heap(canvas: &mut Canvas, growth: u32) {
    let piles = [
        (19.0, 17.0, NIGHT, growth.saturating_sub(3)),
        (9.0, 21.0, BLUE, growth / 2),
        (29.0, 21.0, RED, 1 + growth / 2),
    ];
    for (x, bottom, color, chips) in piles {
        for y in (0..chips).map(|chip| bottom - 3.0 * chip as f32) {
            canvas.oval(Ink::Fill(Color::BLACK), (x, y + 2.0), (9.0, 4.5));
            canvas.oval(Ink::Fill(color), (x, y + 1.0), (8.5, 4.5));
            for offset in [-6.0, 0.0, 6.0] {
                let y = y + if offset == 0.0 { 4.0 } else { 3.0 };
                canvas.line(CREAM, 2.0, &[(x + offset, y - 1.0), (x + offset, y)]);
            }
            canvas.oval(Ink::Fill(color), (x, y - 0.5), (8.5, 4.0));
            canvas.oval(Ink::Line(CREAM, 1.0), (x, y - 0.5), (5.0, 2.2));
        }
    }
}

/// The dealer's button, without its letter.
pub(super) const BUTTON: Art = Art {
    name: "cards/button",
    variant: 0,
    size: (15, 15),
    paint: |canvas, _| {
        canvas.circle(Ink::Fill(NIGHT), (7.5, 7.5), 7.5);
        canvas.circle(Ink::Fill(CREAM), (7.5, 7.5), 6.6);
    },
};

/// On one of the viewer's cards that the others can see.
pub(super) const EYE: Art = Art {
    name: "cards/eye",
    variant: 0,
    size: (17, 11),
    paint: |canvas, _| {
        canvas.oval(Ink::Fill(NIGHT), (8.5, 5.5), (8.5, 5.5));
        canvas.oval(Ink::Fill(CREAM), (8.5, 5.5), (7.0, 4.0));
        canvas.circle(Ink::Fill(NIGHT), (8.5, 5.5), 2.8);
    },
};

/// On a card that is to go.
pub(super) const CROSS: Art = Art {
    name: "cards/cross",
    variant: 0,
    size: (15, 15),
    paint: |canvas, _| {
        canvas.circle(Ink::Fill(RED), (7.5, 7.5), 7.5);
        canvas.line(CREAM, 2.0, &[(4.5, 4.5), (10.5, 10.5)]);
        canvas.line(CREAM, 2.0, &[(4.5, 10.5), (10.5, 4.5)]);
    },
};
