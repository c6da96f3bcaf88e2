//! The media service: it cuts the owner's songs and videos, and serves them over HTTP. What they
//! are for is the business of a game's [`MediaLibrary`].

mod clips;
mod files;
mod game_media;
mod pack_offers;
mod port;
mod report;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use madang_engine::{
    Catalogue, Effect, Event, Game, MediaJob, MediaLibrary, Messages, Sender, Source, Text, text,
};
use madang_media_server::Cutter;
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
    /// Held through a game's work, and through the making of a clip, so that each takes one core at
    /// most and no file is made twice.
    work_queue: tokio::sync::Mutex<()>,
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
    /// It touches no file and opens no port until something is to be played.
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
        Arc::new(Self {
            libraries: libraries.collect(),
            port: DownloadPort::new(config.port),
            offers: PackOffers::default(),
            cutter: Arc::new(Cutter::new(folder.join(CACHE))),
            work_queue: Default::default(),
            clip_queue: Default::default(),
            clip_orders: Mutex::default(),
            catalogue: RwLock::new(config.catalogue),
            folder,
            roster,
            mailbox,
            tasks: Tasks::current(),
        })
    }

    pub(crate) fn reconfigure(&self, config: MediaConfig) {
        self.port.reconfigure(config.port);
        *self.catalogue.write() = config.catalogue;
    }

    /// Has all that is being made fail soon.
    pub(crate) fn stop(&self) {
        self.cutter.stop();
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
        let _running = self.work_queue.lock().await;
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
