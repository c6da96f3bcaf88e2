//! What a host must register, for the hosts that must do so before any server exists.

use std::sync::Arc;

use madang_engine::{Abilities, Catalogue, Config, Declarations, Engine, Messages, Settings, Setup, built_in_messages};

use crate::errands;

/// The names that every [`Server`](crate::Server) declares, with the built-in descriptions. It touches no file.
///
/// # Panics
/// If a built-in message is malformed, which the tests rule out.
pub fn declarations() -> Declarations {
    let games = madang_games::all();
    let mut messages = built_in_messages(&games);
    messages.push(Messages { ko: include_str!("../lang/ko.ftl"), en: include_str!("../lang/en.ftl") });
    let catalogue = Arc::new(Catalogue::new(&messages, &[]).expect("the built-in messages parse"));
    let config = Config { settings: Settings::default(), catalogue, discord: false };
    Engine::new(Setup { games, errands: errands::COMMANDS, abilities: Abilities::default(), seed: [0; 32], config })
        .declarations()
}
