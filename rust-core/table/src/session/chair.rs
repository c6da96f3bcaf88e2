//! Who has a seat, their clock, and what they are in the middle of doing.

use madang_engine::{PlayerId, Text, Tick, text};
use serde::{Deserialize, Serialize};

use super::chat_buttons::ChatButtons;
use super::news::Notice;
use crate::Looks;

pub(super) struct Chair<G: Looks> {
    pub(super) occupant: Occupant,
    /// What is left on their clock, in ticks.
    pub(super) reserve: u32,
    /// They have resigned or left, and the others play on.
    pub(super) has_withdrawn: bool,
    /// It was not their choice: they ran out of time, or stayed idle.
    pub(super) is_timed_out: bool,
    /// They are no longer a member of the room.
    pub(super) has_left: bool,
    /// They are disconnected.
    pub(super) absence: Option<Absence>,
    /// They are online, but not at their keyboard.
    pub(super) is_idle: bool,
    /// Since when they have been idle while somebody else is not.
    pub(super) skipped_since: Option<Tick>,
    /// When the engine was last asked whether they are idle.
    pub(super) idle_checked: Tick,
    /// When their turn began, while it lasts.
    pub(super) turn_since: Option<Tick>,
    /// When the table begins to think for this seat.
    pub(super) bot_due: Option<Tick>,
    /// When they may act again.
    pub(super) cooldown_end: Tick,
    pub(super) draft: G::Draft,
    pub(super) is_resigning: bool,
    pub(super) chat_buttons: Option<ChatButtons<G::Spot>>,
    /// They have asked to follow the game in chat, though they may have a screen.
    pub(super) wants_chat: bool,
    pub(super) notice: Option<Notice>,
    /// They have made an offer since the last turn, or been refused a rematch.
    pub(super) has_offered: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Absence {
    pub(super) since: Tick,
    /// They have not been back since the game was put away, which is no fault of theirs.
    pub(super) is_excused: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Occupant {
    Player {
        id: PlayerId,
        name: String,
    },
    /// A bot, by its number.
    Bot(usize),
}

impl Occupant {
    pub(super) fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Player { id, .. } => Some(*id),
            Self::Bot(_) => None,
        }
    }
}

impl<G: Looks> Chair<G> {
    pub(super) fn new(occupant: Occupant, reserve: u32) -> Self {
        Self {
            occupant,
            reserve,
            has_withdrawn: false,
            is_timed_out: false,
            has_left: false,
            absence: None,
            is_idle: false,
            skipped_since: None,
            idle_checked: Tick::default(),
            turn_since: None,
            bot_due: None,
            cooldown_end: Tick::default(),
            draft: G::Draft::default(),
            is_resigning: false,
            chat_buttons: None,
            wants_chat: false,
            notice: None,
            has_offered: false,
        }
    }

    pub(super) fn player(&self) -> Option<PlayerId> {
        self.occupant.player()
    }

    pub(super) fn name(&self) -> Text {
        match &self.occupant {
            Occupant::Player { name, .. } => Text::name(name),
            Occupant::Bot(number) => text!("table-bot", number = *number),
        }
    }

    /// Whether a person who is online still plays it.
    pub(super) fn is_in_play(&self) -> bool {
        self.player().is_some() && !self.has_withdrawn && self.absence.is_none()
    }

    /// Why they are not playing just now, for the panel.
    pub(super) fn mark(&self) -> Option<Text> {
        if self.has_left {
            Some(text!("table-mark-left"))
        } else if self.is_timed_out {
            Some(text!("table-mark-timed-out"))
        } else if self.has_withdrawn {
            Some(text!("table-mark-withdrawn"))
        } else if self.absence.is_some() {
            Some(text!("table-mark-offline"))
        } else if self.is_idle {
            Some(text!("table-mark-idle"))
        } else {
            None
        }
    }

    /// Drops what belonged to a turn that is over.
    pub(super) fn clear_turn(&mut self) {
        self.draft = G::Draft::default();
        if G::INFO.policies.repeats_buttons {
            self.chat_buttons.take_if(|line| line.is_for_turn);
        }
    }
}
