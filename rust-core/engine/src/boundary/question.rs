//! Questions that cannot wait for the next tick. A host may ask them from any thread.

use serde::{Deserialize, Serialize};

use super::Permissions;
use super::event::as_one_line;
use crate::Component;
use crate::{Delivery, PlayerId, Secret, Sender};

/// What a host needs to know now.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Question {
    /// Whom must this line be kept from? Either way it is then sent as
    /// [`Event::Chat`](super::Event::Chat).
    Chat { player: PlayerId, text: Secret },
    /// What could the last word of `line` (label and arguments, no slash; it may be empty after a
    /// space) become?
    Complete {
        sender: Sender,
        line: String,
        permissions: Permissions,
    },
    /// May this player join the server?
    Login {
        player: PlayerId,
        #[serde(deserialize_with = "as_one_line")]
        name: String,
        operator: bool,
    },
}

/// The reply to the [`Question`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Reply {
    /// Cancel the line if `hide` is set. Otherwise show it to all but those in `hide_from`, which
    /// only a host that [filters chat](super::Abilities::filters_chat) is given.
    Chat {
        hide: bool,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        hide_from: Vec<PlayerId>,
    },
    /// Whole words, each to replace the last one.
    Complete { suggestions: Vec<String> },
    /// Turn the player away with `refusal`, if there is one.
    Login { refusal: Option<Component> },
}

impl From<Delivery> for Reply {
    fn from(delivery: Delivery) -> Self {
        match delivery {
            Delivery::Hidden => Self::Chat {
                hide: true,
                hide_from: Vec::new(),
            },
            Delivery::Open { except } => Self::Chat {
                hide: false,
                hide_from: except,
            },
        }
    }
}
