//! The menu's colours, plates and buttons. Each colour is one that a map has exactly.

use madang_render::{Art, Canvas, Color, Font, Ink, Picture, Rect};

use crate::{Sheet, Sight, Text};

pub(super) const NIGHT: Color = Color::hex(0x282030);
pub(super) const PLATE: Color = Color::hex(0x352B40);
pub(super) const RAISED: Color = Color::hex(0x4C3E5C);
pub(super) const EDGE: Color = Color::hex(0x706C8A);
pub(super) const INK: Color = Color::hex(0x191919);
pub(super) const FAINT: Color = Color::hex(0xA4A8B8);
pub(super) const PAPER: Color = Color::hex(0xFFFCF5);
pub(super) const STRAW: Color = Color::hex(0xF7E9A3);
pub(super) const GOLD: Color = Color::hex(0xFAEE4D);
pub(super) const GREEN: Color = Color::hex(0x14B485);
const RED: Color = Color::hex(0xBD3031);
const BLUE: Color = Color::hex(0x334CB2);
const TEAL: Color = Color::hex(0x167E86);

/// A sheet whose spots are named by the commands that they stand for.
pub(super) struct Form<'a> {
    pub(super) sheet: Sheet<'a, ()>,
    pointed: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Plain,
    /// The one that is in force, among others like it.
    Chosen,
    /// What the player most likely came for.
    Main,
}

impl Style {
    pub(super) fn chosen_if(is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { Self::Plain }
    }
}

impl<'a> Form<'a> {
    pub(super) fn new(sight: &Sight<'a>) -> Self {
        Self {
            sheet: Sheet::new(sight),
            pointed: sight.pointed,
        }
    }

    /// Lays a spot, and says whether it is pointed at.
    pub(super) fn target(&mut self, rect: Rect, line: &str) -> bool {
        Picture::spot(&mut self.sheet, rect, line);
        self.pointed == Some(line)
    }

    /// A rectangle with its corners off.
    pub(super) fn plate(&mut self, rect: Rect, color: Color) {
        let Rect {
            x,
            y,
            width,
            height,
        } = rect;
        self.sheet
            .fill(Rect::new(x + 2, y, width - 4, height), color);
        self.sheet.fill(rect.inset(1), color);
        self.sheet
            .fill(Rect::new(x, y + 2, width, height - 4), color);
    }

    /// A plate that can be clicked, and has a golden edge while it is pointed at.
    pub(super) fn clickable(&mut self, rect: Rect, color: Color, line: &str) -> bool {
        let is_lit = self.target(rect.inset(-1), line);
        if is_lit {
            self.plate(rect.inset(-2), GOLD);
        }
        self.plate(rect, color);
        is_lit
    }

    pub(super) fn button(&mut self, rect: Rect, style: Style, label: &Text, line: &str) {
        let (color, ink) = match style {
            Style::Plain => (RAISED, PAPER),
            Style::Chosen => (STRAW, INK),
            Style::Main => (GREEN, INK),
        };
        self.clickable(rect, color, line);
        self.fitted(rect.centre(), rect.width - 4, Font::Normal, ink, label);
    }

    /// One line by its centre, in a smaller font or cut short if it is wider than `width`.
    pub(super) fn fitted(
        &mut self,
        centre: (i32, i32),
        width: i32,
        font: Font,
        color: Color,
        text: &Text,
    ) {
        let (font, words) = self.fit(width, font, text);
        self.sheet.label(centre, font, color, words);
    }

    /// The same by the middle of its left edge. Gives its width.
    pub(super) fn flush_left(
        &mut self,
        (x, y): (i32, i32),
        width: i32,
        font: Font,
        color: Color,
        text: &Text,
    ) -> i32 {
        let (font, words) = self.fit(width, font, text);
        let width = font.width(&words);
        self.sheet
            .text((x, y - font.height() / 2), font, color, words);
        width
    }

    /// The same by the middle of its right edge.
    pub(super) fn flush_right(
        &mut self,
        (x, y): (i32, i32),
        width: i32,
        color: Color,
        text: &Text,
    ) {
        let (font, words) = self.fit(width, Font::Normal, text);
        let corner = (x - font.width(&words), y - font.height() / 2);
        self.sheet.text(corner, font, color, words);
    }

    fn fit(&self, width: i32, largest: Font, text: &Text) -> (Font, String) {
        let words = self.sheet.say(text);
        let font = [Font::Large, Font::Normal]
            .into_iter()
            .find(|font| font.height() <= largest.height() && font.width(&words) <= width)
            .unwrap_or(Font::Small);
        (font, font.shorten(&words, width))
    }
}

/// The painted band under the eaves of a Korean house.
pub(super) fn eaves(size: (i32, i32)) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        canvas.shade(|x, y| {
            // Chevrons that point both ways from the middle of every 64 pixels.
            let from_middle = (x % 64 - 32).abs() + (y - 2).abs();
            match from_middle {
                0..3 => GOLD,
                3..8 => RED,
                8..10 | 15..17 => STRAW,
                10..15 => BLUE,
                _ => TEAL,
            }
        });
    }
    Art {
        name: "menu/eaves",
        variant: 0,
        size,
        paint,
    }
}

/// The red and blue lantern that is hung out for a feast.
pub(super) fn lantern(height: i32) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let scale = canvas.bounds().height as f32 / 32.0;
        canvas.transform = madang_render::Transform::from_scale(scale, scale);
        canvas.trace(Ink::Line(STRAW, 1.0), "M16 0 L16 5 M16 25 L16 31");
        canvas.trace(Ink::Fill(RED), "M10 6 L22 6 Q25 9 25 15 L7 15 Q7 9 10 6 Z");
        canvas.trace(
            Ink::Fill(BLUE),
            "M7 15 L25 15 Q25 21 22 24 L10 24 Q7 21 7 15 Z",
        );
        canvas.trace(Ink::Fill(GOLD), "R10 4 12 2 R10 24 12 2 E16 15 2.5 3.5");
    }
    Art {
        name: "menu/lantern",
        variant: 0,
        size: (height, height),
        paint,
    }
}
