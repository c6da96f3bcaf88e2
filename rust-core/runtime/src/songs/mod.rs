//! The `quiz` folder: its list, the album that is made of it, and the files that clients fetch.

mod album;
mod list;
mod outlet;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use album::Pressing;
pub use list::{ListReport, check_list};
use madang_engine::{Answer, Clip, Event, Messages, PackStatus, PlayerId, Source, Text, text};
use madang_jukebox::{Jukebox, Made, Shelf, Stretch};
pub(crate) use outlet::PORT;

use crate::folder::Folder;
use crate::services::{Services, off_thread};

pub(crate) const MESSAGES: Messages = Messages { ko: include_str!("lang/ko.ftl"), en: include_str!("lang/en.ftl") };
pub(crate) const LIST: &str = "quiz/quiz.csv";

pub(crate) struct Songs {
    list: PathBuf,
    shelf: Shelf,
    jukebox: Jukebox,
    outlet: outlet::Outlet,
    /// Held while an album is made, and while a film is, so that each takes one core at most and is made once.
    pressing: tokio::sync::Mutex<()>,
    filming: tokio::sync::Mutex<()>,
    /// The rows that the last album had to leave out though their headers were sound.
    spoilt: parking_lot::Mutex<Vec<Text>>,
    /// Each player's name and what became of the pack, if their last one did not load.
    unloaded: parking_lot::Mutex<BTreeMap<PlayerId, (String, PackStatus)>>,
}

impl Songs {
    /// It touches no file and opens no port until something is to be played.
    pub(crate) fn new(folder: &Folder) -> Self {
        Self {
            list: folder.join(LIST),
            shelf: Shelf::new(folder.join("quiz")),
            jukebox: Jukebox::new(folder.join("cache")),
            outlet: outlet::Outlet::default(),
            pressing: Default::default(),
            filming: Default::default(),
            spoilt: Default::default(),
            unloaded: Default::default(),
        }
    }

    pub(crate) fn stop(&self) {
        self.jukebox.stop();
    }

    pub(crate) fn read(&self) -> Result<Vec<list::Listed>, Text> {
        list::read(&self.list)
    }

    pub(crate) fn spoilt(&self) -> Vec<Text> {
        self.spoilt.lock().clone()
    }

    /// The names of those whose last pack came to this.
    pub(crate) fn players_with(&self, status: PackStatus) -> Vec<String> {
        self.unloaded.lock().values().filter(|(_, its)| *its == status).map(|(name, _)| name.clone()).collect()
    }

    fn film(&self, source: &Source) -> Result<(Made, Option<Duration>), Text> {
        let (file, recording, stretch) = match source {
            Source::File(name) => {
                (name.clone(), self.shelf.find(name).map_err(|trouble| list::explain(name, &trouble))?, Stretch::WHOLE)
            }
            &Source::Song(number) => {
                let row = (1..).zip(list::rows(&self.list)?).find(|&(its, _)| its == number);
                let (_, row) = row.ok_or_else(|| text!("songs-no-such-number", number = number))?;
                let found = row.entry.and_then(|entry| list::locate(&self.shelf, entry));
                let found = found.map_err(|cause| in_list(list::at_line(row.line, cause)))?;
                (found.entry.file, found.recording, found.stretch)
            }
        };
        self.jukebox.film(&recording, stretch).map_err(|trouble| list::explain(&file, &trouble))
    }
}

/// A remark on a line, with the name of the list.
pub(crate) fn in_list(remark: Text) -> Text {
    Text::literal("quiz.csv,").and(remark)
}

impl Services {
    pub(crate) fn notice_pack(&self, event: &Event) {
        if let &Event::Pack { player, status, .. } = event {
            let mut unloaded = self.songs.unloaded.lock();
            match self.people.name(player).filter(|_| status != PackStatus::Loaded) {
                Some(name) => unloaded.insert(player, (name, status)),
                None => unloaded.remove(&player),
            };
        }
    }

    /// Makes one file available to modded clients.
    pub(crate) async fn locate(self: Arc<Self>, source: Source) {
        let clip = async {
            let _turn = self.songs.filming.lock().await;
            let (services, source) = (self.clone(), source.clone());
            let (film, length) = off_thread(move || services.songs.film(&source)).await?;
            let address = self.offer(&[&film]).await?.address(&film);
            Ok(Clip { address, start_ms: 0, end_ms: length.map(|length| length.as_millis() as u64) })
        };
        let clip = clip.await;
        self.mailbox.post(Answer::Located { source, clip });
    }
}
