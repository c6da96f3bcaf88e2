//! Rooms: a few players, the game they play, and everything about that which is the same for every
//! game.

mod audience;
mod ballots;
mod game;
mod handle;
mod idlers;
mod invitations;
mod kicking;
mod latecomers;
mod lobby;
mod music;
mod news;
mod open_room;
mod opening_for_others;
mod party_rooms;
mod rooms;
mod saving;
mod seating;
mod start_for_all;
mod state;
mod stopping;
mod verbs;
mod whereabouts;

pub use game::{Game, GameInfo, LobbyRules, MenuOption, MenuValue, Play, RoomEvent, Stop, View};
pub use handle::Room;
pub(crate) use opening_for_others::OPEN_FOR_OTHERS;
pub(crate) use party_rooms::ForParty;
pub(crate) use rooms::{Place, Places, Rooms};
pub(crate) use saving::SavedRoom;
pub use saving::{LazyRecord, members_of_saved_room};
pub(crate) use seating::refusal_of;
pub(crate) use verbs::{NEXT_ROOM, Verb, require_right_to_open};
pub(crate) use whereabouts::{Role, Whereabouts};
