//! The `quiz` folder: its list, the album that is made of it, and the files that clients fetch.

mod album;
mod film;
mod guard;
mod list;
mod offers;
mod outlet;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use album::Pressing;
pub use list::{ListReport, check_list};
use madang_engine::{Messages, Source, Text};
use madang_media_server::{Jukebox, Shelf};
pub(crate) use outlet::PORT;

use crate::folder::Folder;

pub(crate) const MESSAGES: Messages = Messages {
    ko: include_str!("lang/ko.ftl"),
    en: include_str!("lang/en.ftl"),
};
pub(crate) const LIST: &str = "quiz/quiz.csv";

pub(crate) struct Songs {
    list: PathBuf,
    shelf: Shelf,
    cache: PathBuf,
    jukebox: Jukebox,
    outlet: outlet::Outlet,
    /// Held while an album is made, and while a film is, so that each takes one core at most and is made once.
    pressing: tokio::sync::Mutex<()>,
    filming: tokio::sync::Mutex<()>,
    /// The rows that the last album had to leave out though their headers were sound.
    spoilt: parking_lot::Mutex<Vec<Text>>,
    /// The films that are being made or waiting their turn.
    orders: parking_lot::Mutex<Vec<(Source, Arc<Jukebox>)>>,
    pub(crate) offers: offers::Offers,
}

impl Songs {
    /// It touches no file and opens no port until something is to be played.
    pub(crate) fn new(folder: &Folder) -> Self {
        Self {
            list: folder.join(LIST),
            shelf: Shelf::new(folder.join("quiz")),
            cache: folder.join("cache"),
            jukebox: Jukebox::new(folder.join("cache")),
            outlet: outlet::Outlet::default(),
            pressing: Default::default(),
            filming: Default::default(),
            spoilt: Default::default(),
            orders: Default::default(),
            offers: Default::default(),
        }
    }

    pub(crate) fn stop(&self) {
        self.jukebox.stop();
        self.orders
            .lock()
            .iter()
            .for_each(|(_, jukebox)| jukebox.stop());
    }

    pub(crate) fn read(&self) -> Result<Vec<list::Listed>, Text> {
        list::read(&self.list, list::NAME)
    }

    pub(crate) fn spoilt(&self) -> Vec<Text> {
        self.spoilt.lock().clone()
    }
}

/// A remark on a line, with the name of the list.
pub(crate) fn in_list(remark: Text) -> Text {
    Text::literal("quiz.csv,").and(remark)
}
