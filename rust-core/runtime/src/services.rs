//! The parts around the engine, put together. The parts do not know each other, and what the tick
//! calls in them never waits for I/O.

use std::sync::Arc;

use madang_engine::{Config, Event, Game, Snapshot};
use madang_store::Store;
use parking_lot::RwLock;
use tokio::sync::Mutex;

use crate::config::{self, OwnerConfig};
use crate::folder::Folder;
use crate::host::Host;
use crate::jobs::Jobs;
use crate::mailbox::Mailbox;
use crate::media::MediaService;
use crate::roster::Roster;
use crate::start_error::StartError;
use crate::storage::Storage;
use crate::tasks::Tasks;
use crate::voice::VoiceService;

pub(crate) struct Services {
    pub(crate) host: Host,
    pub(crate) games: Vec<Arc<dyn Game>>,
    pub(crate) folder: Folder,
    pub(crate) store: Arc<Store>,
    pub(crate) roster: Arc<Roster>,
    pub(crate) mailbox: Arc<Mailbox>,

    pub(crate) storage: Storage,
    pub(crate) voice: Arc<VoiceService>,
    pub(crate) media: Arc<MediaService>,
    pub(crate) jobs: Jobs,

    /// Held through a reload and through the stop, so that there is never more than one bot.
    pub(crate) changing: Mutex<()>,
    config: RwLock<Arc<OwnerConfig>>,
    snapshot: RwLock<Option<Arc<Snapshot>>>,
    tasks: Tasks,
}

impl Services {
    /// The caller holds the lock of the data folder.
    pub(crate) async fn start(
        host: Host,
        games: Vec<Arc<dyn Game>>,
        folder: Folder,
    ) -> Result<Arc<Self>, StartError> {
        config::write_missing_files(&folder, &games).map_err(|cause| folder.unwritable(&cause))?;
        let config = OwnerConfig::read_at_start(&folder, &games)
            .map_err(|cause| StartError::mistake(&cause))?;
        let store = Arc::new(folder.store(config.file.database.clone())?);
        let roster = Arc::new(Roster::default());
        let mailbox = Arc::new(Mailbox::default());
        let services = Arc::new(Self {
            storage: Storage::open(&folder, store.clone(), mailbox.clone()).await?,
            voice: VoiceService::new(
                config.voice(),
                folder.clone(),
                store.clone(),
                roster.clone(),
                mailbox.clone(),
            ),
            media: MediaService::new(
                config.media(&host),
                &games,
                folder.clone(),
                roster.clone(),
                mailbox.clone(),
            ),
            jobs: Jobs::new(mailbox.clone()),
            changing: Mutex::default(),
            config: RwLock::new(Arc::new(config)),
            snapshot: RwLock::default(),
            tasks: Tasks::current(),
            host,
            games,
            folder,
            store,
            roster,
            mailbox,
        });
        tracing::info!(
            "Madang {} is running on {}.",
            env!("CARGO_PKG_VERSION"),
            services.host.name
        );
        services.voice.start().await;
        services.spawn(|services| async move { services.storage.carry_debts_over().await });
        services.spawn(|services| async move { services.storage.run().await });
        Ok(services)
    }

    /// Releases whom it can and stores what it can, then disconnects.
    pub(crate) async fn wind_down(&self) {
        self.jobs.stop();
        self.media.stop();
        let stop_bot = async {
            let changing = self.changing.lock().await;
            self.voice.stop_bot().await;
            changing
        };
        let _last_change = tokio::join!(stop_bot, self.storage.close());
        self.store.close().await;
    }

    /// The config and messages in force.
    pub(crate) fn config(&self) -> Arc<OwnerConfig> {
        self.config.read().clone()
    }

    pub(crate) fn engine_config(&self) -> Config {
        let config = self.config();
        Config {
            settings: config.file.settings.clone(),
            catalogue: config.catalogue.clone(),
            contents: config.contents.clone(),
            discord: config.file.token.is_some() && !self.voice.is_token_refused(),
        }
    }

    /// Gives every part its share of a new config, and says whether that took another bot. The
    /// caller holds [`Self::changing`].
    pub(crate) async fn reconfigure(&self, config: OwnerConfig) -> bool {
        self.media.reconfigure(config.media(&self.host));
        let voice = config.voice();
        *self.config.write() = Arc::new(config);
        self.mailbox.reloaded();
        self.voice.reconfigure(voice).await
    }

    /// The engine's latest, unless there is no engine.
    pub(crate) fn snapshot(&self) -> Option<Arc<Snapshot>> {
        self.snapshot.read().clone()
    }

    pub(crate) fn publish(&self, snapshot: Option<Arc<Snapshot>>) {
        *self.snapshot.write() = snapshot;
    }

    /// Shows the parts an event before the engine sees it.
    pub(crate) fn notice(&self, event: &Event) {
        self.roster.notice(event);
        self.voice.notice(event);
        self.media.notice(event);
    }

    pub(crate) fn spawn<F: Future<Output = ()> + Send + 'static>(
        self: &Arc<Self>,
        task: impl FnOnce(Arc<Self>) -> F,
    ) {
        self.tasks.spawn(task(self.clone()));
    }
}
