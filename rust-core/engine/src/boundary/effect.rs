//! What the engine asks a host to do.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::{Serialize, Serializer};

use crate::text::Component;
use crate::{PlayerId, Sender};

/// One thing for the host to do, in order. An effect on a player who has left is skipped.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Effect {
    /// A chat line for one player or the console, and for nobody else.
    Message { to: Sender, text: Component },
    /// Shows a title. The times are in ticks.
    Title { player: PlayerId, title: Component, subtitle: Component, fade_in: u32, stay: u32, fade_out: u32 },
    /// Takes the title away.
    ClearTitle { player: PlayerId },
    /// Shows a line above the hotbar.
    ActionBar { player: PlayerId, text: Component },
    /// Shows the player's one Madang boss bar, or changes it. `progress` runs from 0 to 1.
    BossBar { player: PlayerId, text: Component, progress: f32, color: BarColor },
    /// Takes that bar away.
    HideBossBar { player: PlayerId },
    /// Plays a sound, such as `minecraft:block.note_block.bell`, to this player alone.
    Sound { player: PlayerId, sound: &'static str, volume: f32, pitch: f32 },
    /// From the next tick on, read the poses of exactly these players, in this order.
    WatchPoses { players: Vec<PlayerId> },
    /// From the next tick on, read exactly these scores of the main scoreboard, in this order.
    WatchScores { cells: Vec<Cell> },
    /// Sets a score on the main scoreboard, if its objective exists.
    SetScore { objective: &'static str, holder: String, value: i32 },
    /// Sends a plugin message on a declared channel. `data` travels as Base64.
    Payload {
        player: PlayerId,
        channel: &'static str,
        #[serde(serialize_with = "to_base64")]
        data: Vec<u8>,
    },
}

fn to_base64<S: Serializer>(data: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&BASE64_STANDARD.encode(data))
}

/// A place on the scoreboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cell {
    /// The objective's name.
    pub objective: &'static str,
    /// A player's name, or a made-up holder such as `#server`.
    pub holder: String,
}

/// The colour of a boss bar, under Minecraft's name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "colours")]
pub enum BarColor {
    Blue,
    Red,
    Green,
    Yellow,
    Purple,
    White,
}
