//! What the engine asks a host to do.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::{Deserialize, Serialize, Serializer};
use uuid::Uuid;

use super::Area;
use crate::Component;
use crate::{PlayerId, Sender};

/// One thing for the host to do, in order. An effect on a player who has left is skipped.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Effect {
    /// A chat line for one player or the console, and for nobody else.
    Message { to: Sender, text: Component },
    /// Shows a title. The times are in ticks.
    Title {
        player: PlayerId,
        title: Component,
        subtitle: Component,
        fade_in: u32,
        stay: u32,
        fade_out: u32,
    },
    /// Takes the title away.
    ClearTitle { player: PlayerId },
    /// Shows a line above the hotbar.
    ActionBar { player: PlayerId, text: Component },
    /// Shows the player's one Madang boss bar, or changes it. `progress` runs from 0 to 1.
    BossBar {
        player: PlayerId,
        text: Component,
        progress: f32,
        color: BarColor,
    },
    /// Takes that bar away.
    HideBossBar { player: PlayerId },
    /// Shows these scores in a sidebar for this player alone, unless something else has a sidebar
    /// there. It comes again every two seconds, so that the host can look again.
    Sidebar {
        player: PlayerId,
        title: Component,
        scores: BTreeMap<String, i32>,
    },
    /// Takes that sidebar away.
    HideSidebar { player: PlayerId },
    /// Plays a sound, such as `minecraft:block.note_block.bell`, to this player alone.
    Sound {
        player: PlayerId,
        sound: &'static str,
        volume: f32,
        pitch: f32,
    },
    /// From the next tick on, read the poses of exactly these players, in this order.
    WatchPoses { players: Vec<PlayerId> },
    /// From the next tick on, read exactly these scores of the main scoreboard, in this order.
    WatchScores { cells: Vec<Cell> },
    /// Sets a score on the main scoreboard, if its objective exists.
    SetScore {
        objective: String,
        holder: String,
        value: i32,
    },
    /// Adds one to a score, which counts as 0 if it is unset, if its objective exists.
    AddScore { objective: String, holder: String },
    /// Runs one of the owner's commands as the console would. `line` has no slash.
    RunCommand { line: String },
    /// Sends a plugin message on a declared channel. `data` travels as Base64.
    Payload {
        player: PlayerId,
        channel: &'static str,
        #[serde(serialize_with = "to_base64")]
        data: Vec<u8>,
    },
    /// Plays a sound of a resource pack to this player alone, in the jukeboxes' category, wherever
    /// they walk.
    PlayMusic { player: PlayerId, sound: String },
    /// Stops that sound.
    StopMusic { player: PlayerId, sound: String },
    /// Offers an optional resource pack, on top of any others. `sha1` is in hex. Answered by
    /// [`Event::Pack`](super::Event::Pack).
    OfferPack {
        player: PlayerId,
        id: Uuid,
        url: String,
        sha1: String,
        prompt: Component,
    },
    /// Takes that pack away.
    RemovePack { player: PlayerId, id: Uuid },
    /// Shows a wall of maps to this player alone, in place of any other and its catcher: a player
    /// sees one screen at a time, of at most 16 maps. Its pixels follow in the same tick. It goes
    /// when they quit.
    ShowScreen { player: PlayerId, wall: Wall },
    /// Takes the screen away, and with it any catcher of clicks.
    HideScreen { player: PlayerId },
    /// New map colours, row by row, for a rectangle of one map of the player's screen. Maps are
    /// counted row by row from the top left. Without [`Abilities::partial_maps`](super::Abilities)
    /// the rectangle is always the whole map. `pixels` travel beside the JSON, as bytes.
    Pixels {
        player: PlayerId,
        tile: u8,
        x: u8,
        y: u8,
        width: u8,
        height: u8,
        #[serde(skip)]
        pixels: Vec<u8>,
    },
    /// Puts an unseen box, two blocks a side and for this player alone, around a point in their
    /// screen's world, or with `None` takes it away. A client reports no right click on empty air,
    /// and a left click there would dig; with its eyes inside the box, both land on the box.
    CatchClicks {
        player: PlayerId,
        around: Option<[f64; 3]>,
    },
    /// Turns a player's head, and moves them nowhere. Only for a host that
    /// [turns players](crate::Abilities::turns_players).
    Turn {
        player: PlayerId,
        yaw: f32,
        pitch: f32,
    },
    /// Watches this area of the player's world, in place of any other, or with `None` stops.
    /// Answered by [`Event::Blocks`](super::Event::Blocks), soon and then whenever its blocks have
    /// changed. Only for a host that [reads blocks](crate::Abilities::reads_blocks).
    WatchBlocks {
        player: PlayerId,
        area: Option<Area>,
    },
}

/// Where a screen stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wall {
    /// The world, as [`Pose`](super::Pose) numbers it.
    pub world: u32,
    /// The block that holds the top left frame, as its viewer sees it.
    pub corner: [i32; 3],
    /// The way that the maps face, which is toward their viewer. Each lies on the far side of its
    /// block.
    pub facing: Facing,
    /// Maps across.
    pub columns: u8,
    /// Maps down.
    pub rows: u8,
}

/// A way to face: north is toward -z, and east toward +x.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the compass")]
pub enum Facing {
    North,
    South,
    East,
    West,
}

fn to_base64<S: Serializer>(data: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&BASE64_STANDARD.encode(data))
}

/// A place on the scoreboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cell {
    /// The objective's name.
    pub objective: String,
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
