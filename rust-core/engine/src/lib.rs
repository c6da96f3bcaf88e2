//! Players, rooms, commands, ballots and text: events go in, effects come out.
//!
//! The engine is a plain value with no clock, socket or thread in it, so a seed and the inputs
//! replay it exactly. Games plug in through [`Game`]; whatever takes time is a [`Request`] now and
//! an [`Answer`] in a later tick.
//!
//! ```
//! use std::sync::Arc;
//! use madang_engine::*;
//!
//! let catalogue = Arc::new(Catalogue::new(&built_in_messages(&[]), &[])?);
//! let config = Config { settings: Settings::default(), catalogue, contents: Contents::default(), discord: false };
//! let mut engine = Engine::new(Setup { games: vec![], service_commands: &[], abilities: Abilities::default(), seed: [0; 32], date: std::time::UNIX_EPOCH, config });
//!
//! let line = Secret::new("madang help".to_owned());
//! let event = Event::Command { sender: Sender::Console, line, permissions: Permissions::ADMIN };
//! let output = engine.tick(Input { events: vec![Timed { at: 0, event }], ..Input::default() });
//! assert!(matches!(output.effects[0], Effect::Message { to: Sender::Console, .. }));
//! # Ok::<(), MessageError>(())
//! ```

#![forbid(unsafe_code)]

mod access;
mod ballot;
mod boundary;
mod chat;
mod command;
mod config;
mod content;
mod context;
mod engine;
mod finding;
mod guide;
mod heads;
mod hud;
mod idle;
mod job;
mod media;
mod menu;
mod music;
mod party;
mod player;
mod practice;
mod rate_limit;
mod render_cache;
mod request;
mod rewards;
mod room;
mod scoreboard;
mod screens;
mod settings;
mod snapshot;
mod sound;
mod video;

pub use ballot::{Ballot, BallotRule, Tally, Verdict, Voters};
pub use boundary::*;
pub use chat::{ChatRules, Delivery};
pub use command::{Arguments, Command, Stamp};
pub use config::{
    Config, DISABLED_GAMES, LANGUAGE, REQUIRE_LINK, built_in_messages, declared_settings,
};
pub use content::{Content, ContentFile, Contents};
pub use engine::{Engine, Input, Output, Setup};
pub use finding::Finding;
pub use guide::{Guide, Illustration, Page};
pub use heads::Gestured;
pub use hud::{Bar, Sidebar, Timer, Title};
pub use job::{Done, HasTime, Job};
pub use madang_base::*;
pub use madang_gesture::Gesture;
pub use media::{CachedFile, Cut, Media, MediaFiles, MediaJob, MediaLibrary, PackFile, Segment};
pub use music::{Cue, Music, Pack};
pub use request::*;
pub use rewards::{REWARD_COMMANDS, RewardCommand};
pub use room::{
    Game, GameInfo, LazyRecord, LobbyRules, MenuOption, MenuValue, Play, Room, RoomEvent, Stop,
    View, members_of_saved_room,
};
pub use scoreboard::{Greeter, Greeting, PackControl};
pub use screens::{Screen, ScreenClick, Sheet, Sight};
pub use settings::{Setting, SettingKind, SettingValue, Settings};
pub use snapshot::Snapshot;
pub use sound::Sound;
pub use video::*;
