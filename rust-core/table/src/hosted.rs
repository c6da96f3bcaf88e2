//! A table game as the engine knows it: a [`Game`] like any other.

use madang_engine::{
    Command, Game, GameInfo, Language, LobbyRules, Messages, Play, Record, Room, Text,
};

use crate::position::Entry;
use crate::sitting::{self, Sitting};
use crate::{MESSAGES, TableGame, choices};

impl<G: TableGame> Entry<G> {
    const COMMANDS: &'static [Command] = &sitting::commands(G::KIND.label);

    const INFO: &'static GameInfo = &GameInfo {
        id: G::KIND.label.en,
        label: G::KIND.label,
        // Alone, one plays the practice opponent.
        players: 1..=G::KIND.most_seats(),
        deafens: false,
        objective: None,
        commands: Self::COMMANDS
            .split_at(Self::COMMANDS.len() - if G::KIND.open { 0 } else { 2 })
            .0,
        settings: &[],
        messages: G::KIND.messages,
    };
}

impl<G: TableGame> Game for Entry<G> {
    fn info(&self) -> &'static GameInfo {
        Self::INFO
    }

    fn start(&self, room: &mut Room<'_>) -> Box<dyn Play> {
        Box::new(Sitting::<G>::begin(room, 0))
    }

    fn lobby_rules(&self, typed: &str) -> Result<LobbyRules, Text> {
        choices::lobby_rules::<G>(typed)
    }

    fn choices(&self, language: Language) -> Vec<String> {
        choices::words(G::KIND, language)
    }

    fn has_audience(&self) -> bool {
        true
    }

    fn resume(&self, room: &mut Room<'_>, record: &Record) -> Option<Box<dyn Play>> {
        Some(Box::new(Sitting::<G>::resume(room, record)?))
    }

    fn shared_messages(&self) -> Vec<Messages> {
        [&[MESSAGES], G::SHARED_MESSAGES].concat()
    }
}
