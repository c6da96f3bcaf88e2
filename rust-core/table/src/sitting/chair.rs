//! Who has a seat, their clock, and what they are in the middle of clicking.

use madang_engine::{PlayerId, Stamp, Text, Tick, Ticks, text};
use serde::{Deserialize, Serialize};

use crate::Button;
use crate::choices::Allowance;

/// Only who sits here and the time that they have left outlast a restart.
#[derive(Serialize, Deserialize)]
pub(super) struct Chair {
    pub(super) sitter: Sitter,
    /// What is left of [`Allowance::reserve`], in ticks.
    pub(super) reserve: u32,
    /// They have resigned or left, and the others play on.
    pub(super) has_withdrawn: bool,
    #[serde(skip)]
    pub(super) absence: Option<Absence>,
    #[serde(skip)]
    pub(super) awaited_since: Option<Tick>,
    /// The spots picked toward a move.
    #[serde(skip)]
    pub(super) picked: Vec<String>,
    #[serde(skip)]
    pub(super) is_resigning: bool,
    /// The game's buttons that were last put in their chat, and when.
    #[serde(skip)]
    pub(super) chat_buttons: Option<(Stamp, Vec<Button>)>,
    /// Their last pick was on the screen, which buttons in chat would only cover.
    #[serde(skip)]
    pub(super) clicks_screen: bool,
    /// They have made an offer since the last turn, or been refused a rematch.
    #[serde(skip)]
    pub(super) has_offered: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Absence {
    pub(super) since: Tick,
    /// They have not been back since the game was put away, which is no fault of theirs.
    pub(super) is_excused: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Sitter {
    Player {
        id: PlayerId,
        name: String,
    },
    /// A practice opponent, by its number.
    Bot(usize),
}

impl Chair {
    pub(super) fn of_player(id: PlayerId, name: &str) -> Self {
        Self::new(Sitter::Player {
            id,
            name: name.to_owned(),
        })
    }

    pub(super) fn of_bot(number: usize) -> Self {
        Self::new(Sitter::Bot(number))
    }

    fn new(sitter: Sitter) -> Self {
        Self {
            sitter,
            reserve: 0,
            has_withdrawn: false,
            absence: None,
            awaited_since: None,
            picked: Vec::new(),
            is_resigning: false,
            chat_buttons: None,
            clicks_screen: false,
            has_offered: false,
        }
    }

    pub(super) fn player(&self) -> Option<PlayerId> {
        if let Sitter::Player { id, .. } = self.sitter {
            Some(id)
        } else {
            None
        }
    }

    pub(super) fn name(&self) -> Text {
        match &self.sitter {
            Sitter::Player { name, .. } => Text::name(name),
            Sitter::Bot(number) => text!("table-bot", number = *number),
        }
    }

    /// Takes from the reserve whatever the turn has run over.
    pub(super) fn stop_clock(&mut self, now: Tick, allowance: Option<Allowance>) {
        if let Some((since, allowance)) = self.awaited_since.take().zip(allowance) {
            let Ticks(over) = now - (since + allowance.turn);
            self.reserve = self.reserve.saturating_sub(over);
        }
    }
}
