//! The games, one folder each. A game knows the engine's traits and no other game.
//!
//! ```
//! let games = madang_games::all();
//! assert_eq!(games[0].about().id, "ysc");
//! ```

#![forbid(unsafe_code)]

#[cfg(feature = "drill")]
mod drill;
mod ysc;

use std::sync::Arc;

use madang_engine::Game;

/// Every game, in the order that help lists them. A new game is one more line here.
pub fn all() -> Vec<Arc<dyn Game>> {
    vec![
        Arc::new(ysc::YangSeChan),
        #[cfg(feature = "drill")]
        Arc::new(drill::Drill),
    ]
}
