//! The Director (국장): one player runs a secret agency, a card at a time, under the eye of a
//! council.
//!
//! `content` reads the data files, `rules` plays a run, `session` adds a player's pages and
//! `records`, and `screens` and `narration` show it. A server drives a session through `play`; a
//! tool does so through an [`Edition`].
//!
//! ```
//! use madang_engine::Language;
//! use madang_director::Edition;
//!
//! let mut game = Edition::read(&[], Language::English)?.game(7);
//! game.run_command("new")?;
//! game.run_command("left")?;
//! assert!(game.describe().contains("Week 1"));
//! # Ok::<(), String>(())
//! ```

#![forbid(unsafe_code)]

mod art;
mod content;
mod edition;
mod fit;
mod guide;
mod narration;
mod order;
mod persistence;
mod play;
mod records;
mod rules;
mod screens;
mod session;
mod simulation;
mod terms;

use std::sync::Arc;

use madang_engine::{
    Catalogue, Content, Game, GameInfo, Guide, Language, Messages, Play, Room, Text,
};

pub use self::edition::{Edition, OfflineGame};
pub use self::simulation::Summary;

static INFO: GameInfo = GameInfo {
    id: "director",
    label: order::LABEL,
    players: 1..=1,
    deafens: false,
    objective: None,
    commands: order::COMMANDS,
    settings: &[],
    messages: Messages {
        ko: include_str!("../lang/ko.ftl"),
        en: include_str!("../lang/en.ftl"),
    },
};

static CONTENT: Content = Content {
    folder: "director",
    extension: "toml",
    example: include_str!("content/example.toml"),
    read: |files| Ok(content::read(files)?),
};

struct Director;

/// The game, for the registry.
pub fn game() -> Arc<dyn Game> {
    Arc::new(Director)
}

impl Game for Director {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn start(&self, room: &mut Room<'_>) -> Box<dyn Play> {
        Box::new(play::DirectorPlay::begin(room))
    }

    fn guide(&self) -> Option<&'static Guide> {
        Some(&guide::GUIDE)
    }

    fn content(&self) -> Option<&'static Content> {
        Some(&CONTENT)
    }
}

/// This game's messages alone, for use without an engine.
fn catalogue() -> Catalogue {
    Catalogue::new(&[INFO.messages], &[]).expect("there are no overrides")
}

fn in_english(text: &Text) -> String {
    catalogue().plain(text, Language::English)
}
