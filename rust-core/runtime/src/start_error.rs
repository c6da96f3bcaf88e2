//! Why a server could not start.

use crate::config::ConfigError;

/// Why a server could not start. Its `Display` is one line that says what to do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(pub(crate) String);

impl StartError {
    /// A mistake in one of the owner's files. With no Madang running there is no `/madang reload`
    /// to apply the fix.
    pub(crate) fn mistake(mistake: &ConfigError) -> Self {
        Self(mistake.with_advice(
            "고친 뒤 서버를 다시 시작해 주세요.",
            "Fix it and restart the server.",
        ))
    }
}
