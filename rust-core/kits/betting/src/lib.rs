//! What the betting games share: chips, betting rounds, side pots, the felt and the practice
//! opponent.
//!
//! A game is a [`House`]: its deck, the steps of one hand, and which cards win. A [`BettingGame`]
//! of it is a whole table game.
//!
//! ```
//! use madang_betting::best_seats;
//! use madang_table::Seat;
//!
//! let hands = [(Seat(0), Some(7)), (Seat(1), None), (Seat(2), Some(7))];
//! assert_eq!(best_seats(hands), [Seat(0), Seat(2)]);
//! ```

#![forbid(unsafe_code)]

mod action;
mod art;
mod betting;
mod captions;
mod deck;
mod diagram;
mod entrant;
mod event;
mod felt;
mod game;
mod hand;
mod house;
mod layout;
mod looks;
mod opponent;
mod pots;
mod seating;
mod showdown;
mod sizing;
mod spot;
#[cfg(feature = "testing")]
pub mod testing;
mod turn;
mod upgrade;
mod view;

pub use action::Claim;
pub use betting::Limit;
pub use diagram::Diagram;
pub use game::{BettingGame, CHIPS, HANDS, ON_OR_OFF, REBUYS, STAKE, VERSION};
pub use house::{
    CardSize, Choice, Contender, Face, Forced, House, Opener, Reading, Step, Verdict, best_seats,
    subsets,
};
pub use showdown::{Laid, read_cards};
