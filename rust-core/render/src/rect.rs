//! Rectangles of pixels.

use std::ops::Range;

/// A rectangle, with y growing downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "what they always are")]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// From its top left corner and its size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// From its centre and its size.
    pub const fn around((x, y): (i32, i32), width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    /// The first column past it.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Its centre.
    pub const fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Smaller by `margin` on every side, or larger if that is negative.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(
            self.x + margin,
            self.y + margin,
            self.width - 2 * margin,
            self.height - 2 * margin,
        )
    }

    /// Whether a pixel is in it.
    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        self.columns().contains(&x) && self.rows().contains(&y)
    }

    /// What it shares with `other`, if anything.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let shared = Self::new(
            x,
            y,
            self.right().min(other.right()) - x,
            self.bottom().min(other.bottom()) - y,
        );
        (shared.width > 0 && shared.height > 0).then_some(shared)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Self::new(
            x,
            y,
            self.right().max(other.right()) - x,
            self.bottom().max(other.bottom()) - y,
        )
    }

    pub(crate) fn columns(self) -> Range<i32> {
        self.x..self.right()
    }

    pub(crate) fn rows(self) -> Range<i32> {
        self.y..self.bottom()
    }

    pub(crate) fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    /// Where row `y` of `part` lies in a buffer that holds this rectangle row by row.
    pub(crate) fn span(self, part: Self, y: i32) -> Range<usize> {
        let start = ((y - self.y) * self.width + part.x - self.x) as usize;
        start..start + part.width as usize
    }
}
