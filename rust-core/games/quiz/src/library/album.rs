//! From the list to the resource pack and the videos of a quiz.

use madang_engine::{CachedFile, Clip, Cut, Media, Pack, PackFile, Text, Ticks, text};

use super::listing::{self, CheckedRow, at_line, in_list};
use super::{LIST, Library};
use crate::list::Entry;
use crate::song::Song;

const PACK_DESCRIPTION: &str = "마당 음악퀴즈 · Madang music quiz";

/// What a room hears of its album while that is made.
pub(crate) enum AlbumNews {
    /// So many songs are cut, of so many.
    Underway { done: usize, total: usize },
    /// Clients can fetch it now.
    Ready(Album),
    /// There will be none, for this reason.
    Failed(Text),
}

/// At least one song, and the pack that holds their sound.
pub(crate) struct Album {
    pub(crate) songs: Vec<Song>,
    pub(crate) pack: Pack,
}

/// Every file of an album, before any is served.
pub(super) struct AlbumFiles {
    entries: Vec<Entry>,
    /// One for each entry.
    pub(super) cuts: Vec<Cut>,
    pub(super) pack: PackFile,
    /// On the rows that are left out, or have lost their video.
    pub(super) remarks: Vec<Text>,
}

impl Library {
    /// Makes the album for a room, off the tick.
    pub(crate) fn deliver_album(&self, media: &dyn Media, report: &mut dyn FnMut(AlbumNews)) {
        let files = self.cut_album(media, |done, total| {
            report(AlbumNews::Underway { done, total });
        });
        match files.and_then(|files| files.serve(media)) {
            Ok(album) => report(AlbumNews::Ready(album)),
            Err(reason) => {
                media.warn(&text!("quiz-cannot-start", reason = reason.clone()));
                report(AlbumNews::Failed(reason));
            }
        }
    }

    /// A bad row costs its own song and no other. `progress` is told how many songs are done, of
    /// how many.
    pub(super) fn cut_album(
        &self,
        media: &dyn Media,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<AlbumFiles, Text> {
        let rows = listing::checked_rows(media, LIST, LIST)?;
        let mut remarks: Vec<_> = rows.iter().filter_map(CheckedRow::remark).collect();
        let playable: Vec<_> = rows
            .into_iter()
            .filter_map(|row| Some((row.line, row.entry?)))
            .collect();
        let total = playable.len();
        let mut size = 0;
        let mut entries = Vec::new();
        let mut cuts = Vec::new();
        let mut left_out = Vec::new();
        for (done, (line, entry)) in playable.into_iter().enumerate() {
            progress(done, total);
            match media.cut(entry.segment()) {
                Ok(cut) if size + cut.sound.size > PackFile::MOST_BYTES => {
                    left_out.push(at_line(line, text!("songs-pack-full")));
                    break;
                }
                Ok(cut) => {
                    size += cut.sound.size;
                    entries.push(entry);
                    cuts.push(cut);
                }
                Err(cause) => left_out.push(at_line(line, cause)),
            }
        }
        remarks.extend_from_slice(&left_out);
        *self.left_out.lock() = left_out;
        if cuts.is_empty() {
            let first = in_list(remarks.remove(0));
            return Err(text!("songs-none-playable", first = first));
        }
        Ok(AlbumFiles {
            pack: media.pack(PACK_DESCRIPTION, &cuts)?,
            entries,
            cuts,
            remarks,
        })
    }
}

impl AlbumFiles {
    pub(super) fn all(&self) -> Vec<&CachedFile> {
        let mut files = vec![&self.pack.file];
        for cut in &self.cuts {
            files.push(&cut.sound);
            files.extend(&cut.video);
        }
        files
    }

    fn serve(self, media: &dyn Media) -> Result<Album, Text> {
        let pack = Pack {
            address: media.serve(&self.pack.file)?,
            sha1: self.pack.sha1,
        };
        for remark in self.remarks {
            media.warn(&in_list(remark));
        }
        let mut songs = Vec::new();
        for (entry, cut) in self.entries.into_iter().zip(self.cuts) {
            let clip = |file| {
                media.serve(file).map(|address| Clip {
                    address,
                    start_ms: 0,
                    end_ms: Some(cut.length.as_millis() as u64),
                })
            };
            songs.push(Song {
                title: entry.title,
                artist: entry.artist,
                answers: entry.answers,
                length: Ticks::at_least(cut.length),
                audio: Some(clip(&cut.sound)?),
                video: cut.video.as_ref().map(clip).transpose()?,
                sound: cut.sound_event,
            });
        }
        Ok(Album { songs, pack })
    }
}
