//! What every table game shares, so that a game is only its [`Rules`], its [`Looks`] and, if it
//! likes, an [`Opponent`].
//!
//! The game says what it is [`Waiting`] for and puts what has happened in a [`Log`]. The table
//! seats people, runs the clocks, windows and ballots, tells each event to its audience, plays for
//! leavers, saves the game and keeps its result. `docs/contributors/adding-a-game.md` builds a
//! whole game, which the registry then lists as `table::<Game>()`.
//!
//! ```
//! let mut dice = madang_table::Dice::new([7; 32]);
//! let mut deck: Vec<u8> = (0..52).collect();
//! dice.shuffle(&mut deck);
//! assert_eq!(deck.len(), 52);
//! ```

#![forbid(unsafe_code)]

mod choices;
#[cfg(feature = "testing")]
pub mod conformance;
mod dice;
mod entry;
mod info;
mod log;
mod looks;
mod menu;
mod opponent;
mod outcome;
mod position;
mod rules;
mod screen;
mod session;
mod setup;
mod state;
#[cfg(feature = "testing")]
pub mod testing;
mod waiting;

pub use dice::Dice;
pub use entry::{Table, table};
pub use info::{Mode, Policies, TableInfo, TableOption, Values};
pub use log::Log;
pub use looks::{
    BOARD, Button, ButtonState, Chat, Comms, Cue, Drawing, Input, Looks, Motion, Pixel,
};
pub use madang_engine::Sheet;
pub use opponent::{Opponent, React, Think, Thought};
pub use outcome::{Outcome, Team, places_by};
pub use position::Position;
pub use rules::{Export, MOST_SEATS, Rules, Seat};
pub use setup::Setup;
pub use waiting::{Answer, Ballot, Elapsed, Order, Votes, Waiting, Window};

/// The table's own messages.
pub const MESSAGES: madang_engine::Messages = madang_engine::Messages {
    ko: include_str!("../lang/ko.ftl"),
    en: include_str!("../lang/en.ftl"),
};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/contributors/adding-a-game.md")]
struct AddingAGame;
