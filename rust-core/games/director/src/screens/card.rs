//! The card itself. Its paper and photograph turn; its letters stay upright, to stay legible, and
//! follow the slope.

use madang_render::{Color, Font};

use super::{Sheet, Widgets};
use crate::art::{
    self, CARD, DIM, GREEN, Lean, MANILA, NAVY, ORANGE, PANEL, PAPER, RED, SKY, VIOLET,
};
use crate::content::{Card, Content};
use crate::fit::Fit;
use crate::terms::{CardKind, Term};

const REST: (i32, i32) = (256, 181);
/// How far one step of the head carries the card.
const STRIDE: i32 = 8;

/// Where the card is held.
#[derive(Clone, Copy, Default)]
pub(super) struct Pose {
    pub(super) lean: Lean,
    pub(super) lift: i32,
}

impl Pose {
    /// Where a point comes to that is so far from the card's top left corner.
    pub(super) fn place(self, (x, y): (i32, i32)) -> (i32, i32) {
        let (sin, cos) = self.lean.degrees().to_radians().sin_cos();
        let x = (CARD.x + x) as f32;
        let y = (CARD.y + y) as f32;
        let turned_x = (x * cos - y * sin).round() as i32;
        let turned_y = (x * sin + y * cos).round() as i32;
        (
            REST.0 + STRIDE * self.lean.0 + turned_x,
            REST.1 - STRIDE * self.lift + turned_y,
        )
    }

    /// Sets `text` in runs of letters, each as long as the slope stays within one row of pixels.
    fn write(
        self,
        sheet: &mut Sheet<'_>,
        (left, top): (i32, i32),
        font: Font,
        color: Color,
        text: &str,
    ) {
        let start = self.place((left, top)).0;
        let mut runs: Vec<((i32, i32), String)> = Vec::new();
        let mut advance = 0;
        for letter in text.chars() {
            let width = font.width(letter.encode_utf8(&mut [0; 4]));
            let y = self.place((left + advance + width / 2, top)).1;
            match runs.last_mut() {
                Some(((_, row), run)) if *row == y => run.push(letter),
                _ => runs.push(((start + advance, y), letter.to_string())),
            }
            advance += width;
        }
        for (corner, run) in runs {
            sheet.text(corner, font, color, run);
        }
    }

    /// Gives the top of the line after it.
    fn paragraph(
        self,
        sheet: &mut Sheet<'_>,
        (left, mut top): (i32, i32),
        fit: Fit,
        color: Color,
        text: &str,
    ) -> i32 {
        for line in fit.wrap(text) {
            self.write(sheet, (left, top), fit.font, color, &line);
            top += fit.font.height();
        }
        top
    }
}

pub(super) fn draw(sheet: &mut Sheet<'_>, content: &Content, card: &Card, number: u32, pose: Pose) {
    let (tint, ink) = match card.kind {
        CardKind::Daily => (MANILA, PANEL),
        CardKind::Crisis => (ORANGE, PANEL),
        CardKind::Operation => (GREEN, PANEL),
        CardKind::Project => (VIOLET, PAPER),
        CardKind::Strike => (RED, PAPER),
        CardKind::News => (SKY, PANEL),
    };
    sheet.art(
        pose.place((CARD.width / 2, CARD.height / 2)),
        art::paper(pose.lean),
    );
    sheet.art(pose.place((CARD.width / 2, 12)), art::band(tint, pose.lean));
    let kind = sheet.say(&card.kind.name());
    let number = format!("No. {number:03}");
    pose.write(sheet, (10, 6), Font::Small, ink, &kind);
    pose.write(
        sheet,
        (CARD.width - 10 - Font::Small.width(&number), 6),
        Font::Small,
        ink,
        &number,
    );

    let who = &content.people[card.who];
    let [title, name, role, text] =
        [&card.title, &who.name, &who.role, &card.text].map(|line| sheet.read(line));
    pose.paragraph(sheet, (10, 24), Fit::CARD_TITLE, NAVY, title);
    sheet.art(pose.place((54, 87)), who.look.portrait(88, pose.lean));
    let below = pose.paragraph(sheet, (108, 68), Fit::NAME, PANEL, name);
    pose.paragraph(sheet, (108, below + 2), Fit::ROLE, DIM, role);
    pose.paragraph(sheet, (10, 137), Fit::CARD_TEXT, PANEL, text);
}
