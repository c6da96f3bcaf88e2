//! Every task that the bot has started, so that stopping it leaves none behind.

use std::panic::AssertUnwindSafe;

use futures::FutureExt;
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::task::JoinSet;

pub(crate) struct Tasks {
    runtime: Handle,
    /// `None` once stopped.
    running: Mutex<Option<JoinSet<()>>>,
}

impl Tasks {
    pub(crate) fn new(runtime: Handle) -> Self {
        Self {
            runtime,
            running: Mutex::new(Some(JoinSet::new())),
        }
    }

    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        if let Some(running) = &mut *self.running.lock() {
            while running.try_join_next().is_some() {}
            running.spawn_on(
                AssertUnwindSafe(task).catch_unwind().map(report),
                &self.runtime,
            );
        }
    }

    pub(crate) async fn stop(&self) {
        let running = self.running.lock().take();
        if let Some(mut running) = running {
            running.shutdown().await;
        }
    }
}

/// Tokio would keep a task's panic to itself. A formatted message is left out, as it may quote a
/// secret.
fn report(outcome: std::thread::Result<()>) {
    if let Err(panic) = outcome {
        let cause = panic
            .downcast_ref::<&str>()
            .unwrap_or(&"its message is withheld");
        tracing::error!(
            "A task of the Discord bot failed: {cause}. Restart the server, and please report this bug."
        );
    }
}
