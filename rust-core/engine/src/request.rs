//! What the engine asks of the services around it, and what they tell it. Nothing here waits: an answer is an input
//! of some later tick.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::text::Text;
use crate::{AlbumNews, Clip, Done, Job, PlayerId, Sender, Source};

/// Work for a service.
#[derive(Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Request {
    /// Exactly these players should be deaf now. Each newcomer is answered by [`Answer::Hearing`], and again whenever
    /// that changes.
    Deafen(BTreeSet<PlayerId>),
    /// One of [`Setup::errands`](crate::Setup::errands) was typed by someone who may; answered by [`Answer::Tell`].
    /// `arguments` is the trimmed rest of the line.
    Errand {
        id: &'static str,
        sender: Sender,
        arguments: String,
    },
    /// Keeps a record, in place of any other under that key.
    Save { key: RecordKey, record: Record },
    /// Fetches a record; answered by [`Answer::Loaded`] once storage can say.
    Load { key: RecordKey },
    /// Removes a record.
    Forget { key: RecordKey },
    /// Keeps a room of this server's, in place of any other under that name.
    SaveRoom {
        name: String,
        members: Vec<PlayerId>,
        record: Record,
    },
    /// Removes a saved room.
    RemoveRoom { name: String },
    /// Fetches the saved rooms that a player is in; answered by [`Answer::Rooms`] with the same
    /// `ticket` once storage can say.
    LoadRooms { player: PlayerId, ticket: u64 },
    /// Tells the owner that this version cannot open a saved room.
    ReportUnreadableRoom { name: String },
    /// Runs a job off the tick; answered by whatever [`Job::run`] gives.
    Work(Job),
    /// Keeps the result of a finished game.
    KeepResult(GameResult),
    /// Tells the owner that a panic ended a room. The panic's own message is left out, since it could quote a secret.
    ReportCrash { game: &'static str, room: u32 },
    /// Writes a new file at `path`, inside the data folder, and tells `sender` where it is or why it is not.
    WriteFile {
        sender: Sender,
        path: String,
        contents: String,
    },
    /// Makes media available to modded clients; answered by [`Answer::Located`].
    Locate(Source),
    /// Gives up every [`Request::Locate`] of this so far, which then need no answer.
    Abandon(Source),
    /// Makes the songs of `quiz.csv` playable, for the room of this number; answered by [`Answer::Album`].
    Album { room: u32 },
}

/// News from a service.
#[derive(Debug)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Answer {
    /// Whether a player who should be deaf is.
    Hearing { player: PlayerId, hearing: Hearing },
    /// Whether a player is linked to Discord. They count as unlinked from their join until this says otherwise.
    Linked { player: PlayerId, linked: bool },
    /// A line for someone's chat.
    Tell { to: Sender, text: Text },
    /// What is stored under a key.
    Loaded {
        key: RecordKey,
        record: Option<Record>,
    },
    /// The saved rooms that a player is in, by name.
    Rooms {
        player: PlayerId,
        ticket: u64,
        rooms: Vec<(String, Record)>,
    },
    /// Whether what games save reaches a disk. It does until this says otherwise.
    Saving(bool),
    /// A job has been run.
    Done(Done),
    /// Where clients can fetch media and where it ends, or the reason why they cannot.
    Located {
        source: Source,
        clip: Result<Clip, Text>,
    },
    /// How far the album of that room has got.
    Album { room: u32, news: AlbumNews },
}

/// What became of the wish that a player be deaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hearing {
    /// Discord confirms that they hear nothing.
    Deaf,
    /// They changed voice channel, and are still deaf.
    Moved,
    /// They can hear.
    Hears(Obstacle),
}

/// Why a player who should be deaf can hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The server has no Discord bot.
    NoDiscord,
    /// The player has not linked an account.
    NotLinked,
    /// Their account is not in the server's guild.
    NotMember,
    /// They are in no voice channel.
    NotInVoice,
    /// The bot may not deafen people in their channel.
    NoPermission,
    /// Discord is down, slow or refuses the bot.
    Unreachable,
    /// The deafen could not be recorded first, so it was not tried.
    NoRecord,
    /// Someone lifted the deafen by hand.
    Lifted,
}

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
    /// Whether it counts as a win: when everyone gives up, someone is first and nobody has won.
    pub won: bool,
}
