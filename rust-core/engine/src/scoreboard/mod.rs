//! The contract with datapacks. They create objectives; Madang writes to those that exist, and only
//! what differs.

mod board;
mod contract;
mod hello;
mod objective;
mod pack_ballot;
mod pack_game;
mod pack_video;
mod results;

pub(crate) use contract::Scoreboard;
pub(crate) use hello::{CHANNEL as HELLO_CHANNEL, is_hello};
pub use hello::{Greeter, Greeting};
pub(crate) use objective::ObjectiveName;
pub use pack_game::PackControl;
pub(crate) use results::Wins;
