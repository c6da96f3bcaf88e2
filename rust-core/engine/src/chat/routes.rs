//! Where a line may go, by the rules of every room.

use std::sync::Arc;

use crate::engine::LONGEST_LINE;
use crate::room::Rooms;
use crate::{Abilities, ChatRules, Game, PlayerId};

/// What a host does with a line of chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It shows the line to nobody, and leaves it to the engine.
    Hidden,
    /// It shows the line as usual.
    Open {
        /// But not to these players.
        except: Vec<PlayerId>,
    },
}

/// A room whose game has a say over chat at present.
pub(crate) struct RoomChat {
    pub(crate) rules: Option<Arc<dyn ChatRules>>,
    /// Those who are away too, since they are online again a moment before the engine hears of it.
    pub(crate) members: Vec<PlayerId>,
    pub(crate) deaf: Vec<PlayerId>,
    /// Those who left in mid-game.
    pub(crate) leavers: Vec<PlayerId>,
}

/// All that decides a line's [`Delivery`].
pub(crate) struct Routes {
    games_in_play: Vec<Arc<dyn Game>>,
    rooms: Vec<RoomChat>,
    host_filters: bool,
}

impl Routes {
    pub(crate) fn new(rooms: &Rooms, abilities: Abilities) -> Self {
        Self {
            games_in_play: rooms.games_in_play(),
            rooms: rooms.chats(),
            host_filters: abilities.filters_chat,
        }
    }

    pub(crate) fn delivery(&self, speaker: PlayerId, line: &str) -> Delivery {
        // A line too long to be worth searching is hidden, and then refused.
        let is_too_long = !self.rooms.is_empty() && line.chars().count() > LONGEST_LINE;
        let is_claimed = self.games_in_play.iter().any(|game| game.claims(line));
        if is_too_long
            || is_claimed
            || self.is_taken(speaker, line)
            || self.needs_relay(speaker, line)
        {
            return Delivery::Hidden;
        }
        Delivery::Open {
            except: self.kept_from(speaker, line),
        }
    }

    /// Whether the speaker's own game wants the line.
    pub(super) fn is_taken(&self, speaker: PlayerId, line: &str) -> bool {
        self.rooms
            .iter()
            .filter(|room| room.members.contains(&speaker))
            .filter_map(|room| room.rules.as_ref())
            .any(|rules| rules.takes(speaker, line))
    }

    /// Whether the engine must deliver an open line, because the host can only show it to all or
    /// to none. A relayed line looks different, so every line of a room's outsiders is relayed:
    /// otherwise they could try lines until one showed itself to be the secret.
    pub(super) fn needs_relay(&self, speaker: PlayerId, line: &str) -> bool {
        if self.host_filters {
            return false;
        }
        let is_outside = |room: &RoomChat| !room.members.contains(&speaker);
        self.rooms.iter().any(is_outside) || !self.kept_from(speaker, line).is_empty()
    }

    /// Those whom an open line must not reach. The speaker is never among them.
    pub(super) fn kept_from(&self, speaker: PlayerId, line: &str) -> Vec<PlayerId> {
        let mut readers = Vec::new();
        for room in &self.rooms {
            readers.extend(&room.deaf);
            if let Some(rules) = &room.rules {
                readers.extend(rules.keeps_from(speaker, line));
            }
        }
        readers.retain(|&reader| reader != speaker);
        readers.sort_unstable();
        readers.dedup();
        readers
    }

    /// Whether a player has left a game that still has secrets.
    pub(super) fn has_left(&self, player: PlayerId) -> bool {
        self.rooms.iter().any(|room| room.leavers.contains(&player))
    }
}
