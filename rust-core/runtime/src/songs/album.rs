//! From the list to the resource pack and the videos of a quiz.

use std::sync::Arc;

use madang_engine::{Album, AlbumNews, Answer, Clip, Language, Pack, Song, Text, Ticks, text};
use madang_media_server::{Cut, LARGEST_PACK, Made};
use madang_quiz::Entry;

use super::list::{self, Found, Listed};
use super::{Songs, guard, in_list};
use crate::services::Services;
use crate::tasks::off_thread;

/// Every file of an album.
pub(crate) struct Pressing {
    entries: Vec<Entry>,
    pub(crate) cuts: Vec<Cut>,
    pub(crate) pack: madang_media_server::Pack,
    /// On the rows that are left out, or have lost their video.
    pub(crate) remarks: Vec<Text>,
}

impl Pressing {
    pub(crate) fn files(&self) -> Vec<&Made> {
        let cuts = self
            .cuts
            .iter()
            .flat_map(|cut| cut.video.iter().chain([&cut.sound]));
        cuts.chain([&self.pack.file]).collect()
    }
}

impl Songs {
    /// A bad row costs its own song and no other.
    fn press(&self, mut progress: impl FnMut(usize, usize)) -> Result<Pressing, Text> {
        let listed = self.read()?;
        let mut remarks: Vec<_> = listed.iter().filter_map(Listed::remark).collect();
        let found: Vec<_> = listed
            .into_iter()
            .filter_map(|it| Some((it.line, it.song.ok()?)))
            .collect();
        let (total, mut size) = (found.len(), 0);
        let (mut entries, mut cuts, mut spoilt) = (Vec::new(), Vec::new(), Vec::new());
        for (
            done,
            (
                line,
                Found {
                    entry,
                    recording,
                    stretch,
                },
            ),
        ) in found.into_iter().enumerate()
        {
            progress(done, total);
            match guard::file(|| self.jukebox.cut(&recording, stretch)) {
                Ok(cut) if size + cut.sound.size > LARGEST_PACK => {
                    spoilt.push(list::at_line(line, text!("songs-pack-full")));
                    break;
                }
                Ok(cut) => {
                    size += cut.sound.size;
                    entries.push(entry);
                    cuts.push(cut);
                }
                Err(trouble) => {
                    spoilt.push(list::at_line(line, list::explain(&entry.file, &trouble)))
                }
            }
        }
        remarks.extend_from_slice(&spoilt);
        *self.spoilt.lock() = spoilt;
        if cuts.is_empty() {
            return Err(text!(
                "songs-none-playable",
                first = in_list(remarks.remove(0))
            ));
        }
        let pack = self
            .jukebox
            .pack(&cuts)
            .map_err(|trouble| list::explain("cache", &trouble))?;
        Ok(Pressing {
            entries,
            cuts,
            pack,
            remarks,
        })
    }
}

impl Services {
    /// Makes whatever the cache lacks, and calls `progress` with how many songs are done, of how many.
    pub(crate) async fn press(
        self: &Arc<Self>,
        progress: impl FnMut(usize, usize) + Send + 'static,
    ) -> Result<Pressing, Text> {
        let (_turn, services) = (self.songs.pressing.lock().await, self.clone());
        off_thread(move || services.songs.press(progress)).await
    }

    pub(crate) async fn deliver_album(self: Arc<Self>, room: u32) {
        let news = match guard::job(self.clone().album(room)).await {
            Ok(album) => AlbumNews::Ready(Arc::new(album)),
            Err(reason) => {
                self.warn(&text!("quiz-cannot-start", reason = reason.clone()));
                AlbumNews::Failed(reason)
            }
        };
        self.mailbox.post(Answer::Album { room, news });
    }

    async fn album(self: Arc<Self>, room: u32) -> Result<Album, Text> {
        let mailbox = self.mailbox.clone();
        let pressing = self
            .press(move |done, total| {
                mailbox.post(Answer::Album {
                    room,
                    news: AlbumNews::Underway { done, total },
                })
            })
            .await?;
        let base = self.offer(&pressing.files()).await?;
        pressing
            .remarks
            .into_iter()
            .for_each(|remark| self.warn(&in_list(remark)));

        let song = |(
            Entry {
                title,
                artist,
                answers,
                ..
            },
            cut,
        ): (_, Cut)| {
            let millis = cut.length.as_millis() as u64;
            let clip = |file| Clip {
                address: base.address(file),
                start_ms: 0,
                end_ms: Some(millis),
            };
            let (audio, video) = (Some(clip(&cut.sound)), cut.video.as_ref().map(clip));
            Song {
                title,
                artist,
                answers,
                length: Ticks::at_least(cut.length),
                sound: cut.event(),
                audio,
                video,
            }
        };
        let pack = Pack {
            address: base.address(&pressing.pack.file),
            sha1: pressing.pack.sha1,
        };
        Ok(Album {
            songs: pressing
                .entries
                .into_iter()
                .zip(pressing.cuts)
                .map(song)
                .collect(),
            pack,
        })
    }

    fn warn(&self, text: &Text) {
        tracing::warn!("{}", self.config().catalogue.plain(text, Language::English));
    }
}
