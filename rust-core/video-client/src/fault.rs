//! Why a clip does not play, in the player's words.

use madang_engine::{Text, text};
use madang_media::Refusal;

use crate::fetch::LARGEST_FILE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The address is not an `http` or `https` URL.
    NotHttp,
    /// This host is on a private network, or is the player's own machine.
    Private(String),
    /// The player has not agreed to contact this host.
    NeedsConsent(String),
    Unreachable(String),
    /// The host answered with this HTTP status.
    Status(u16),
    TooLong,
    /// The cache could not be written.
    NoRoom,
    File(Refusal),
}

impl Fault {
    pub(crate) fn line(&self) -> Text {
        let reason = match self {
            Self::NeedsConsent(host) => {
                return text!("viewer-consent", host = Text::name(host)).notice();
            }
            Self::NotHttp => text!("viewer-not-http"),
            Self::Private(host) => text!("viewer-private", host = host.as_str()),
            Self::Unreachable(host) => text!("viewer-unreachable", host = host.as_str()),
            Self::Status(status) => text!("viewer-status", status = status.to_string()),
            Self::TooLong => text!("viewer-too-long", most = LARGEST_FILE >> 30),
            Self::NoRoom | Self::File(Refusal::Unreadable(_)) => text!("viewer-no-room"),
            Self::File(Refusal::Unsupported(format)) => {
                text!("viewer-unsupported", format = format.as_str())
            }
            Self::File(Refusal::TooLarge { .. }) => text!("viewer-too-large"),
            Self::File(Refusal::NotMedia) => text!("viewer-not-media"),
            Self::File(Refusal::CutOff) => text!("viewer-cut-off"),
            Self::File(Refusal::Broken) => text!("viewer-broken"),
        };
        text!("viewer-cannot-play", reason = reason).refusal()
    }
}
