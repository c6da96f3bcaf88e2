//! Why a server could not start.

/// Why a server could not start. Its `Display` is one line that says what to do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(pub(crate) String);

impl StartError {
    /// A mistake in one of the owner's files. With no Madang running there is no `/madang reload`
    /// to apply the fix.
    pub(crate) fn mistake(cause: &str) -> Self {
        let stop = if cause.ends_with(['.', '?']) { "" } else { "." };
        Self(format!("{cause}{stop} Fix it and restart the server."))
    }
}
