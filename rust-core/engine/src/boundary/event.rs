//! What a host tells the engine.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::{Deserialize, Deserializer, de};
use uuid::Uuid;

use super::{Permissions, Surroundings};
use crate::{PlayerId, Secret, Sender, one_line};

/// An event and when it arrived: `{"at": 1200, "type": "quit", "player": "…"}`.
#[derive(Clone, Debug, Deserialize)]
pub struct Timed {
    /// The host's monotonic clock, in milliseconds.
    pub at: u64,
    /// What happened.
    #[serde(flatten)]
    pub event: Event,
}

/// Something that happened on the server.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event {
    /// A player came online. `locale` is their client's, such as `ko_kr`, and `host` the name or
    /// address that they connected to, without its port.
    Join {
        player: PlayerId,
        #[serde(deserialize_with = "as_one_line")]
        name: String,
        locale: String,
        permissions: Permissions,
        host: Option<String>,
    },
    /// A player went offline.
    Quit { player: PlayerId },
    /// A player's client named its language, which it often does only after the join.
    Locale { player: PlayerId, locale: String },
    /// A player who has joined plays the Bedrock edition, through Geyser.
    Bedrock { player: PlayerId },
    /// A chat line. `hidden` says that the host kept it from everyone, as
    /// [`Question::Chat`](super::Question::Chat) told it to, so that it reaches only those to whom
    /// the engine sends it.
    Chat {
        player: PlayerId,
        text: Secret,
        hidden: bool,
    },
    /// One of the declared commands: its label and arguments, with no slash.
    Command {
        sender: Sender,
        line: Secret,
        permissions: Permissions,
    },
    /// A `custom` click in the `madang` namespace. `id` is its whole key; the click's payload is
    /// never needed.
    Click {
        player: PlayerId,
        id: String,
        permissions: Permissions,
    },
    /// A plugin message on a declared channel. `data` travels as Base64.
    Payload {
        player: PlayerId,
        channel: String,
        #[serde(deserialize_with = "from_base64")]
        data: Vec<u8>,
    },
    /// A player who has a screen pressed either mouse button or swung their arm, with their eyes
    /// and head as they were then. One click may be reported several times.
    Press {
        player: PlayerId,
        world: u32,
        eyes: [f64; 3],
        yaw: f32,
        pitch: f32,
    },
    /// What is in the area of the last [`Effect::WatchBlocks`](super::Effect::WatchBlocks). It
    /// holds for every press of its tick, even for one that came before it.
    Blocks {
        player: PlayerId,
        surroundings: Surroundings,
    },
    /// A player's client has finished with an offered resource pack.
    Pack {
        player: PlayerId,
        id: Uuid,
        status: PackStatus,
    },
    /// Where the game takes connections from now on, and so where Madang's own port is to be open.
    /// `address` is as in `server-ip`, which is empty for every address. There is none while the
    /// game is closed to other machines, as in single player.
    Listening { address: Option<String> },
}

/// What became of an offered resource pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PackStatus {
    /// Its sounds can be played.
    Loaded,
    /// The player said no.
    Declined,
    /// It could not be downloaded or loaded.
    Failed,
}

/// A proxy can give a player any name, and names are written to the console.
pub(super) fn as_one_line<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(one_line(&String::deserialize(deserializer)?))
}

fn from_base64<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    BASE64_STANDARD
        .decode(String::deserialize(deserializer)?)
        .map_err(de::Error::custom)
}
