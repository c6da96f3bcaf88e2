//! The handle that a host holds.

use std::cell::Cell;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use madang_engine::{Declarations, Effect, Game, Pose, Score, Timed};
use tokio::runtime::Runtime;
use tracing::Dispatch;
use tracing::dispatcher::{DefaultGuard, set_default};

use crate::driver::Driver;
use crate::folder::{Folder, FolderLock};
use crate::logging;
use crate::services::Services;
use crate::{Host, Log, Responder, StartError};

/// Of the 3 s that a stop may take: for the services to finish, and then for their threads to end.
const WIND_DOWN: Duration = Duration::from_millis(2300);
const THREAD_EXIT: Duration = Duration::from_millis(400);

/// Of the first of those: for the latest moves to reach the journal.
const FLUSH: Duration = Duration::from_secs(1);

/// One running Madang. There may be several in a process. Dropping it stops it.
pub struct Server {
    driver: Driver,
    declarations: Declarations,
    services: Arc<Services>,
    dispatch: Dispatch,
    /// `None` once it has stopped.
    threads: Option<Runtime>,
    lock: Option<FolderLock>,
}

impl Server {
    /// Reads the data folder, writing a config if there is none, and starts the services. Discord
    /// and a database that is down are not waited for beyond a first attempt.
    ///
    /// # Errors
    /// The folder is in use or cannot be written, the config or a message file is wrong, or the
    /// database is newer or corrupt.
    pub fn start(host: Host, games: Vec<Arc<dyn Game>>, log: Log) -> Result<Self, StartError> {
        let dispatch = logging::dispatch(log);
        let _logging = set_default(&dispatch);
        let (folder, lock) = Folder::lock(&host.data_dir)?;
        let threads = threads(dispatch.clone())?;
        let services = threads.block_on(Services::start(host, games, folder))?;
        let (driver, declarations) = Driver::new(services.clone(), dispatch.clone());
        Ok(Self {
            driver,
            declarations,
            services,
            dispatch,
            threads: Some(threads),
            lock: Some(lock),
        })
    }

    /// What the host must register.
    pub fn declarations(&self) -> Declarations {
        self.declarations.clone()
    }

    /// Runs one tick. It never blocks and never panics, and when nothing happens it allocates
    /// nothing.
    // Inlined, as is all that a quiet tick runs.
    #[inline]
    pub fn tick(
        &mut self,
        now_ms: u64,
        poses: &[Pose],
        scores: &[Score],
        events: Vec<Timed>,
    ) -> Vec<Effect> {
        self.driver.tick(now_ms, poses, scores, events)
    }

    /// Where other threads may ask questions while this one ticks.
    pub fn responder(&self) -> Responder {
        Responder {
            services: self.services.clone(),
            dispatch: self.dispatch.clone(),
        }
    }

    /// Ends every game and every thread, within 3 s. The host applies the effects that come back.
    pub fn stop(mut self) -> Vec<Effect> {
        self.halt()
    }

    fn halt(&mut self) -> Vec<Effect> {
        let Some(threads) = self.threads.take() else {
            return Vec::new();
        };
        let _logging = set_default(&self.dispatch);
        let deadline = Instant::now() + WIND_DOWN;

        // Players are told that their game is saved only if it is.
        let services = self.services.clone();
        let flush = async move { services.storage.flush().await };
        let is_saved = wait_for(&threads, Instant::now() + FLUSH, flush);
        let effects = self.driver.shut_down(is_saved == Some(true));

        let services = self.services.clone();
        wait_for(
            &threads,
            deadline,
            async move { services.wind_down().await },
        );
        threads.shutdown_timeout(THREAD_EXIT);
        self.lock = None;
        tracing::info!("Madang has stopped.");
        effects
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.halt();
    }
}

/// The deadline is kept on this thread, so it holds even when every one of tokio's is stuck.
fn wait_for<T: Send + 'static>(
    threads: &Runtime,
    deadline: Instant,
    task: impl Future<Output = T> + Send + 'static,
) -> Option<T> {
    let (sender, outcome) = mpsc::channel();
    threads.spawn(async move { sender.send(task.await).ok() });
    let timeout = deadline.saturating_duration_since(Instant::now());
    outcome.recv_timeout(timeout).ok()
}

fn threads(dispatch: Dispatch) -> Result<Runtime, StartError> {
    thread_local!(static LOGGING: Cell<Option<DefaultGuard>> = const { Cell::new(None) });
    tokio::runtime::Builder::new_multi_thread()
        .worker_threads(2)
        .max_blocking_threads(8)
        .thread_name("madang-io")
        .on_thread_start(move || LOGGING.set(Some(set_default(&dispatch))))
        .on_thread_stop(|| LOGGING.set(None))
        .enable_all()
        .build()
        .map_err(|cause| {
            StartError(format!(
                "Cannot start Madang's threads: {cause}. Raise the server's limits."
            ))
        })
}
