//! Video for players who have the mod. The engine only says what each of them should be seeing, and
//! when; their clients fetch it and keep the time.

mod clip;
mod command;
mod payload;
mod sync;

pub use clip::{Address, Clip, Showing, Source, parse_position};
pub(crate) use command::COMMAND;
pub use payload::{CHANNEL as VIDEO_CHANNEL, PayloadError, Programme, ToClient, ToServer};
pub(crate) use sync::{VideoSync, Viewer};

use crate::Messages;

pub(crate) const MESSAGES: Messages = Messages {
    ko: include_str!("lang/ko.ftl"),
    en: include_str!("lang/en.ftl"),
};
