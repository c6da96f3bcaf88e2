//! Whose chat reaches whom.
//!
//! A game states its [`ChatRules`]. Before a host shows a line it asks for the line's [`Delivery`],
//! which is worked out from the rules of every room. A line that the host was told to hide comes to
//! the engine, which hands it to its game or relays it.

mod hidden;
mod relay;
mod routes;

pub(crate) use hidden::on_hidden;
pub use routes::Delivery;
pub(crate) use routes::{RoomChat, Routes};

use crate::PlayerId;

/// A game's say over chat, as things stand after its last step. Hosts ask from their own threads.
///
/// Whatever the rules, no open line reaches a member whose [voice](crate::View::voice) is deaf.
pub trait ChatRules: Send + Sync {
    /// Whether a member's line leaves open chat, and arrives as
    /// [`RoomEvent::Chat`](crate::RoomEvent::Chat). The game may then [relay](crate::Room::relay)
    /// it.
    ///
    /// The member can tell, so this must not depend on what is kept secret from them.
    fn takes(&self, member: PlayerId, line: &str) -> bool;

    /// The players whom a line in open chat must not reach. Anyone on the server may have said it.
    ///
    /// The speaker cannot tell, so this may depend on any secret.
    fn keeps_from(&self, speaker: PlayerId, line: &str) -> Vec<PlayerId>;
}
