//! Rooms: a few players, the game they play, and everything about that which is the same for every game.

mod audience;
mod game;
mod handle;
mod lobby;
mod music;
mod open_room;
mod party;
mod rooms;
mod shelf;
mod summons;
mod verbs;

pub use game::{About, ChatFilter, Game, Happening, Play, Terms, View};
pub use handle::Room;
pub(crate) use rooms::{Place, Places, Rooms};
pub(crate) use verbs::Verb;
