//! Players, rooms, commands, ballots and text: events in, effects out.

#![forbid(unsafe_code)]
#![allow(dead_code, rustdoc::broken_intra_doc_links)]

mod boundary;
mod command;
mod ids;
mod request;
mod settings;
mod text;
mod time;

pub use boundary::*;
pub use command::{Arguments, Command, Name};
pub use ids::{PlayerId, Secret, Sender};
pub use request::*;
pub use settings::{Setting, SettingKind, SettingValue, Settings};
pub use text::{Argument, Catalogue, Click, Color, Component, Language, MessageError, Messages, Override, Text};
pub use time::{Tick, Ticks};
