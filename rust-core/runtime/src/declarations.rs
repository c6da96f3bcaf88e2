//! What a host must register, for the hosts that must do so before any server exists.

use std::sync::Arc;

use madang_engine::{Abilities, Config, Contents, Declarations, Engine, Game, Settings, Setup};

use crate::config::built_in_catalogue;
use crate::service_commands;

/// The names that every [`Server`](crate::Server) declares, with the built-in descriptions. It
/// touches no file.
///
/// # Panics
/// If a built-in message is malformed, which the tests rule out.
pub fn declarations(games: Vec<Arc<dyn Game>>) -> Declarations {
    let catalogue = Arc::new(built_in_catalogue(&games));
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
        date: std::time::UNIX_EPOCH,
        config,
    })
    .declarations()
}
