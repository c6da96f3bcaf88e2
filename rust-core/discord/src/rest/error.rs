//! Why a call to Discord failed: in words for the log, and as a [`Failure`] for the deafening.

use std::error::Error;
use std::time::Duration;

use madang_base::Obstacle;
use reqwest::StatusCode;

use crate::deafening::Failure;

const UNKNOWN_GUILD: u32 = 10004;
const UNKNOWN_MEMBER: u32 = 10007;
const UNKNOWN_USER: u32 = 10013;
const UNKNOWN_VOICE_STATE: u32 = 10065;
const NOT_IN_VOICE: u32 = 40032;
pub(crate) const ALREADY_ACKNOWLEDGED: u32 = 40060;
const MISSING_ACCESS: u32 = 50001;
const MISSING_PERMISSIONS: u32 = 50013;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CallError {
    #[error("Discord refuses the token")]
    BadToken,
    #[error("Discord limits the bot's requests for {} s more", .0.as_secs_f64().ceil())]
    Limited(Duration),
    #[error("Discord answered {status} with code {code}, {message:?}")]
    Refused {
        status: StatusCode,
        code: u32,
        message: String,
    },
    #[error("Discord answered {0}")]
    Status(StatusCode),
    #[error("Discord's answer cannot be read: {0}")]
    Unreadable(String),
    /// Nothing was sent.
    #[error("no connection: {0}")]
    NoConnection(String),
    #[error("the connection was cut: {0}")]
    Cut(String),
    #[error("no answer in time")]
    TimedOut,
}

impl CallError {
    pub(crate) fn failure(&self) -> Failure {
        match self {
            Self::BadToken => Failure::Refused(Obstacle::Unreachable),
            Self::Limited(_) => Failure::Limited,
            Self::Refused { status, code, .. } => Failure::Refused(obstacle(*status, *code)),
            Self::Unreadable(_) | Self::NoConnection(_) => Failure::Unclear,
            Self::Status(status) if is_refusal(*status) => Failure::Refused(Obstacle::Unreachable),
            Self::Status(_) | Self::Cut(_) | Self::TimedOut => Failure::Unanswered,
        }
    }

    pub(crate) fn is_refusal(&self, obstacle: Obstacle) -> bool {
        self.failure() == Failure::Refused(obstacle)
    }
}

/// Whether the request has had no effect. A 5xx may come from a proxy of Discord's, while the
/// request goes on behind it.
pub(super) fn is_refusal(status: StatusCode) -> bool {
    status.is_client_error() && status != StatusCode::REQUEST_TIMEOUT
}

fn obstacle(status: StatusCode, code: u32) -> Obstacle {
    match code {
        UNKNOWN_MEMBER | UNKNOWN_USER => Obstacle::NotMember,
        UNKNOWN_GUILD | MISSING_ACCESS | MISSING_PERMISSIONS => Obstacle::NoPermission,
        NOT_IN_VOICE | UNKNOWN_VOICE_STATE => Obstacle::NotInVoice,
        // The docs promise a 400 for someone who is not in voice, but no code.
        0 if status == StatusCode::BAD_REQUEST => Obstacle::NotInVoice,
        _ => Obstacle::Unreachable,
    }
}

impl From<reqwest::Error> for CallError {
    fn from(error: reqwest::Error) -> Self {
        // reqwest's own message says only that a request failed, and a URL may hold a token.
        let error = error.without_url();
        let mut cause: &dyn Error = &error;
        while let Some(source) = cause.source() {
            cause = source;
        }
        if error.is_connect() {
            Self::NoConnection(cause.to_string())
        } else {
            Self::Cut(cause.to_string())
        }
    }
}
