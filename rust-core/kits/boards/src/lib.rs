//! What the two-player games on a ruled board share: points, stones, the board's picture and a
//! search.
//!
//! ```
//! use madang_boards::{Grid, Point, Stone};
//!
//! let mut grid = Grid::new(3, 2);
//! grid.put(Point::new(1, 0), Some(Stone::Black));
//! assert_eq!(grid.to_string(), ".../.X.");
//! ```

#![forbid(unsafe_code)]

pub mod figure;
mod grid;
mod layout;
pub mod marks;
mod point;
pub mod search;
mod stone;
#[cfg(feature = "testing")]
pub mod testing;
pub mod tray;
pub mod wood;

pub use grid::Grid;
pub use layout::Layout;
pub use point::Point;
pub use stone::Stone;

use madang_engine::{Name, Text, Ticks, text};
use madang_table::{Rules, Seat};

/// How long a capture is shown moving.
pub const CAPTURE: Ticks = Ticks(8);
/// The move that plays nothing.
pub const PASS: Name = Name::new("pass", "패스");

/// The view of a game that hides nothing: all of it, and who is looking.
#[derive(Clone, PartialEq)]
pub struct Seen<G> {
    /// The whole game.
    pub game: G,
    /// With none, a spectator.
    pub viewer: Option<Seat>,
}

impl<G: Rules> Seen<G> {
    /// A game as `viewer` sees it.
    pub fn new(game: &G, viewer: Option<Seat>) -> Self {
        Self {
            game: game.clone(),
            viewer,
        }
    }

    /// Whether the game is waiting for the viewer.
    pub fn is_to_move(&self) -> bool {
        self.viewer
            .is_some_and(|seat| self.game.waiting().seats().contains(&seat))
    }
}

/// Refuses a seat that the game is not waiting for.
///
/// # Errors
/// That the game is over, or that it is not their turn.
pub fn check_turn(game: &impl Rules, seat: Option<Seat>) -> Result<(), Text> {
    match game.waiting().seats().first() {
        None => Err(text!("table-over")),
        Some(&mover) if Some(mover) == seat => Ok(()),
        Some(_) => Err(text!("table-not-your-turn")),
    }
}

/// Moves for the panel's list, each after its number.
pub fn numbered(moves: impl Iterator<Item = Text>) -> Vec<Text> {
    let number = |(number, written): (u32, Text)| Text::literal(format!("{number}.")).and(written);
    (1..).zip(moves).map(number).collect()
}
