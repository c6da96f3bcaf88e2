//! What is stored.

use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// Where a [`Record`] is kept.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RecordKey {
    /// What sort of record it is, such as `sensitivity`.
    pub kind: &'static str,
    /// Which one of that sort, such as a player's id.
    pub name: String,
}

/// Something kept across restarts. Only its writer knows what is in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The version of the writer's format.
    pub version: u32,
    /// The record itself.
    pub data: String,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// The game's id. Its name is the message `<id>-name`.
    pub game: &'static str,
    /// Everyone who played, best first.
    pub standings: Vec<Standing>,
    /// Whether it counts for `/madang top`. Every result counts for a player's own `/madang stats`.
    pub ranked: bool,
}

/// How a game ended for one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Who.
    pub player: PlayerId,
    /// Their name at the time.
    pub name: String,
    /// From 1. Players may share a place.
    pub place: u32,
    /// Whether it counts as a win: in a draw everyone is first, and nobody has won.
    pub won: bool,
}
