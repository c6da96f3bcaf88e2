//! How a game presents itself: its picture in the menu, and the pages of `/GAME rules`.

use madang_render::{Color, Font, Picture, Rect};

use crate::{Catalogue, Language, Sheet, Sight, Tick, text};

const PAPER: Color = Color::hex(0x251610);
const INK: Color = Color::hex(0xFFFCF5);
const HEADING: Color = Color::hex(0xFAEE4D);

const WALL: Rect = Rect::new(0, 0, 512, 384);
const PICTURE: Rect = Rect::new(16, 40, Page::PICTURE_SIZE.0, Page::PICTURE_SIZE.1);
const TEXT: Rect = Rect::new(16, 248, 480, 96);

/// Draws inside the rectangle, its background too.
pub type Illustration = fn(&mut Sheet<'_, ()>, Rect);

/// What someone who has never played a game is shown of it.
#[derive(Debug)]
pub struct Guide {
    /// About how long one game takes.
    pub minutes: u32,
    /// Its picture in the menu, of [`Self::COVER_SIZE`].
    pub cover: Illustration,
    /// Its rules, for a beginner.
    pub pages: &'static [Page],
}

/// One page of a game's rules.
#[derive(Debug)]
pub struct Page {
    /// The messages `<id>-title` and `<id>-text` go above and below the picture. The text has six
    /// lines.
    pub id: &'static str,
    /// Its picture, of [`Self::PICTURE_SIZE`].
    pub picture: Illustration,
}

impl Guide {
    /// In pixels, across and down.
    pub const COVER_SIZE: (i32, i32) = (112, 64);

    /// The cover and then each page, as a reader gets them on a wall of four maps by three.
    pub fn render(&self, catalogue: &Catalogue, language: Language) -> Vec<Picture> {
        let sight = Sight {
            catalogue,
            language,
            pointed: None,
            now: Tick::default(),
        };
        let mut cover = Sheet::new(&sight);
        let (width, height) = Self::COVER_SIZE;
        (self.cover)(&mut cover, Rect::around(WALL.centre(), width, height));

        let mut pictures = vec![cover.finish()];
        for page in self.pages {
            let mut sheet = Sheet::new(&sight);
            page.draw(&mut sheet);
            pictures.push(sheet.finish());
        }
        pictures
    }
}

impl Page {
    /// In pixels, across and down.
    pub const PICTURE_SIZE: (i32, i32) = (480, 200);

    fn draw(&self, sheet: &mut Sheet<'_, ()>) {
        sheet.fill(WALL, PAPER);
        let title = text!(format!("{}-title", self.id));
        sheet.centred((WALL.centre().0, 20), Font::Large, HEADING, &title);
        (self.picture)(sheet, PICTURE);
        let text = sheet.say(&text!(format!("{}-text", self.id)));
        sheet.paragraph(TEXT, Font::Normal, INK, &text);
    }
}
