//! Music for players with no mod. It is declared, like a title: the engine offers the resource
//! pack, starts the sound, and takes both away again.

mod sync;

pub(crate) use sync::{Listener, MusicSync};

use crate::{Address, Tick};

/// What one player should have loaded, and be hearing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Music {
    /// The pack to offer them. What they make of it arrives as
    /// [`RoomEvent::Pack`](crate::RoomEvent::Pack).
    pub pack: Option<Pack>,
    /// One of its sounds.
    pub playing: Option<Cue>,
}

/// A resource pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// Where a client fetches it.
    pub address: Address,
    /// Its SHA-1, in hex.
    pub sha1: String,
}

/// One playing of a sound. It starts from its beginning when it appears in a view, and stops when
/// it goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    /// The sound event, such as `madang:0a1b`.
    pub sound: String,
    /// When it began, which tells it from the next playing of the same sound.
    pub since: Tick,
}
