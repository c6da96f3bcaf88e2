//! Decoders read the owner's files, and a damaged one can make them panic. Whoever waits must still get an answer.

use std::panic::{AssertUnwindSafe, catch_unwind};

use madang_engine::{Text, text};
use madang_media::Refusal;
use madang_media_server::Trouble;

/// Work on one file, where a panic costs that file alone.
pub(super) fn file<T>(work: impl FnOnce() -> Result<T, Trouble>) -> Result<T, Trouble> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Refusal::Broken.into()))
}

/// A whole job, where a panic is a failure like any other.
pub(super) async fn job<T: Send + 'static>(
    work: impl Future<Output = Result<T, Text>> + Send + 'static,
) -> Result<T, Text> {
    tokio::spawn(work).await.unwrap_or_else(|cause| {
        if cause.is_panic() {
            tracing::error!("Preparing a song failed: {cause}. Please report this bug.");
        }
        Err(text!("songs-bug"))
    })
}

#[cfg(test)]
mod tests {
    use super::{Refusal, Trouble, file, job};

    #[tokio::test]
    async fn a_panic_is_an_answer() {
        assert!(matches!(
            file::<()>(|| panic!("a decoder")),
            Err(Trouble::Refused(Refusal::Broken))
        ));
        assert_eq!(
            format!("{:?}", job::<()>(async { panic!("a bug") }).await),
            "Err(songs-bug)"
        );
    }
}
