//! What every table game shares, so that a game is only its [`Rules`], its [`Looks`] and its [`Opponent`].
//!
//! ```
//! let mut dice = madang_table::Dice::new([7; 32]);
//! let mut deck: Vec<u8> = (0..52).collect();
//! dice.shuffle(&mut deck);
//! assert_eq!(deck.len(), 52);
//! ```

#![forbid(unsafe_code)]

mod choices;
pub mod conformance;
mod dice;
mod hosted;
mod kind;
mod looks;
mod opponent;
mod panel;
mod position;
mod rules;
mod sitting;

pub use dice::Dice;
pub use kind::{Kind, Mode, Setup, TableOption, Values};
pub use looks::{BOARD, Button, Looks, Sheet};
pub use opponent::{Opponent, Thought};
pub use position::{Position, Table, TableGame, table};
pub use rules::{Export, Outcome, Rules, Seat};

/// The table's own messages.
pub const MESSAGES: madang_engine::Messages = madang_engine::Messages {
    ko: include_str!("../lang/ko.ftl"),
    en: include_str!("../lang/en.ftl"),
};
