//! A picture being drawn for one reader.

use std::ops::{Deref, DerefMut};

use madang_engine::{Sight, Text};
use madang_render::{Color, Font, Picture, Rect};

use crate::art::{self, BRASS, GOLD, PANEL, PAPER, RAISED, RED};
use crate::content::Line;
use crate::narration::Choice;

pub(super) struct Sheet<'a> {
    pub(super) picture: Picture,
    sight: &'a Sight<'a>,
    moment: u64,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(sight: &'a Sight<'a>, moment: u64) -> Self {
        Self {
            picture: Picture::default(),
            sight,
            moment,
        }
    }

    pub(super) fn say(&self, text: &Text) -> String {
        self.sight.catalogue.plain(text, self.sight.language)
    }

    pub(super) fn read<'l>(&self, line: &'l Line) -> &'l str {
        line.of(self.sight.language)
    }

    /// The spot under the crosshair, whatever its moment: the head has not moved just because the
    /// card has changed.
    pub(super) fn pointed(&self) -> Option<&'a str> {
        self.sight.pointed?.split('@').next()
    }

    /// Lays a spot, and says whether it is pointed at.
    pub(super) fn target(&mut self, rect: Rect, name: &str) -> bool {
        self.picture.spot(rect, format!("{name}@{}", self.moment));
        self.pointed() == Some(name)
    }

    pub(super) fn write(&mut self, corner: (i32, i32), font: Font, color: Color, text: &Text) {
        self.picture.text(corner, font, color, self.say(text));
    }

    /// By its top right corner.
    pub(super) fn flush_right(
        &mut self,
        (right, y): (i32, i32),
        font: Font,
        color: Color,
        text: &str,
    ) {
        self.picture
            .text((right - font.width(text), y), font, color, text);
    }

    pub(super) fn centred(&mut self, centre: (i32, i32), font: Font, color: Color, text: &Text) {
        self.picture.label(centre, font, color, self.say(text));
    }

    /// Wrapped and centred in `rect`, and cut short if it must be.
    pub(super) fn block(&mut self, rect: Rect, font: Font, color: Color, text: &Text) {
        let mut lines = font.wrap(&self.say(text), rect.width);
        let room = (rect.height / font.height()).max(1) as usize;
        if lines.len() > room {
            let rest = lines.split_off(room - 1).join(" ");
            lines.push(font.shorten(&rest, rect.width));
        }
        let (x, middle) = rect.centre();
        let top = middle - (lines.len() as i32 - 1) * font.height() / 2;
        for (row, line) in (0..).zip(lines) {
            self.picture
                .label((x, top + row * font.height()), font, color, line);
        }
    }

    /// A raised plate that lights up.
    pub(super) fn plate(&mut self, rect: Rect, lit: bool) {
        self.fill(rect, if lit { RAISED } else { PANEL });
        self.outline(
            rect,
            if lit { 2 } else { 1 },
            if lit { GOLD } else { BRASS },
        );
    }

    pub(super) fn button(&mut self, rect: Rect, choice: &Choice) {
        let lit = self.target(rect, &choice.order.words());
        self.plate(rect, lit);
        self.block(
            rect.inset(3),
            Font::Normal,
            if lit { GOLD } else { PAPER },
            &choice.label,
        );
    }

    /// Side by side across `rect`.
    pub(super) fn buttons(&mut self, rect: Rect, choices: &[Choice]) {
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

    pub(super) fn stamp(&mut self, centre: (i32, i32), font: Font, words: &Text) {
        let words = self.say(words);
        self.art(centre, art::stamp(font.width(&words), font.height()));
        self.label(centre, font, RED, words);
    }
}

impl Deref for Sheet<'_> {
    type Target = Picture;

    fn deref(&self) -> &Picture {
        &self.picture
    }
}

impl DerefMut for Sheet<'_> {
    fn deref_mut(&mut self) -> &mut Picture {
        &mut self.picture
    }
}
