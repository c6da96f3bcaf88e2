//! The registry: one line for each game. A game is a crate of its own, and knows no other game.
//!
//! ```
//! let games = madang_games::all();
//! assert_eq!(games[0].info().id, "ysc");
//! ```

#![forbid(unsafe_code)]

#[cfg(feature = "test-hooks")]
mod drill;

use std::sync::Arc;

use madang_engine::Game;
use madang_table::Table;

/// Every game, in the order that `/games` lists them. A new game is one more line here, or in
/// [`tables`].
pub fn all() -> Vec<Arc<dyn Game>> {
    let mut games: Vec<Arc<dyn Game>> = vec![
        madang_ysc::game(),
        madang_quiz::game(),
        madang_director::game(),
    ];
    games.extend(tables().into_iter().map(|table| table as Arc<dyn Game>));
    #[cfg(feature = "test-hooks")]
    games.push(Arc::new(drill::Drill));
    games
}

/// The games that are played at a table.
pub fn tables() -> Vec<Arc<dyn Table>> {
    vec![
        madang_omok::table(),
        madang_chess::table(),
        madang_baduk::table(),
        madang_janggi::table(),
        madang_othello::table(),
        madang_seotda::table(),
        madang_poker::table(),
    ]
}
