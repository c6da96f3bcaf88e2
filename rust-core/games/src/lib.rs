//! The games, one folder each. A game knows the engine's traits and no other game.
//!
//! ```
//! let games = madang_games::all();
//! assert_eq!(games[0].about().id, "ysc");
//! ```

#![forbid(unsafe_code)]

mod baduk;
mod board;
mod cards;
mod chess;
pub mod director;
#[cfg(feature = "drill")]
mod drill;
mod janggi;
mod omok;
mod othello;
pub mod poker;
pub mod quiz;
pub mod seotda;
mod ysc;

use std::sync::Arc;

use madang_engine::Game;
use madang_table::Table;

/// Every game, in the order that `/games` lists them. A new game is one more line here, or in [`tables`].
pub fn all() -> Vec<Arc<dyn Game>> {
    let mut games: Vec<Arc<dyn Game>> =
        vec![Arc::new(ysc::YangSeChan), quiz::game(), director::game()];
    games.extend(tables().into_iter().map(|table| table as Arc<dyn Game>));
    #[cfg(feature = "drill")]
    games.push(Arc::new(drill::Drill));
    games
}

/// The games that are played at a table.
pub fn tables() -> Vec<Arc<dyn Table>> {
    vec![
        omok::table(),
        chess::table(),
        baduk::table(),
        janggi::table(),
        othello::table(),
        seotda::table(),
        poker::table(),
    ]
}
