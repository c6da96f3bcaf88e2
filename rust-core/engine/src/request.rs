//! What the engine asks of the services around it, and what they tell it. Nothing here waits: an
//! answer is an input of some later tick.

use std::collections::BTreeMap;

use crate::Text;
use crate::{
    Clip, Done, GameResult, Hearing, Job, LazyRecord, MediaJob, PlayerId, Record, RecordKey,
    Sender, Source, Voice,
};

/// Work for a service.
#[derive(Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Request {
    /// Exactly these players should be deaf or mute now. Each who is newly deaf is answered by
    /// [`Answer::Hearing`], and again whenever that changes.
    Voices(BTreeMap<PlayerId, Voice>),
    /// One of [`Setup::service_commands`](crate::Setup::service_commands) was typed by someone who
    /// may; answered by [`Answer::Tell`]. `arguments` is the trimmed rest of the line.
    ServiceCommand {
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
        record: LazyRecord,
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
    /// Counts a player's wins in every result so far; answered by [`Answer::Wins`] with the same
    /// `ticket` once storage can say.
    CountWins { player: PlayerId, ticket: u64 },
    /// Posts a line in the owner's Discord channel, if they have named one. Its buttons and colours
    /// are left out, and it is dropped when too many are waiting.
    Announce(Text),
    /// Tells the owner that a panic ended a room. The panic's own message is left out, since it
    /// could quote a secret.
    ReportCrash { game: &'static str, room: u32 },
    /// Writes a new file at `path`, inside the data folder, and tells `sender` where it is or why
    /// it is not.
    WriteFile {
        sender: Sender,
        path: String,
        contents: String,
    },
    /// Makes media available to modded clients; answered by [`Answer::Located`].
    Locate(Source),
    /// Gives up every [`Request::Locate`] of this so far, which then need no answer.
    Abandon(Source),
    /// Runs a job with the media service; answered by whatever [`MediaJob::run`] gives.
    WorkWithMedia(MediaJob),
}

/// News from a service.
#[derive(Debug)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Answer {
    /// Whether a player who should be deaf is.
    Hearing { player: PlayerId, hearing: Hearing },
    /// Whether a player is linked to Discord. They count as unlinked from their join until this
    /// says otherwise.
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
    /// How many games a player has won.
    Wins {
        player: PlayerId,
        ticket: u64,
        total: u32,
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
}
