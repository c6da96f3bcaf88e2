//! A table game as the registry and the engine know it: a [`Game`] like any other.

use std::marker::PhantomData;
use std::sync::Arc;

use madang_engine::{
    Command, Game, GameInfo, Guide, Language, LobbyRules, MenuOption, Messages, Play, Record, Room,
    Text,
};

use crate::position::Unattended;
use crate::session::{self, TableSession};
use crate::{Looks, MESSAGES, Position, Setup, TableInfo, choices, menu};

/// The registry's entry for a game.
pub fn table<G: Looks>() -> Arc<dyn Table> {
    Arc::new(Entry::<G>(PhantomData))
}

/// Any table game, behind one type.
pub trait Table: Game {
    /// Its names, modes and options.
    fn table_info(&self) -> &'static TableInfo;

    /// A new game of it, with nobody at it.
    ///
    /// # Errors
    /// What is wrong with the set-up.
    fn set_up(&self, setup: &Setup) -> Result<Box<dyn Position>, Text>;
}

struct Entry<G>(PhantomData<G>);

impl<G: Looks> Entry<G> {
    const COMMANDS: &'static [Command] = &session::commands(G::INFO);

    const INFO: &'static GameInfo = &GameInfo {
        id: G::INFO.label.en,
        label: G::INFO.label,
        players: choices::fewest_players::<G>(*G::INFO.seats().start())..=*G::INFO.seats().end(),
        deafens: G::INFO.policies.uses_voice,
        objective: None,
        commands: Self::COMMANDS.split_at(session::command_count(G::INFO)).0,
        settings: &[],
        messages: G::INFO.messages,
    };
}

impl<G: Looks> Table for Entry<G> {
    fn table_info(&self) -> &'static TableInfo {
        G::INFO
    }

    fn set_up(&self, setup: &Setup) -> Result<Box<dyn Position>, Text> {
        Ok(Box::new(Unattended::<G>::set_up(setup)?))
    }
}

impl<G: Looks> Game for Entry<G> {
    fn info(&self) -> &'static GameInfo {
        Self::INFO
    }

    fn start(&self, room: &mut Room<'_>) -> Box<dyn Play> {
        Box::new(TableSession::<G>::begin(room))
    }

    fn lobby_rules(&self, typed: &str) -> Result<LobbyRules, Text> {
        choices::lobby_rules::<G>(typed)
    }

    fn choices(&self, language: Language) -> Vec<String> {
        choices::words::<G>(language)
    }

    fn guide(&self) -> Option<&'static Guide> {
        G::GUIDE
    }

    fn menu_options(&self, typed: &str) -> Vec<MenuOption> {
        menu::options::<G>(typed)
    }

    fn has_audience(&self) -> bool {
        true
    }

    fn resume(&self, room: &mut Room<'_>, record: &Record) -> Option<Box<dyn Play>> {
        Some(Box::new(TableSession::<G>::resume(room, record)?))
    }

    fn shared_messages(&self) -> Vec<Messages> {
        [&[MESSAGES], G::SHARED_MESSAGES].concat()
    }
}
