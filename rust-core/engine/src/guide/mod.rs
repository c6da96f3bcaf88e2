//! How a game presents itself: its picture in the menu, and the pages of `/GAME rules`.

mod offers;

use madang_render::{Picture, Rect};
pub(crate) use offers::Offers;

use crate::menu::rules_picture;
use crate::{Catalogue, Language, Sheet, Sight, Text, Tick, text};

/// Of a wall of four maps by three.
const MIDDLE: (i32, i32) = (256, 192);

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
        (self.cover)(&mut cover, Rect::around(MIDDLE, width, height));

        let mut pictures = vec![cover.finish()];
        for page in self.pages {
            pictures.push(rules_picture(&sight, page));
        }
        pictures
    }
}

impl Page {
    /// In pixels, across and down.
    pub const PICTURE_SIZE: (i32, i32) = (480, 200);
    /// How many lines its text may take, in the normal font and as wide as the picture.
    pub const TEXT_LINES: usize = 6;

    /// What goes above the picture.
    pub fn title(&self) -> Text {
        text!(format!("{}-title", self.id))
    }

    /// What goes below it.
    pub fn text(&self) -> Text {
        text!(format!("{}-text", self.id))
    }
}
