//! How a game looks, and what a click on it means. All of it works from a view, so it cannot show a hidden card.

use std::ops::{Deref, DerefMut};

use madang_engine::{Catalogue, Language, Text};
use madang_render::{Picture, Rect};

use crate::{Rules, Seat};

/// The part of the screen that is the game's: three maps by three. The table draws its panel to the right of it.
pub const BOARD: Rect = Rect::new(0, 0, 384, 384);

/// A move that has no place on the board, such as a pass or a bet. The panel shows it, and chat offers it too.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// What it says.
    pub label: Text,
    /// The name of its spot, as [`Looks::pick`] is given it.
    pub spot: String,
}

/// The looks of a game.
pub trait Looks: Rules {
    /// Draws the whole of [`BOARD`], with a spot for everything that can be clicked. The table lights up the spot under
    /// the crosshair. Keep to one order from move to move: only what differs is painted again.
    fn draw(view: &Self::View, sheet: &mut Sheet<'_>);

    /// A few words under a seat's name in the panel: its side, its captures, its chips.
    fn about_seat(view: &Self::View, seat: Seat) -> Text;

    /// A line or two on the state of play, if the board does not say it all: check, the pot, who passed.
    fn status(_view: &Self::View) -> Option<Text> {
        None
    }

    /// The viewer's buttons, at most eight.
    fn buttons(_view: &Self::View, _picked: &[String]) -> Vec<Button> {
        Vec::new()
    }

    /// A click on a spot. It gives a move as it would be typed, after which `picked` is emptied; or it only changes
    /// `picked`, for a move built over several clicks.
    ///
    /// # Errors
    /// Why that spot cannot be picked.
    fn pick(
        _view: &Self::View,
        _picked: &mut Vec<String>,
        spot: &str,
    ) -> Result<Option<String>, Text> {
        Ok(Some(spot.to_owned()))
    }
}

/// A picture being drawn for one viewer.
pub struct Sheet<'a> {
    picture: Picture,
    catalogue: &'a Catalogue,
    language: Language,
    /// The name of whoever has each seat.
    pub names: &'a [String],
    /// The spots that the viewer has picked toward a move.
    pub picked: &'a [String],
}

impl<'a> Sheet<'a> {
    /// A blank sheet.
    pub fn new(
        catalogue: &'a Catalogue,
        language: Language,
        names: &'a [String],
        picked: &'a [String],
    ) -> Self {
        Self {
            picture: Picture::default(),
            catalogue,
            language,
            names,
            picked,
        }
    }

    /// `text` in the viewer's language.
    pub fn say(&self, text: &Text) -> String {
        self.catalogue.plain(text, self.language)
    }

    /// What has been drawn.
    pub fn finish(self) -> Picture {
        self.picture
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
