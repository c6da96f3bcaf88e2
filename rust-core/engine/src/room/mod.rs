//! Rooms: a few players, the game they play, and everything about that which is the same for every game.

mod audience;
mod ballots;
mod game;
mod handle;
mod invitations;
mod lobby;
mod music;
mod news;
mod open_room;
mod party;
mod rate_limit;
mod rooms;
mod saving;
mod stopping;
mod summons;
mod verbs;

pub use game::{About, ChatFilter, Game, Happening, Play, Stop, Terms, View};
pub use handle::Room;
pub(crate) use rooms::{Place, Places, Rooms};
pub use saving::members_of_saved_room;
pub(crate) use verbs::Verb;
