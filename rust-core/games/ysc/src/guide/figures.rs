//! The people in the guide's pictures, and what they wear and say.

use madang_engine::{Sheet, Text};
use madang_render::{Art, Canvas, Color, Font, Ink, Rect};

use super::INK;

const SKIN: Color = Color::hex(0xD1B1A1);
const LIPS: Color = Color::hex(0x8E3C2E);
const CARD: Color = Color::hex(0xFAEE4D);
const YES: Color = Color::hex(0x00D93A);
const NO: Color = Color::hex(0xDC0000);
const HEADSET: Color = Color::hex(0x353535);

/// Hair, skin, the white and the pupil of an eye, mouth, and shirt.
const PIXELS: [&str; 12] = [
    "hhhhhhhh", "hhhhhhhh", "hhsssshh", "ssssssss", "swpsspws", "ssssssss", "ssmssmss", "sssmmsss",
    "tttssttt", "tttttttt", "tttttttt", "tttttttt",
];

#[derive(Clone, Copy)]
pub(super) enum Friend {
    You,
    Blonde,
    Redhead,
}

#[derive(Clone, Copy)]
pub(super) enum Motion {
    Nod,
    Shake,
}

/// Head and shoulders, standing on a point. `head` is a multiple of 8.
pub(super) fn friend(sheet: &mut Sheet<'_, ()>, (x, y): (i32, i32), who: Friend, head: i32) {
    let (hair, shirt) = match who {
        Friend::You => (Color::hex(0x251610), Color::hex(0x7F3FB2)),
        Friend::Blonde => (Color::hex(0xE5E533), Color::hex(0x334CB2)),
        Friend::Redhead => (Color::hex(0x9F5224), Color::hex(0xF27FA5)),
    };
    let side = head / 8;
    for (row, pixels) in (0..).zip(PIXELS) {
        let top = y - (12 - row) * side;
        if pixels.starts_with('t') {
            sheet.fill(Rect::new(x - 5 * side, top, 10 * side, side), shirt);
        }
        for (column, pixel) in (-4..).zip(pixels.chars()) {
            let color = match pixel {
                'h' => hair,
                's' => SKIN,
                'w' => Color::WHITE,
                'p' => INK,
                'm' => LIPS,
                _ => shirt,
            };
            sheet.fill(Rect::new(x + column * side, top, side, side), color);
        }
    }
}

/// For a [`friend`] at the same point, struck through as Discord shows it.
pub(super) fn headset(sheet: &mut Sheet<'_, ()>, (x, y): (i32, i32), head: i32) {
    let side = head / 8;
    let top = y - 13 * side;
    sheet.fill(Rect::new(x - 5 * side, top, 10 * side, side), HEADSET);
    for (band, cup) in [(-5, -6), (4, 4)] {
        sheet.fill(Rect::new(x + band * side, top, side, 4 * side), HEADSET);
        let cup = Rect::new(x + cup * side, top + 4 * side, 2 * side, 4 * side);
        sheet.fill(cup, HEADSET);
        let stroke = Art {
            name: "ysc/stroke",
            variant: 0,
            size: (28, 36),
            paint: |canvas, _| canvas.line(NO, 4.0, &[(3.0, 33.0), (25.0, 3.0)]),
        };
        sheet.art(cup.centre(), stroke);
    }
}

pub(super) fn card(sheet: &mut Sheet<'_, ()>, rect: Rect, font: Font, word: &Text) {
    sheet.fill(rect, CARD);
    sheet.outline(rect, 1, INK);
    sheet.centred(rect.centre(), font, INK, word);
}

/// Speech, whose tail ends at a point.
pub(super) fn bubble(sheet: &mut Sheet<'_, ()>, (x, y): (i32, i32), said: &Text) {
    let width = Font::Normal.width(&sheet.say(said)) + 20;
    let rect = Rect::around((x, y - 24), width, 28);
    sheet.fill(rect, Color::WHITE);
    for step in 0..5 {
        let tail = Rect::new(x - 5, rect.bottom() + 2 * step, 10 - 2 * step, 2);
        sheet.fill(tail, Color::WHITE);
    }
    sheet.centred(rect.centre(), Font::Normal, INK, said);
}

/// An arrow with two heads, by its centre.
pub(super) fn motion(sheet: &mut Sheet<'_, ()>, centre: (i32, i32), motion: Motion) {
    let arrow = Art {
        name: "ysc/motion",
        variant: motion as u32,
        size: (48, 48),
        paint: paint_arrow,
    };
    sheet.art(centre, arrow);
}

fn paint_arrow(canvas: &mut Canvas, motion: u32) {
    let half = [
        (2.0, 24.0),
        (15.0, 12.0),
        (15.0, 19.0),
        (33.0, 19.0),
        (33.0, 12.0),
    ];
    let other_half = half.map(|(x, y)| (48.0 - x, 48.0 - y));
    let mut corners = [half, other_half].concat();
    let is_nod = motion == Motion::Nod as u32;
    if is_nod {
        corners = corners.into_iter().map(|(x, y)| (y, x)).collect();
    }
    canvas.polygon(Ink::Fill(if is_nod { YES } else { NO }), &corners);
    canvas.polygon(Ink::Line(INK, 1.5), &corners);
}
