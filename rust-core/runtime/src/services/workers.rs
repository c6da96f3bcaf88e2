//! Runs the engine's jobs. However many tables are in play, they take two threads: one paints and one thinks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use madang_engine::Job;
use tokio::sync::Mutex;

use super::{Services, off_thread};

/// How long an opponent thinks, shared out when several want to.
const THOUGHT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Workers {
    painter: Mutex<()>,
    thinker: Mutex<()>,
    thoughts: AtomicU32,
    stopping: AtomicBool,
}

impl Workers {
    /// Cuts every thought short.
    pub(super) fn stop(&self) {
        self.stopping.store(true, Ordering::Relaxed);
    }
}

impl Services {
    pub(super) async fn work(self: Arc<Self>, job: Job) {
        let (workers, is_thought) = (&self.workers, !job.is_brief());
        workers
            .thoughts
            .fetch_add(is_thought.into(), Ordering::Relaxed);
        let _turn = if is_thought {
            &workers.thinker
        } else {
            &workers.painter
        }
        .lock()
        .await;
        let deadline = Instant::now() + THOUGHT / workers.thoughts.load(Ordering::Relaxed).max(1);
        let services = self.clone();
        let mut has_time =
            move || !services.workers.stopping.load(Ordering::Relaxed) && Instant::now() < deadline;
        self.mailbox
            .post(off_thread(move || job.run(&mut has_time)).await);
        workers
            .thoughts
            .fetch_sub(is_thought.into(), Ordering::Relaxed);
    }
}
