//! Black and white stones.

use std::ops::Not;

use madang_render::{Art, Canvas, Color, Ink};
use madang_table::Seat;
use serde::{Deserialize, Serialize};

/// A stone, or the side that plays with it. Black has the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stone {
    /// The first seat's.
    Black,
    /// The second seat's.
    White,
}

impl Stone {
    /// In the order of their seats.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The stone that a seat plays with.
    pub fn of(seat: Seat) -> Self {
        Self::BOTH[seat.0]
    }

    /// The seat that plays with it.
    pub fn seat(self) -> Seat {
        Seat(self as usize)
    }

    /// Whichever of the two belongs to this side.
    pub fn pick<T>(self, black: T, white: T) -> T {
        match self {
            Self::Black => black,
            Self::White => white,
        }
    }

    /// Its plain colour.
    pub fn color(self) -> Color {
        self.pick(Color::BLACK, Color::WHITE)
    }

    /// Slate or shell, lit from the top left.
    pub fn art(self, diameter: i32) -> Art {
        Art {
            name: "board/stone",
            variant: self as u32,
            size: (diameter + 2, diameter + 2),
            paint,
        }
    }
}

fn paint(canvas: &mut Canvas, variant: u32) {
    // From the rim to the highlight, in the greys that a map has.
    const SLATE: [u32; 6] = [0x0D0D0D, 0x151515, 0x282828, 0x353535, 0x4C4C4C, 0x707070];
    const SHELL: [u32; 6] = [0x565656, 0xB4B4B4, 0xC7C7C7, 0xDCDCDC, 0xFFFFFF, 0xFFFFFF];
    const SLATE_RINGS: [f32; 6] = [1.0, 0.9, 0.62, 0.45, 0.28, 0.13];
    const SHELL_RINGS: [f32; 6] = [1.0, 0.94, 0.9, 0.83, 0.68, 0.3];

    let (greys, rings) =
        Stone::BOTH[variant as usize].pick((SLATE, SLATE_RINGS), (SHELL, SHELL_RINGS));
    let middle = canvas.bounds().width as f32 / 2.0;
    let radius = middle - 1.0;
    canvas.circle(
        Ink::Fill(Color::hex(0x251610).faded(45)),
        (middle + 1.0, middle + 1.0),
        radius,
    );
    for (grey, ring) in greys.into_iter().zip(rings) {
        let centre = middle - (0.94 - ring).max(0.0) * radius * 0.5;
        canvas.circle(Ink::Fill(Color::hex(grey)), (centre, centre), radius * ring);
    }
}

impl Not for Stone {
    type Output = Self;

    fn not(self) -> Self {
        self.pick(Self::White, Self::Black)
    }
}

impl From<Stone> for char {
    fn from(stone: Stone) -> Self {
        stone.pick('X', 'O')
    }
}

impl TryFrom<char> for Stone {
    type Error = ();

    fn try_from(letter: char) -> Result<Self, ()> {
        Self::BOTH
            .into_iter()
            .find(|&stone| char::from(stone) == letter.to_ascii_uppercase())
            .ok_or(())
    }
}
