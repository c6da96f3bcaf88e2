//! How hosts differ.

use serde::Deserialize;

/// What a host can do beyond the basics.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Abilities {
    /// It forwards `custom` clicks. Without that, buttons run their typed command.
    pub custom_clicks: bool,
    /// It can send part of a map. Without that, it is given whole maps, and fewer of them.
    pub partial_maps: bool,
    /// It takes the effect `AddScore`. Without that, every player's counters are read in every
    /// tick, so that the engine can do the adding.
    pub adds_scores: bool,
    /// It can keep a line of chat from some readers alone. Without that, it is told to hide any
    /// line that might have to be, and the engine relays it.
    pub filters_chat: bool,
    /// It shows screens. Without that, games say in chat what a screen would show.
    pub screens: bool,
    /// It takes the effect `WatchBlocks`. Without that, the world is taken to be empty.
    pub reads_blocks: bool,
    /// It takes the effect `Turn`. Without that, a screen stands wherever its player looks, even
    /// if they then see it at a slant.
    pub turns_players: bool,
}
