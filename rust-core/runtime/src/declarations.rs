//! What a host must register, for the hosts that must do so before any server exists.

use std::sync::Arc;

use madang_engine::{
    Abilities, Catalogue, Config, Contents, Declarations, Engine, Settings, Setup,
};

use crate::folder::lang;
use crate::service_commands;

/// The names that every [`Server`](crate::Server) declares, with the built-in descriptions. It touches no file.
///
/// # Panics
/// If a built-in message is malformed, which the tests rule out.
pub fn declarations() -> Declarations {
    let games = madang_games::all();
    let catalogue = Arc::new(
        Catalogue::new(&lang::built_in(&games), &[]).expect("the built-in messages parse"),
    );
    let config = Config {
        settings: Settings::default(),
        catalogue,
        contents: Contents::default(),
        discord: false,
    };
    Engine::new(Setup {
        games,
        service_commands: service_commands::COMMANDS,
        abilities: Abilities::default(),
        seed: [0; 32],
        config,
    })
    .declarations()
}
