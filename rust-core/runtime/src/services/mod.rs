//! Everything around the engine, shared by the tick and tokio's threads. What the tick calls here never waits for I/O.

mod bot;
mod files;
mod links;
mod login;
mod mailbox;
mod old_file;
mod people;
mod refused_token;
mod turns;
mod workers;

use std::sync::Arc;

use madang_engine::{Config, Event, Game, Permission, Request, Sender, Snapshot, text};
use madang_store::{Item, Store};
pub(crate) use mailbox::Mailbox;
use parking_lot::RwLock;
use people::People;
use tokio::runtime::Handle;
use tokio::sync::{Mutex, Semaphore};
use tokio::task::JoinError;
use turns::Turns;
use workers::Workers;

use crate::folder::{Decisions, Folder};
use crate::logging::panic_message;
use crate::songs::Songs;
use crate::storage::Storage;
use crate::{Host, StartError, service_commands};

pub(crate) struct Services {
    pub(crate) host: Host,
    pub(crate) games: Vec<Arc<dyn Game>>,
    pub(crate) folder: Folder,
    pub(crate) store: Arc<Store>,
    pub(crate) mailbox: Arc<Mailbox>,
    pub(crate) people: People,
    pub(crate) storage: Storage,
    pub(crate) songs: Songs,
    /// Held through a reload and through the stop, so that there is never more than one bot.
    pub(crate) changing: Mutex<()>,
    /// Held while links are read, so that an old reading cannot replace a newer one.
    reading_links: Mutex<()>,
    /// Codes for refused logins that are not stored yet.
    login_codes: Arc<Semaphore>,
    turns: Turns,
    workers: Workers,
    decisions: RwLock<Arc<Decisions>>,
    snapshot: RwLock<Option<Arc<Snapshot>>>,
    runtime: Handle,
}

impl Services {
    /// The caller holds the lock of the data folder.
    pub(crate) async fn start(host: Host, folder: Folder) -> Result<Arc<Self>, StartError> {
        let games = madang_games::all();
        folder.furnish(&games)?;
        let decisions = folder
            .read_at_start(&games)
            .map_err(|cause| StartError::mistake(&cause))?;
        let (location, server) = folder.database(&decisions.file)?;
        let store = Arc::new(Store::new(location, &server));
        let mailbox = Arc::new(Mailbox::default());
        let storage = Storage::open(&folder, store.clone(), mailbox.clone()).await?;
        let services = Arc::new(Self {
            people: People::new(mailbox.clone()),
            storage,
            songs: Songs::new(&folder),
            changing: Mutex::default(),
            reading_links: Mutex::default(),
            login_codes: Arc::new(Semaphore::new(64)),
            turns: Turns::default(),
            workers: Workers::default(),
            decisions: RwLock::new(Arc::new(decisions)),
            snapshot: RwLock::default(),
            runtime: Handle::current(),
            host,
            games,
            folder,
            store,
            mailbox,
        });
        tracing::info!(
            "Madang {} is running on {}.",
            env!("CARGO_PKG_VERSION"),
            services.host.name
        );
        services.read_links().await;
        services.store.check_in().await.ok();
        services.start_bot();
        services.spawn(Self::follow_links);
        services.spawn(Self::carry_debts_over);
        services.spawn(|services| async move { services.storage.run().await });
        services.spawn(service_commands::offer_import_in_log);
        Ok(services)
    }

    /// Releases whom it can and stores what it can, then disconnects.
    pub(crate) async fn wind_down(&self) {
        self.workers.stop();
        self.songs.stop();
        let stop_bot = async {
            let changing = self.changing.lock().await;
            self.stop_bot().await;
            changing
        };
        let _last_change = tokio::join!(stop_bot, self.storage.close());
        self.store.close().await;
    }

    /// The config and messages in force.
    pub(crate) fn decisions(&self) -> Arc<Decisions> {
        self.decisions.read().clone()
    }

    pub(crate) fn engine_config(&self) -> Config {
        let Decisions {
            file,
            catalogue,
            contents,
        } = &*self.decisions();
        let discord = file.token.is_some() && !self.is_token_refused();
        Config {
            settings: file.settings.clone(),
            catalogue: catalogue.clone(),
            contents: contents.clone(),
            discord,
        }
    }

    pub(crate) fn adopt(&self, decisions: Decisions) {
        *self.decisions.write() = Arc::new(decisions);
        self.mailbox.reloaded();
    }

    /// The engine's latest, unless there is no engine.
    pub(crate) fn snapshot(&self) -> Option<Arc<Snapshot>> {
        self.snapshot.read().clone()
    }

    pub(crate) fn publish(&self, snapshot: Option<Arc<Snapshot>>) {
        *self.snapshot.write() = snapshot;
    }

    /// Sees an event before the engine does.
    pub(crate) fn notice(self: &Arc<Self>, event: &Event) {
        self.people.notice(event);
        self.notice_pack(event);
        if let &Event::Join {
            player,
            permissions,
            ..
        } = event
            && permissions.allow(Permission::Admin)
        {
            self.spawn(|services| service_commands::offer_import(services, player));
            self.spawn(|services| services.remind_of_refused_token(player));
        }
    }

    pub(crate) fn serve(self: &Arc<Self>, request: Request) {
        match request {
            Request::Voices(voices) => {
                let deaf = voices.into_iter().filter(|(_, voice)| voice.deaf);
                self.people.deafen(deaf.map(|(player, _)| player).collect());
            }
            Request::ServiceCommand {
                id,
                sender,
                arguments,
            } => self.run_errand(id, sender, arguments),
            Request::Save { key, record } => self.storage.save(key, record),
            Request::Forget { key } => self.storage.forget(key),
            Request::Load { key } => {
                self.spawn(|services| async move { services.storage.load(key).await });
            }
            Request::SaveRoom {
                name,
                members,
                record,
            } => self.storage.save_room(name, members, record),
            Request::RemoveRoom { name } => self.storage.remove_room(name),
            Request::LoadRooms { player, ticket } => self.spawn(|services| async move {
                let is_online = || services.people.name(player).is_some();
                services.storage.load_rooms(player, ticket, is_online).await;
            }),
            Request::ReportUnreadableRoom { name } => {
                self.store.unreadable().note(Item::Room, &name);
            }
            Request::KeepResult(result) => self.storage.keep_result(result),
            Request::Work(job) => self.spawn(|services| services.work(job)),
            Request::ReportCrash { game, room } => {
                tracing::error!(
                    "A bug in the game {game} ended room {room}. Other rooms go on. Please report this."
                );
            }
            Request::Locate(source) => {
                let jukebox = self.songs.order(&source);
                self.spawn(|services| services.locate(source, jukebox));
            }
            Request::Abandon(source) => self.songs.abandon(&source),
            Request::Album { room } => self.spawn(|services| services.deliver_album(room)),
            Request::WriteFile {
                sender,
                path,
                contents,
            } => self.spawn(|services| async move {
                let folder = services.folder.clone();
                services.mailbox.tell(
                    sender,
                    off_thread(move || files::write_new(&folder, &path, &contents)).await,
                );
            }),
        }
    }

    fn run_errand(self: &Arc<Self>, id: &'static str, sender: Sender, arguments: String) {
        let turn = self.turns.take(sender);
        // The way out of a deafen is never refused.
        if turn.is_none() && id != "undeafen" {
            return self.mailbox.tell(sender, text!("errand-busy").refusal());
        }
        self.spawn(|services| async move {
            let lines = service_commands::run(&services, id, sender, &arguments).await;
            // Whoever has read the reply may ask again.
            drop(turn);
            lines
                .into_iter()
                .for_each(|line| services.mailbox.tell(sender, line));
        });
    }

    fn spawn<F: Future<Output = ()> + Send + 'static>(
        self: &Arc<Self>,
        task: impl FnOnce(Arc<Self>) -> F,
    ) {
        let task = self.runtime.spawn(task(self.clone()));
        // Tokio would keep a task's panic to itself.
        self.runtime.spawn(async move {
            if let Err(Ok(panic)) = task.await.map_err(JoinError::try_into_panic) {
                tracing::error!(
                    "A background task failed: {}. Please report this bug.",
                    panic_message(&*panic)
                );
            }
        });
    }
}

/// Does work that waits for the disk, without holding up a worker.
pub(crate) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work)
        .await
        .map_err(JoinError::try_into_panic)
    {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and is about to drop the caller as well.
        Err(Err(_)) => std::future::pending().await,
    }
}
