//! The media service: it cuts the owner's songs and videos, and serves them over HTTP. What they
//! are for is the business of a game's [`MediaLibrary`].

mod clips;
mod files;
mod game_media;
mod pack_offers;
mod port;
mod report;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use madang_engine::{
    Catalogue, Effect, Event, Game, MediaJob, MediaLibrary, Messages, Sender, Source, Text, text,
};
use madang_media_server::{Cutter, Export, FreshPacks, Starts};
use parking_lot::{Mutex, RwLock};

pub use self::files::FolderFiles;
use self::game_media::GameMedia;
use self::pack_offers::PackOffers;
use self::port::DownloadPort;
pub(crate) use self::port::{PORT, PortConfig};
use crate::folder::Folder;
use crate::logging::panic_message;
use crate::mailbox::Mailbox;
use crate::roster::Roster;
use crate::tasks::{Tasks, off_thread};

pub(crate) const MESSAGES: Messages = Messages {
    ko: include_str!("lang/ko.ftl"),
    en: include_str!("lang/en.ftl"),
};
const CACHE: &str = "cache";
const EXPORT: &str = "export";

/// This part's share of the config.
pub(crate) struct MediaConfig {
    pub(crate) port: PortConfig,
    pub(crate) catalogue: Arc<Catalogue>,
}

pub(crate) struct MediaService {
    /// Each by the id of its game.
    libraries: Vec<(&'static str, Arc<dyn MediaLibrary>)>,
    port: DownloadPort,
    offers: PackOffers,
    cutter: Arc<Cutter>,
    starts: Starts,
    packs: FreshPacks,
    /// Held through a room's work, a command and the making of a clip, so that each takes one core
    /// at most. A command may cut thousands of songs, and no room waits for that.
    work_queue: tokio::sync::Mutex<()>,
    command_queue: tokio::sync::Mutex<()>,
    clip_queue: tokio::sync::Mutex<()>,
    /// The clips that are being made or waiting. Each has its own cutter, to be stopped alone.
    clip_orders: Mutex<Vec<(Source, Arc<Cutter>)>>,
    catalogue: RwLock<Arc<Catalogue>>,
    folder: Folder,
    roster: Arc<Roster>,
    mailbox: Arc<Mailbox>,
    tasks: Tasks,
}

impl MediaService {
    /// It writes no file and opens no port until something is to be played.
    pub(crate) fn new(
        config: MediaConfig,
        games: &[Arc<dyn Game>],
        folder: Folder,
        roster: Arc<Roster>,
        mailbox: Arc<Mailbox>,
    ) -> Arc<Self> {
        let libraries = games
            .iter()
            .filter_map(|game| Some((game.info().id, game.media_library()?)));
        let media = Arc::new(Self {
            libraries: libraries.collect(),
            port: DownloadPort::new(config.port),
            offers: PackOffers::default(),
            cutter: Arc::new(Cutter::new(folder.join(CACHE))),
            starts: Starts::new(folder.join(CACHE)),
            packs: FreshPacks::new(folder.join(CACHE)),
            work_queue: Default::default(),
            command_queue: Default::default(),
            clip_queue: Default::default(),
            clip_orders: Mutex::default(),
            catalogue: RwLock::new(config.catalogue),
            folder,
            roster,
            mailbox,
            tasks: Tasks::current(),
        });
        media.survey();
        media
    }

    pub(crate) fn reconfigure(&self, config: MediaConfig) {
        self.port.reconfigure(config.port);
        *self.catalogue.write() = config.catalogue;
        self.survey();
    }

    fn survey(&self) {
        for (_, library) in self.libraries.clone() {
            let path = self.folder.join(library.folder());
            let survey = move || library.survey(&FolderFiles::new(path, library.folder()));
            self.tasks.spawn(off_thread(survey));
        }
    }

    fn export(&self) -> Export {
        Export::new(self.folder.join(EXPORT))
    }

    /// See [`madang_engine::Media::exported`].
    fn exported(&self) -> BTreeMap<String, String> {
        if self.port.config().may_lead_elsewhere() {
            self.export().packs_by_event()
        } else {
            BTreeMap::new()
        }
    }

    /// Has all that is being made fail soon.
    pub(crate) fn stop(&self) {
        self.cutter.stop();
        self.starts.stop();
        for (_, cutter) in self.clip_orders.lock().iter() {
            cutter.stop();
        }
    }

    /// Sees the events that bear on downloads.
    pub(crate) fn notice(self: &Arc<Self>, event: &Event) {
        match *event {
            Event::Listening { ref address } => {
                self.port.set_game_address(address.clone());
                let media = self.clone();
                self.tasks
                    .spawn(async move { media.port.follow_game().await });
            }
            Event::Pack { player, id, status } => {
                if let Some(name) = self.roster.name(player) {
                    self.offers.note_outcome(player, name, id.as_u128(), status);
                }
            }
            _ => {}
        }
    }

    /// Sees an effect on its way to the host.
    pub(crate) fn notice_effect(&self, effect: &Effect) {
        if let Effect::OfferPack {
            player, id, url, ..
        } = effect
        {
            self.offers.note_offer(*player, id.as_u128(), url.clone());
        }
    }

    /// Starts a room's work.
    pub(crate) fn start_job(self: &Arc<Self>, job: MediaJob) {
        let Some((_, library)) = self.libraries.iter().find(|(id, _)| *id == job.game()) else {
            let game = job.game();
            tracing::error!("The game {game} has no folder of media. Please report this bug.");
            return;
        };
        let game_media = GameMedia::new(self.clone(), library.folder(), self.cutter.clone());
        let media = self.clone();
        self.tasks.spawn(async move {
            let _running = media.work_queue.lock().await;
            let mailbox = media.mailbox.clone();
            off_thread(move || job.run(&game_media, &mut |answer| mailbox.post(answer))).await;
        });
    }

    /// Carries out a library's command, which answers as it goes. `None` if no library has it.
    pub(crate) async fn run_command(
        self: &Arc<Self>,
        id: &'static str,
        sender: Sender,
        arguments: String,
    ) -> Option<Result<(), Text>> {
        let mut libraries = self.libraries.iter().map(|(_, library)| library.clone());
        let library = libraries.find(|it| it.commands().iter().any(|command| command.id == id))?;
        let game_media = GameMedia::new(self.clone(), library.folder(), self.cutter.clone());
        let mailbox = self.mailbox.clone();
        let mut tell = move |line| mailbox.tell(sender, line);
        let run = move || library.run_command(id, &arguments, &game_media, &mut tell);
        let _running = self.command_queue.lock().await;
        Some(off_thread(|| answer_despite_panic(run)).await)
    }
}

/// Whoever waits must get an answer, so a panic is a failure like any other.
fn answer_despite_panic<T>(work: impl FnOnce() -> Result<T, Text>) -> Result<T, Text> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let cause = panic_message(&*panic);
        tracing::error!("Preparing a song failed: {cause}. Please report this bug.");
        Err(text!("songs-bug"))
    })
}

#[cfg(test)]
mod tests {
    use super::answer_despite_panic;

    #[test]
    fn a_panic_is_an_answer() {
        let answer = answer_despite_panic::<()>(|| panic!("a bug"));
        assert_eq!(format!("{answer:?}"), "Err(songs-bug)");
    }
}
