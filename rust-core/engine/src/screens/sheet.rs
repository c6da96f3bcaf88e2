//! A picture being drawn for one reader.

use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::str::FromStr;

use madang_render::{Color, Font, Picture, Rect};

use super::Sight;
use crate::{Language, Text, Tick};

/// A [`Picture`] that knows its reader's language, and whose spots are values of the game's own
/// type. A spot's name is how it is displayed, and parsing the name must give the spot back.
pub struct Sheet<'a, Spot> {
    picture: Picture,
    sight: Sight<'a>,
    spots: PhantomData<fn(Spot) -> Spot>,
}

impl<'a, Spot> Sheet<'a, Spot> {
    /// A blank sheet.
    pub fn new(sight: &Sight<'a>) -> Self {
        Self {
            picture: Picture::default(),
            sight: *sight,
            spots: PhantomData,
        }
    }

    /// The same picture, to be drawn on with spots of another type.
    pub fn with_spots<Other>(self) -> Sheet<'a, Other> {
        Sheet {
            picture: self.picture,
            sight: self.sight,
            spots: PhantomData,
        }
    }

    /// The reader's language.
    pub fn language(&self) -> Language {
        self.sight.language
    }

    /// The tick that the picture is for.
    pub fn now(&self) -> Tick {
        self.sight.now
    }

    /// `text` in the reader's language.
    pub fn say(&self, text: &Text) -> String {
        self.sight.catalogue.plain(text, self.sight.language)
    }

    /// Makes a place clickable, above any earlier one.
    pub fn spot(&mut self, rect: Rect, spot: Spot)
    where
        Spot: Display,
    {
        self.picture.spot(rect, spot.to_string());
    }

    /// The spot under the reader's crosshair.
    pub fn pointed(&self) -> Option<Spot>
    where
        Spot: FromStr,
    {
        self.sight.pointed?.parse().ok()
    }

    /// One line of `text`, by its top left corner.
    pub fn write(&mut self, corner: (i32, i32), font: Font, color: Color, text: &Text) {
        self.picture.text(corner, font, color, self.say(text));
    }

    /// One line of `text`, by its centre.
    pub fn centred(&mut self, centre: (i32, i32), font: Font, color: Color, text: &Text) {
        self.picture.label(centre, font, color, self.say(text));
    }

    /// `text` wrapped and centred in `rect`, and cut short if it must be.
    pub fn block(&mut self, rect: Rect, font: Font, color: Color, text: &Text) {
        let mut lines = font.wrap(&self.say(text), rect.width);
        let most = (rect.height / font.height()).max(1) as usize;
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(font.shorten(&rest, rect.width));
        }
        let (x, middle) = rect.centre();
        let mut y = middle - (lines.len() as i32 - 1) * font.height() / 2;
        for line in lines {
            self.picture.label((x, y), font, color, line);
            y += font.height();
        }
    }

    /// What has been drawn.
    pub fn finish(self) -> Picture {
        self.picture
    }
}

impl<Spot> Deref for Sheet<'_, Spot> {
    type Target = Picture;

    fn deref(&self) -> &Picture {
        &self.picture
    }
}

impl<Spot> DerefMut for Sheet<'_, Spot> {
    fn deref_mut(&mut self) -> &mut Picture {
        &mut self.picture
    }
}
