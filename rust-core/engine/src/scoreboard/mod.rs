//! The contract with datapacks. They create objectives; Madang writes to those that exist, and only
//! what differs.

mod board;
mod contract;
mod hello;
mod pack_ballot;
mod pack_game;
mod pack_video;

pub(crate) use contract::Scoreboard;
pub(crate) use hello::{CHANNEL as HELLO_CHANNEL, is_hello};
pub use hello::{Greeter, Greeting};
pub use pack_game::PackControl;
