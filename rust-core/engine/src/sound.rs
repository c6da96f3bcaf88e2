//! The few sounds that Madang makes, named by what they mean so that every game sounds alike.

use crate::{Effect, PlayerId};

/// A sound for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Look at the screen: it is your turn, or your vote is wanted.
    Attention,
    /// It is your move, again: softer than [`Self::Attention`].
    Turn,
    /// A piece was put down, or a card played.
    Move,
    /// A yes was heard.
    Yes,
    /// A no was heard.
    No,
    /// A second of a countdown.
    Tick,
    /// It went well.
    Success,
    /// It did not.
    Failure,
    /// The game is over.
    Fanfare,
}

impl Sound {
    pub(crate) fn effect(self, player: PlayerId) -> Effect {
        let (sound, volume, pitch) = match self {
            Self::Attention => ("minecraft:block.note_block.bell", 0.8, 1.2),
            Self::Turn => ("minecraft:block.note_block.chime", 0.4, 1.2),
            Self::Move => ("minecraft:block.wood.place", 0.9, 1.5),
            Self::Yes => ("minecraft:block.note_block.pling", 0.7, 1.6),
            Self::No => ("minecraft:block.note_block.bass", 1.0, 0.7),
            Self::Tick => ("minecraft:block.note_block.hat", 0.6, 1.4),
            Self::Success => ("minecraft:entity.player.levelup", 0.6, 1.2),
            Self::Failure => ("minecraft:entity.villager.no", 0.7, 1.0),
            Self::Fanfare => ("minecraft:ui.toast.challenge_complete", 0.5, 1.0),
        };
        Effect::Sound {
            player,
            sound,
            volume,
            pitch,
        }
    }
}
