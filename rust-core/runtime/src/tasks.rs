//! Work that runs off the tick.

use tokio::runtime::Handle;
use tokio::task::JoinError;

use crate::logging::panic_message;

/// Starts tasks on the server's threads, from any thread.
#[derive(Clone)]
pub(crate) struct Tasks(Handle);

impl Tasks {
    /// Must be called on one of those threads.
    pub(crate) fn current() -> Self {
        Self(Handle::current())
    }

    pub(crate) fn handle(&self) -> &Handle {
        &self.0
    }

    /// A panic in the task is logged. Tokio would keep it to itself.
    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        let task = self.0.spawn(task);
        self.0.spawn(async move {
            if let Err(Ok(panic)) = task.await.map_err(JoinError::try_into_panic) {
                tracing::error!(
                    "A background task failed: {}. Please report this bug.",
                    panic_message(&*panic)
                );
            }
        });
    }
}

/// Does work that blocks, without holding up any task.
pub(crate) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let outcome = tokio::task::spawn_blocking(work).await;
    match outcome.map_err(JoinError::try_into_panic) {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and is about to drop the caller as well.
        Err(Err(_)) => std::future::pending().await,
    }
}
