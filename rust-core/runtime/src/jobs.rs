//! Runs the engine's jobs. However many tables are in play, they take two threads: one for brief
//! jobs, such as painting, and one for opponents that think.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use madang_engine::Job;
use tokio::sync::Mutex;

use crate::mailbox::Mailbox;
use crate::tasks::off_thread;

/// How long an opponent thinks, shared out when several want to.
const THINKING_TIME: Duration = Duration::from_secs(1);

pub(crate) struct Jobs {
    mailbox: Arc<Mailbox>,
    brief_queue: Mutex<()>,
    long_queue: Mutex<()>,
    /// How many long jobs are running or waiting.
    long_jobs: AtomicU32,
    is_stopping: Arc<AtomicBool>,
}

impl Jobs {
    pub(crate) fn new(mailbox: Arc<Mailbox>) -> Self {
        Self {
            mailbox,
            brief_queue: Mutex::default(),
            long_queue: Mutex::default(),
            long_jobs: AtomicU32::default(),
            is_stopping: Arc::default(),
        }
    }

    /// Cuts every long job short.
    pub(crate) fn stop(&self) {
        self.is_stopping.store(true, Ordering::Relaxed);
    }

    pub(crate) async fn run(&self, job: Job) {
        if job.is_brief() {
            self.run_in(&self.brief_queue, job).await;
        } else {
            self.long_jobs.fetch_add(1, Ordering::Relaxed);
            self.run_in(&self.long_queue, job).await;
            self.long_jobs.fetch_sub(1, Ordering::Relaxed);
        }
    }

    async fn run_in(&self, queue: &Mutex<()>, job: Job) {
        let _running = queue.lock().await;
        let sharing = self.long_jobs.load(Ordering::Relaxed).max(1);
        let deadline = Instant::now() + THINKING_TIME / sharing;
        let is_stopping = self.is_stopping.clone();
        let mut has_time =
            move || !is_stopping.load(Ordering::Relaxed) && Instant::now() < deadline;
        let answer = off_thread(move || job.run(&mut has_time)).await;
        self.mailbox.post(answer);
    }
}
