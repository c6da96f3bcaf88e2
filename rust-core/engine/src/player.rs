//! A player who is online.

use madang_gesture::Sensitivity;

use crate::command::Throttle;
use crate::hud::Hud;
use crate::music::Listener;
use crate::scoreboard::Wins;
use crate::screens::SentTag;
use crate::video::Viewer;
use crate::{Language, Permissions};

pub(crate) struct Player {
    pub(crate) name: String,
    pub(crate) language: Language,
    /// As of their join or their last command.
    pub(crate) permissions: Permissions,
    pub(crate) linked: bool,
    pub(crate) sensitivity: Sensitivity,
    pub(crate) wins: Wins,
    /// Their points in their party, while they are in one.
    pub(crate) party_points: Option<i32>,
    pub(crate) hud: Hud,
    /// Set while they have a screen and have been sent a picture for it.
    pub(crate) sent_tag: Option<SentTag>,
    /// Their game has a screen for them, and it is not shown until they ask.
    pub(crate) is_screen_away: bool,
    pub(crate) throttle: Throttle,
    pub(crate) listener: Listener,
    /// Set once their client has said that it has the mod.
    pub(crate) viewer: Option<Viewer>,
}

impl Player {
    pub(crate) fn new(
        name: String,
        language: Language,
        permissions: Permissions,
        host: Option<&str>,
    ) -> Self {
        Self {
            name,
            language,
            permissions,
            linked: false,
            sensitivity: Sensitivity::default(),
            wins: Wins::default(),
            party_points: None,
            hud: Hud::default(),
            sent_tag: None,
            is_screen_away: false,
            throttle: Throttle::default(),
            listener: Listener::new(host),
            viewer: None,
        }
    }
}
