//! What the two-player games on a ruled board share: points, stones, the board's picture and a search.

#![forbid(unsafe_code)]
#![allow(missing_docs, unreachable_pub, clippy::unwrap_used)]

mod grid;
mod layout;
pub mod marks;
mod point;
pub mod search;
mod stone;
#[cfg(feature = "testing")]
pub mod trials;
pub mod wood;

pub use grid::Grid;
pub use layout::Layout;
pub use point::Point;
pub use stone::Stone;

use madang_engine::{Name, Text, text};
use madang_table::{Rules, Seat};

pub const PASS: Name = Name::new("pass", "패스");

/// The view of a game that hides nothing: all of it, and who is looking.
#[derive(Clone, PartialEq)]
pub struct Seen<G> {
    pub game: G,
    pub viewer: Option<Seat>,
}

impl<G: Rules> Seen<G> {
    pub fn new(game: &G, viewer: Option<Seat>) -> Self {
        Self {
            game: game.clone(),
            viewer,
        }
    }

    /// Whether the game is waiting for the viewer.
    pub fn is_to_move(&self) -> bool {
        self.viewer
            .is_some_and(|seat| self.game.awaited().contains(&seat))
    }
}

/// Refuses a seat that the game is not waiting for.
pub fn check_turn(game: &impl Rules, seat: Option<Seat>) -> Result<(), Text> {
    match game.awaited().first() {
        None => Err(text!("table-over")),
        Some(&mover) if Some(mover) == seat => Ok(()),
        Some(_) => Err(text!("table-not-your-turn")),
    }
}
