//! Hwatu cards and the blanket that they are played on, in colours that a map has.
//!
//! A card's picture is drawn on 40 by 60 units, whatever its size in pixels.

mod figures;
mod plants;

use madang_render::{Art, Canvas, Color, Font, Ink, Rect, Transform};
use madang_table::BOARD;

use super::card::Card;
use madang_betting::CardSize;

const PAPER: Color = Color::hex(0xFFFCF5);
const BLACK: Color = Color::hex(0x191919);
const RED: Color = Color::hex(0xDC0000);
const LACQUER: Color = Color::hex(0xBD3031);
const WINE: Color = Color::hex(0x852222);
const PINK: Color = Color::hex(0xF27FA5);
const ORANGE: Color = Color::hex(0xD87F33);
const YELLOW: Color = Color::hex(0xFAEE4D);
const GREEN: Color = Color::hex(0x006A00);
const BLUE: Color = Color::hex(0x334CB2);
const BROWN: Color = Color::hex(0x815631);

type Point = (f32, f32);

pub(super) const BLANKET: Art = Art {
    name: "seotda/blanket",
    variant: 0,
    size: (BOARD.width, BOARD.height),
    paint: |canvas, _| blanket(canvas),
};

pub(super) fn face(card: Card, size: CardSize) -> Art {
    let variant = u32::from(card.month) * 2 + u32::from(card.prime);
    Art {
        name: "seotda/card",
        variant,
        size: pixels(size),
        paint: paint_face,
    }
}

pub(super) fn back(size: CardSize) -> Art {
    Art {
        name: "seotda/back",
        variant: 0,
        size: pixels(size),
        paint: |canvas, _| paint_back(canvas),
    }
}

fn pixels(size: CardSize) -> (i32, i32) {
    match size {
        CardSize::Small => (31, 45),
        CardSize::Medium => (42, 63),
        CardSize::Large => (56, 84),
    }
}

/// An army blanket with a stitched hem, on a floor of oiled paper.
fn blanket(canvas: &mut Canvas) {
    canvas.shade(|x, y| {
        Color::hex(if x % 96 == 48 || y % 96 == 48 {
            0x835D19
        } else {
            0xA0721F
        })
    });
    let cloth = canvas.bounds().inset(14);
    canvas.rect(
        Ink::Fill(Color::hex(0x624613)),
        Rect {
            x: cloth.x + 3,
            y: cloth.y + 5,
            ..cloth
        },
        22.0,
    );
    canvas.rect(Ink::Fill(Color::hex(0x282B16)), cloth, 20.0);
    canvas.rect(Ink::Fill(Color::hex(0x36431B)), cloth.inset(2), 18.0);
    let hem = cloth.inset(12);
    for (x, y) in (hem.x..=hem.right()).flat_map(|x| (hem.y..=hem.bottom()).map(move |y| (x, y))) {
        let on_hem = x == hem.x || x == hem.right() || y == hem.y || y == hem.bottom();
        if on_hem && (x + y) % 8 < 5 {
            canvas.set((x, y), Color::hex(0x8F7748));
        }
    }
}

fn paint_back(canvas: &mut Canvas) {
    let bounds = canvas.bounds();
    canvas.shade(|x, y| {
        if x % 3 == 1 && y % 3 == 1 {
            WINE
        } else {
            LACQUER
        }
    });
    enter_picture(canvas);
    canvas.circle(Ink::Fill(LACQUER), (20.0, 30.0), 13.0);
    canvas.circle(Ink::Line(WINE, 1.5), (20.0, 30.0), 13.0);
    plants::blossom(canvas, (20.0, 30.0), 9.0, WINE, ORANGE);
    frame(canvas, bounds);
}

fn paint_face(canvas: &mut Canvas, variant: u32) {
    let card = Card {
        month: (variant / 2) as u8,
        prime: variant % 2 == 1,
    };
    let bounds = canvas.bounds();
    canvas.shade(|_, _| PAPER);
    enter_picture(canvas);
    figures::sky(canvas, card);
    plants::draw(canvas, card.month);
    figures::draw(canvas, card);
    frame(canvas, bounds);

    // Real cards have no number, which is what keeps newcomers away from them.
    let font = if bounds.width > 50 {
        Font::Normal
    } else {
        Font::Small
    };
    let month = card.month.to_string();
    let corner = Rect::new(1, 1, font.width(&month) + 5, font.height());
    canvas.rect(Ink::Fill(BLACK), corner, 2.0);
    canvas.text(
        (corner.x + 3 + font.width(&month) / 2, corner.centre().1),
        font,
        PAPER,
        &month,
    );
    if card.is_bright() {
        let radius = font.height() / 2 + 1;
        let centre = (bounds.width - radius - 2, bounds.height - radius - 2);
        canvas.circle(
            Ink::Fill(PAPER),
            (centre.0 as f32, centre.1 as f32),
            radius as f32 + 1.0,
        );
        canvas.circle(
            Ink::Fill(RED),
            (centre.0 as f32, centre.1 as f32),
            radius as f32,
        );
        canvas.text((centre.0 + 1, centre.1), font, PAPER, "광");
    }
}

fn enter_picture(canvas: &mut Canvas) {
    let inner = canvas.bounds().inset(2);
    canvas.transform = Transform::from_row(
        inner.width as f32 / 40.0,
        0.0,
        0.0,
        inner.height as f32 / 60.0,
        2.0,
        2.0,
    );
}

/// The red rim, which also trims the picture and rounds the corners.
fn frame(canvas: &mut Canvas, bounds: Rect) {
    canvas.transform = Transform::identity();
    let rim = if bounds.width > 40 { 3 } else { 2 };
    for (x, y) in (0..bounds.width).flat_map(|x| (0..bounds.height).map(move |y| (x, y))) {
        let across = x.min(bounds.width - 1 - x);
        let down = y.min(bounds.height - 1 - y);
        match across.min(down).min(across + down - 2) {
            ..0 => canvas.set((x, y), BLACK.faded(0)),
            0 => canvas.set((x, y), Color::hex(0x4F0100)),
            depth if depth < rim => canvas.set((x, y), LACQUER),
            _ => {}
        }
    }
}

/// A filled shape with a thin black line round it.
fn outlined(canvas: &mut Canvas, color: Color, corners: &[Point]) {
    canvas.polygon(Ink::Line(BLACK, 1.6), corners);
    canvas.polygon(Ink::Fill(color), corners);
}

/// `count` points round `centre`, the first straight above it.
fn ring((x, y): Point, radius: f32, count: u8) -> impl Iterator<Item = Point> {
    let angles =
        (0..count).map(move |step| f32::from(step) / f32::from(count) * std::f32::consts::TAU);
    angles.map(move |angle| (x + radius * angle.sin(), y - radius * angle.cos()))
}
