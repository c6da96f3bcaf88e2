//! A picture: what to draw, back to front, and what can be clicked.

use crate::{Art, Color, Font, Rect};

/// Things to draw. No pixel is touched until a [`Frame`](crate::Frame) shows it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub(crate) items: Vec<Item>,
    spots: Vec<Spot>,
}

/// A place that can be clicked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    /// Where it is.
    pub rect: Rect,
    /// What a click on it means to whoever drew it, such as `e4`.
    pub name: String,
}

impl Spot {
    /// The topmost of `spots` at a pixel.
    pub fn at(spots: &[Self], pixel: (i32, i32)) -> Option<&Self> {
        spots.iter().rfind(|spot| spot.rect.contains(pixel))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Item {
    pub(crate) rect: Rect,
    pub(crate) appearance: Appearance,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Appearance {
    Fill(Color),
    Text(Font, Color, String),
    Art(Art),
}

impl Picture {
    /// A rectangle of one colour.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.items.push(Item {
            rect,
            appearance: Appearance::Fill(color),
        });
    }

    /// A border just inside `rect`.
    pub fn outline(&mut self, rect: Rect, width: i32, color: Color) {
        let side = Rect {
            y: rect.y + width,
            width,
            height: rect.height - 2 * width,
            ..rect
        };
        self.fill(
            Rect {
                height: width,
                ..rect
            },
            color,
        );
        self.fill(
            Rect {
                y: rect.bottom() - width,
                height: width,
                ..rect
            },
            color,
        );
        self.fill(side, color);
        self.fill(
            Rect {
                x: rect.right() - width,
                ..side
            },
            color,
        );
    }

    /// One line of text, by its top left corner.
    pub fn text(&mut self, (x, y): (i32, i32), font: Font, color: Color, text: impl Into<String>) {
        let text = text.into();
        self.items.push(Item {
            rect: Rect::new(x, y, font.width(&text), font.height()),
            appearance: Appearance::Text(font, color, text),
        });
    }

    /// One line of text, by its centre.
    pub fn label(&mut self, centre: (i32, i32), font: Font, color: Color, text: impl Into<String>) {
        let text = text.into();
        let Rect { x, y, .. } = Rect::around(centre, font.width(&text), font.height());
        self.text((x, y), font, color, text);
    }

    /// Text wrapped into `rect`, from its top. Says whether all of it fitted.
    pub fn paragraph(&mut self, rect: Rect, font: Font, color: Color, text: &str) -> bool {
        let lines = font.wrap(text, rect.width);
        let room = (rect.height / font.height()).max(0) as usize;
        let fits = lines.len() <= room;
        for (row, line) in (0..).zip(lines).take(room) {
            self.text((rect.x, rect.y + row * font.height()), font, color, line);
        }
        fits
    }

    /// Art, by its centre.
    pub fn art(&mut self, centre: (i32, i32), art: Art) {
        self.items.push(Item {
            rect: Rect::around(centre, art.size.0.max(1), art.size.1.max(1)),
            appearance: Appearance::Art(art),
        });
    }

    /// Makes a place clickable, above any earlier one.
    pub fn spot(&mut self, rect: Rect, name: impl Into<String>) {
        self.spots.push(Spot {
            rect,
            name: name.into(),
        });
    }

    /// The spot at a pixel.
    pub fn spot_at(&self, pixel: (i32, i32)) -> Option<&Spot> {
        Spot::at(&self.spots, pixel)
    }

    /// Every spot.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// Every line of text and where it is, so that tests can read a screen.
    pub fn lines(&self) -> impl Iterator<Item = (Rect, &str)> {
        self.items.iter().filter_map(|item| match &item.appearance {
            Appearance::Text(_, _, text) => Some((item.rect, text.as_str())),
            _ => None,
        })
    }
}
