//! The Director's buttons, plates and stamps, drawn on the engine's sheet.

use madang_engine::Text;
use madang_render::{Color, Font, Rect};

use super::{Sheet, Spot};
use crate::art::{self, BRASS, GOLD, PANEL, PAPER, RAISED, RED};
use crate::content::Line;
use crate::narration::Choice;

pub(super) trait Widgets {
    /// A line of content, in the reader's language.
    fn read<'l>(&self, line: &'l Line) -> &'l str;

    /// Lays a spot, and says whether it is pointed at.
    fn target(&mut self, rect: Rect, spot: Spot) -> bool;

    /// By its top right corner.
    fn flush_right(&mut self, corner: (i32, i32), font: Font, color: Color, text: &str);

    /// A raised plate that lights up.
    fn plate(&mut self, rect: Rect, lit: bool);

    fn button(&mut self, rect: Rect, choice: &Choice);

    /// Side by side across `rect`.
    fn buttons(&mut self, rect: Rect, choices: &[Choice]);

    fn stamp(&mut self, centre: (i32, i32), font: Font, words: &Text);
}

impl Widgets for Sheet<'_> {
    fn read<'l>(&self, line: &'l Line) -> &'l str {
        line.of(self.language())
    }

    fn target(&mut self, rect: Rect, spot: Spot) -> bool {
        self.spot(rect, spot);
        self.pointed() == Some(spot)
    }

    fn flush_right(&mut self, (right, y): (i32, i32), font: Font, color: Color, text: &str) {
        self.text((right - font.width(text), y), font, color, text);
    }

    fn plate(&mut self, rect: Rect, lit: bool) {
        self.fill(rect, if lit { RAISED } else { PANEL });
        self.outline(
            rect,
            if lit { 2 } else { 1 },
            if lit { GOLD } else { BRASS },
        );
    }

    fn button(&mut self, rect: Rect, choice: &Choice) {
        let lit = self.target(rect, Spot::Button(choice.order));
        self.plate(rect, lit);
        self.block(
            rect.inset(3),
            Font::Normal,
            if lit { GOLD } else { PAPER },
            &choice.label,
        );
    }

    fn buttons(&mut self, rect: Rect, choices: &[Choice]) {
        let step = (rect.width + 6) / choices.len().max(1) as i32;
        for (index, choice) in (0..).zip(choices) {
            self.button(
                Rect {
                    x: rect.x + index * step,
                    width: step - 6,
                    ..rect
                },
                choice,
            );
        }
    }

    fn stamp(&mut self, centre: (i32, i32), font: Font, words: &Text) {
        let words = self.say(words);
        self.art(centre, art::stamp(font.width(&words), font.height()));
        self.label(centre, font, RED, words);
    }
}
