//! What the menu needs to know of a player's room.

use super::Rooms;
use crate::{BarColor, Name, PlayerId, Text, text};

/// The room that a player is in, or is watching.
#[derive(Clone, PartialEq)]
pub(crate) struct Whereabouts {
    pub(crate) room: u32,
    /// Its game's command.
    pub(crate) label: Name,
    pub(crate) role: Role,
    /// What was typed after that command.
    pub(crate) choices: String,
    pub(crate) members: usize,
    /// What the game is waiting for them to do.
    pub(crate) call: Option<Text>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Of a room that is recruiting.
    Host,
    /// In a room that is recruiting.
    Guest,
    Player,
    /// In a game that [is over](crate::Play::is_over).
    Finished,
    Spectator,
}

impl Whereabouts {
    pub(crate) fn is_recruiting(&self) -> bool {
        matches!(self.role, Role::Host | Role::Guest)
    }

    /// Whether a game has begun for the player since they were `before`.
    pub(crate) fn has_begun_since(&self, before: Option<&Self>) -> bool {
        match before {
            _ if self.is_recruiting() => false,
            Some(before) if before.room == self.room && !before.is_recruiting() => {
                self.role == Role::Player && before.role != Role::Player
            }
            _ => true,
        }
    }
}

impl Rooms {
    pub(crate) fn whereabouts(&self, player: PlayerId) -> Option<Whereabouts> {
        let (room, member) = self.living().find_map(|room| {
            let member = room.state.onlookers().find(|it| it.player == player)?;
            Some((room, member))
        })?;
        let state = &room.state;
        let role = if state.member(player).is_none() {
            Role::Spectator
        } else if room.is_recruiting() && state.host == player {
            Role::Host
        } else if room.is_recruiting() {
            Role::Guest
        } else if room.is_over {
            Role::Finished
        } else {
            Role::Player
        };
        let ballot = state.ballots.current();
        let call = match &member.view.bar {
            _ if ballot.is_some_and(|it| it.ballot_box.asks(player)) => Some(text!("menu-vote")),
            Some(bar) if role == Role::Player && bar.color == BarColor::Green => {
                Some(bar.text.clone())
            }
            _ => None,
        };
        Some(Whereabouts {
            room: state.number,
            label: state.info.label,
            role,
            choices: state.choices.clone(),
            members: state.members.len(),
            call,
        })
    }
}
