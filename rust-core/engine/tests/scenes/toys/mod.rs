//! Games that are just big enough to test the engine with.

mod duel;
mod puppet;
mod race;
mod riddle;

use std::sync::Arc;

use madang_engine::Game;
pub(crate) use puppet::{Puppet, Seen, WHOLE_MAPS};

pub(crate) use race::{DASH, RELAY};

pub(crate) fn all() -> Vec<Arc<dyn Game>> {
    vec![Arc::new(riddle::Riddle), Arc::new(duel::Duel)]
}
