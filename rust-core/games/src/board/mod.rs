//! What the two-player games on a ruled board share: points, stones, the board's picture and a search.

mod grid;
mod layout;
pub(crate) mod marks;
pub(crate) mod outline;
mod point;
pub(crate) mod search;
mod stone;
#[cfg(test)]
pub(crate) mod trials;
pub(crate) mod wood;

pub(crate) use grid::Grid;
pub(crate) use layout::Layout;
pub(crate) use point::Point;
pub(crate) use stone::Stone;

use madang_engine::{Name, Text, text};
use madang_table::{Rules, Seat};

pub(crate) const PASS: Name = Name::new("pass", "패스");

/// The view of a game that hides nothing: all of it, and who is looking.
#[derive(Clone, PartialEq)]
pub(crate) struct Seen<G> {
    pub(crate) game: G,
    pub(crate) viewer: Option<Seat>,
}

impl<G: Rules> Seen<G> {
    pub(crate) fn new(game: &G, viewer: Option<Seat>) -> Self {
        Self {
            game: game.clone(),
            viewer,
        }
    }

    /// Whether the game is waiting for the viewer.
    pub(crate) fn is_to_move(&self) -> bool {
        self.viewer
            .is_some_and(|seat| self.game.awaited().contains(&seat))
    }
}

/// Refuses a seat that the game is not waiting for.
pub(crate) fn check_turn(game: &impl Rules, seat: Option<Seat>) -> Result<(), Text> {
    match game.awaited().first() {
        None => Err(text!("table-over")),
        Some(&mover) if Some(mover) == seat => Ok(()),
        Some(_) => Err(text!("table-not-your-turn")),
    }
}
