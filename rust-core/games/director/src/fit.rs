//! The room that the screens have for each piece of content. The reader refuses what would not fit.

use madang_render::Font;

#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) font: Font,
    pub(super) width: i32,
    pub(super) lines: usize,
}

impl Fit {
    pub(super) const CARD_TITLE: Self = Self::new(Font::Normal, 196, 1);
    pub(super) const CARD_TEXT: Self = Self::new(Font::Normal, 200, 7);
    pub(super) const CHOICE: Self = Self::new(Font::Normal, 180, 1);
    pub(super) const SHELVE: Self = Self::new(Font::Normal, 70, 1);
    pub(super) const NAME: Self = Self::new(Font::Normal, 96, 2);
    pub(super) const ROLE: Self = Self::new(Font::Small, 96, 2);
    pub(super) const SEAT: Self = Self::new(Font::Small, 48, 1);
    pub(super) const TAG: Self = Self::new(Font::Normal, 160, 1);
    pub(super) const SNIPPET: Self = Self::new(Font::Normal, 252, 7);
    pub(super) const ASSET_TEXT: Self = Self::new(Font::Small, 236, 3);
    pub(super) const BILL_TITLE: Self = Self::new(Font::Normal, 270, 1);
    pub(super) const BILL_TEXT: Self = Self::new(Font::Small, 372, 2);
    pub(super) const ENDING_TITLE: Self = Self::new(Font::Large, 380, 1);
    pub(super) const ENDING_TEXT: Self = Self::new(Font::Normal, 464, 5);

    const fn new(font: Font, width: i32, lines: usize) -> Self {
        Self { font, width, lines }
    }

    pub(super) fn wrap(self, text: &str) -> Vec<String> {
        self.font.wrap(text, self.width)
    }
}
