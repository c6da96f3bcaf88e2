//! The `quiz` folder: its songs, and what the media service makes of them.

mod album;
mod check;
mod command;
mod doctor;
mod export;
mod listing;
mod naming;
mod recording;

use std::collections::HashMap;
use std::sync::Arc;

use madang_engine::{Clip, Command, Finding, Media, MediaFiles, MediaLibrary, Text};
use parking_lot::Mutex;

use self::album::Replay;
pub(crate) use self::album::{Album, AlbumNews, Order};
pub use self::check::{ListReport, check_list};
use self::listing::{Listing, about};
use crate::list::{Entry, FIRST_LIST};
use crate::theme::Themes;

/// The name of the quiz's folder, inside the data folder.
pub const FOLDER: &str = "quiz";
const LIST: &str = "quiz.csv";

/// No lock is held through any work, as the tick takes some of them.
#[derive(Default)]
pub(crate) struct Library {
    /// As of the last time that the folder was read.
    themes: Mutex<Arc<Themes>>,
    /// The songs that could not be cut, though their files seemed sound.
    failures: Mutex<HashMap<Entry, Text>>,
    replay: Mutex<Option<Replay>>,
    /// The song that an admin last asked to hear, and the secret choices that open a room for it.
    audition: Mutex<Option<(String, Arc<Album>)>>,
}

impl Library {
    pub(crate) fn themes(&self) -> Arc<Themes> {
        self.themes.lock().clone()
    }

    /// The one song that a room with these choices is for, if it is no quiz.
    pub(crate) fn audition(&self, choices: &str) -> Option<Arc<Album>> {
        let (secret, album) = self.audition.lock().clone()?;
        (secret == choices).then_some(album)
    }

    fn listing(&self, files: &dyn MediaFiles) -> Result<Listing, Text> {
        let listing = files
            .read_text(LIST)
            .and_then(|text| Listing::of_folder(files, &text.unwrap_or_default()))
            .map_err(|cause| about(LIST, cause))?;
        let themes = Arc::new(listing.themes());
        *self.themes.lock() = themes;
        Ok(listing)
    }
}

impl MediaLibrary for Library {
    fn folder(&self) -> &'static str {
        FOLDER
    }

    fn first_files(&self) -> &'static [(&'static str, &'static str)] {
        &[(LIST, FIRST_LIST)]
    }

    fn survey(&self, files: &dyn MediaFiles) {
        // Whoever starts a quiz or asks the doctor is told what is wrong.
        self.listing(files).ok();
    }

    fn commands(&self) -> &'static [Command] {
        &[command::SONGS]
    }

    fn run_command(
        &self,
        _id: &str,
        arguments: &str,
        media: &dyn Media,
        tell: &mut dyn FnMut(Text),
    ) -> Result<(), Text> {
        command::songs(self, arguments, media, tell)
    }

    fn examine(&self, files: &dyn MediaFiles) -> Vec<Finding> {
        doctor::examine(self, files)
    }

    fn numbered_clip(&self, number: u32, media: &dyn Media) -> Result<Clip, Text> {
        let listing = self.listing(media)?;
        let song = listing.numbered(number as usize)?;
        let start = song.start(media);
        let clip = start.and_then(|start| media.clip(song.segment(start)));
        clip.map_err(|cause| song.problem(cause).text())
    }
}
