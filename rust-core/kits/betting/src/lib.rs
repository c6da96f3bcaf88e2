//! What the betting games share: chips, betting rounds, side pots, the felt and the practice opponent.
//!
//! A game is a [`House`]: its deck, the steps of one hand, and which cards win. A [`Sitting`] of it is a whole table
//! game.

#![forbid(unsafe_code)]
#![allow(missing_docs, unreachable_pub, clippy::unwrap_used)]

mod action;
mod art;
mod betting;
mod deck;
mod felt;
mod hand;
mod house;
mod layout;
mod looks;
mod opponent;
mod pots;
mod showdown;
mod sitting;
#[cfg(feature = "testing")]
pub mod tests;
mod view;

pub use action::Claim;
pub use betting::Limit;
pub use house::{
    CardSize, Choice, Contender, Face, Forced, House, Opener, Reading, Step, Verdict, best_seats,
    subsets,
};
pub use showdown::{Laid, read_cards};
pub use sitting::{CHIPS, HANDS, ON_OR_OFF, STAKE, Sitting};
