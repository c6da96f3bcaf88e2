//! One file for an admin or a datapack to show.

use std::sync::Arc;
use std::time::Duration;

use madang_engine::{Answer, Clip, Source, Text, text};
use madang_media_server::{Jukebox, Made, Recording, Stretch};

use super::{Songs, guard, in_list, list};
use crate::services::Services;
use crate::tasks::off_thread;

impl Songs {
    /// Each film has a jukebox of its own, so that it can be stopped alone.
    pub(crate) fn order(&self, source: &Source) -> Arc<Jukebox> {
        let jukebox = Arc::new(Jukebox::new(self.cache.clone()));
        self.orders.lock().push((source.clone(), jukebox.clone()));
        jukebox
    }

    pub(crate) fn abandon(&self, source: &Source) {
        self.orders
            .lock()
            .extract_if(.., |(its, _)| its == source)
            .for_each(|(_, jukebox)| jukebox.stop());
    }

    fn film(&self, jukebox: &Jukebox, source: &Source) -> Result<(Made, Option<Duration>), Text> {
        let (file, mut recording, stretch) = self.find(source)?;
        if matches!(source, Source::Song(_)) {
            // As in a quiz, a row that has lost its video is still heard.
            recording.lost_video = None;
        }
        guard::file(|| jukebox.film(&recording, stretch))
            .map_err(|trouble| list::explain(&file, &trouble))
    }

    fn find(&self, source: &Source) -> Result<(String, Recording, Stretch), Text> {
        match source {
            Source::File(name) => {
                let recording =
                    guard::file(|| self.shelf.find(name)).map_err(|it| list::explain(name, &it))?;
                Ok((name.clone(), recording, Stretch::WHOLE))
            }
            &Source::Song(number) => {
                let row = (1..)
                    .zip(list::rows(&self.list, list::NAME, &self.shelf)?)
                    .find(|&(its, _)| its == number);
                let (_, row) = row.ok_or_else(|| text!("songs-no-such-number", number = number))?;
                let found = row.entry.and_then(|entry| list::locate(&self.shelf, entry));
                let found = found.map_err(|cause| in_list(list::at_line(row.line, cause)))?;
                Ok((found.entry.file, found.recording, found.stretch))
            }
        }
    }
}

impl Services {
    /// Makes one file available to modded clients, with the jukebox of its [order](Songs::order).
    pub(crate) async fn locate(self: Arc<Self>, source: Source, jukebox: Arc<Jukebox>) {
        let clip = guard::job(self.clone().clip(source.clone(), jukebox.clone())).await;
        // The failure of one that was abandoned would be taken for that of a later order of the same file.
        if self
            .songs
            .orders
            .lock()
            .extract_if(.., |(_, its)| Arc::ptr_eq(its, &jukebox))
            .count()
            > 0
        {
            self.mailbox.post(Answer::Located { source, clip });
        }
    }

    async fn clip(self: Arc<Self>, source: Source, jukebox: Arc<Jukebox>) -> Result<Clip, Text> {
        let (_turn, services) = (self.songs.filming.lock().await, self.clone());
        let (film, length) = off_thread(move || services.songs.film(&jukebox, &source)).await?;
        let address = self.offer(&[&film]).await?.address(&film);
        Ok(Clip {
            address,
            start_ms: 0,
            end_ms: length.map(|length| length.as_millis() as u64),
        })
    }
}
