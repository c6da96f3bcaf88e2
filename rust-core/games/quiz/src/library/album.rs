//! Drawing the songs of one quiz, and making their resource pack.

use std::collections::HashMap;
use std::sync::Arc;

use madang_engine::{Media, Pack, PackFile, Text, text};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::listing::{Listed, Listing, nothing_to_play};
use super::recording::{Part, Recorder, Recording};
use super::{Library, export};
use crate::choices::Choices;
use crate::names::Names;
use crate::song::{Song, Track};
use crate::theme;

pub(super) const PACK_DESCRIPTION: &str = "마당 음악퀴즈 · Madang music quiz";
/// In bytes of sound. A pack is no larger unless its own quiz needs that.
pub(super) const SMALL_PACK: u64 = 14 << 20;
/// Every line of chat is held against so many songs besides those drawn. With thousands, that would
/// take too long, and most talk would seem to name one.
const MOST_OTHER_NAMES: usize = 300;
/// The log gets no more for one quiz.
const MOST_WARNINGS: usize = 20;

/// What a room asks for.
pub(crate) struct Order {
    pub(crate) choices: Choices,
    pub(crate) rounds: usize,
    /// The titles that were played lately, oldest first.
    pub(crate) recent: Vec<String>,
    pub(crate) seed: u64,
}

/// What a room hears of its album while that is made.
pub(crate) enum AlbumNews {
    /// So many songs are cut, of so many.
    Underway { done: usize, total: usize },
    /// Clients can fetch it now. It has at least one song.
    Ready(Arc<Album>),
    /// There will be none, for this reason.
    Failed(Text),
}

/// The songs of one quiz.
#[derive(Default)]
pub(crate) struct Album {
    /// In the order of playing.
    pub(crate) tracks: Vec<Track>,
    /// Of the songs that were drawn, and of others that could have been.
    pub(crate) names: Arc<Names>,
    /// Keeps their pack on the disk, for whoever joins late.
    _pack: Option<PackFile>,
}

/// The songs that a pack holds for the quiz after its own. A client stalls for seconds over each
/// new pack, and with these, playing again needs none.
pub(super) struct Replay {
    /// What they were drawn from, and for how many rounds.
    pool: Vec<Listed>,
    rounds: usize,
    recordings: Vec<Recording>,
    pack: PackFile,
}

/// The songs that may be played, and what decides among them.
pub(super) struct Draw<'a> {
    pool: &'a [Listed],
    pub(super) rounds: usize,
    recent: HashMap<&'a str, usize>,
    pub(super) rng: SmallRng,
}

impl<'a> Draw<'a> {
    /// The higher, the later it was played.
    pub(super) fn recency(&self, song: &Listed) -> Option<usize> {
        self.recent.get(song.entry.title.as_str()).copied()
    }

    /// Those that have gone unheard the longest come first, and are otherwise in any order.
    pub(super) fn queue(&mut self) -> Vec<&'a Listed> {
        let mut queue: Vec<_> = self.pool.iter().collect();
        queue.shuffle(&mut self.rng);
        queue.sort_by_cached_key(|song| self.recency(song));
        queue
    }
}

impl Library {
    /// Makes the album for a room, off the tick.
    pub(crate) fn deliver_album(
        &self,
        order: &Order,
        media: &dyn Media,
        report: &mut dyn FnMut(AlbumNews),
    ) {
        let mut progress = |done, total| report(AlbumNews::Underway { done, total });
        let album = self.make_album(order, Recorder::new(self, media, &mut progress));
        match album {
            Ok(album) => report(AlbumNews::Ready(Arc::new(album))),
            Err(reason) => {
                media.warn(&text!("quiz-cannot-start", reason = reason.clone()));
                report(AlbumNews::Failed(reason));
            }
        }
    }

    fn make_album(&self, order: &Order, mut recorder: Recorder<'_>) -> Result<Album, Text> {
        let media = recorder.media;
        let listing = self.listing(media)?.with_tags(media);
        let pool = pool(&listing, &order.choices)?;
        let mut draw = Draw {
            pool: &pool,
            rounds: order.rounds,
            recent: order.recent.iter().map(String::as_str).zip(0..).collect(),
            rng: SmallRng::seed_from_u64(order.seed),
        };
        if order.choices.intro {
            recorder.part = Part::Intro;
        }
        recorder.problems.extend(listing.mistakes().cloned());

        let album = match export::draw(&mut draw, &mut recorder)? {
            Some(tracks) => Album::of(tracks),
            None => match self.replay(&mut draw, &recorder) {
                Some(album) => album,
                None => self.draw_afresh(&mut draw, &mut recorder)?,
            },
        };
        let problems = recorder.problems.iter().chain(&listing.warnings);
        for problem in problems.take(MOST_WARNINGS) {
            media.warn(&problem.text());
        }
        let others = pool.choose_multiple(&mut draw.rng, MOST_OTHER_NAMES);
        let mut songs: Vec<_> = others.map(|it| Song::from(&it.entry)).collect();
        for track in &album.tracks {
            if !songs.contains(&track.song) {
                songs.push(track.song.clone());
            }
        }
        Ok(Album {
            names: Arc::new(Names::of(&songs, order.choices.artist_scores)),
            ..album
        })
    }

    /// The songs that the last pack holds in reserve, if they are what would be drawn now.
    fn replay(&self, draw: &mut Draw<'_>, recorder: &Recorder<'_>) -> Option<Album> {
        let replay = self.replay.lock().take()?;
        if replay.pool != draw.pool || replay.rounds != draw.rounds {
            return None;
        }
        let last_drawn = draw.queue()[replay.recordings.len() - 1];
        for recording in &replay.recordings {
            let now = recording.song.record(recorder.media, recorder.part).ok()?;
            if now != *recording || draw.recency(&now.song) > draw.recency(last_drawn) {
                return None;
            }
        }
        Album::in_pack(recorder.media, &replay.recordings, replay.pack).ok()
    }

    fn draw_afresh(&self, draw: &mut Draw<'_>, recorder: &mut Recorder<'_>) -> Result<Album, Text> {
        let mut queue = draw.queue().into_iter();
        let total = queue.len().min(2 * draw.rounds);
        let mut record_next = |done| {
            (recorder.progress)(done, total);
            queue.find_map(|song| recorder.record(song))
        };
        let mut first = Vec::new();
        let mut size = 0;
        while first.len() < draw.rounds.min(total)
            && let Some(recording) = record_next(first.len())
            && size + recording.size() <= PackFile::MOST_BYTES
        {
            size += recording.size();
            first.push(recording);
        }
        first.shuffle(&mut draw.rng);

        let mut second = Vec::new();
        let wanted = if 2 * size <= SMALL_PACK {
            first.len()
        } else {
            0
        };
        while second.len() < wanted
            && first.len() + second.len() < total
            && let Some(recording) = record_next(first.len() + second.len())
        {
            second.push(recording);
        }
        // A short list comes round again, under other names.
        second.extend_from_slice(&first[..wanted - second.len()]);
        second.shuffle(&mut draw.rng);
        if size + second.iter().map(Recording::size).sum::<u64>() > SMALL_PACK {
            second.clear();
        }
        if first.is_empty() {
            return Err(nothing_to_play(recorder.problems.first()));
        }

        let cuts: Vec<_> = first.iter().chain(&second).map(|it| &it.cut).collect();
        let pack = recorder.media.pack(PACK_DESCRIPTION, &cuts)?;
        let mut reserve = pack.clone();
        reserve.sound_events.drain(..first.len());
        *self.replay.lock() = (!second.is_empty()).then(|| Replay {
            pool: draw.pool.to_vec(),
            rounds: draw.rounds,
            recordings: second,
            pack: reserve,
        });
        Album::in_pack(recorder.media, &first, pack)
    }
}

impl Album {
    pub(super) fn of(tracks: Vec<Track>) -> Self {
        Self {
            tracks,
            ..Self::default()
        }
    }

    /// Serves a pack whose first sound events are those of these recordings.
    pub(super) fn in_pack(
        media: &dyn Media,
        recordings: &[Recording],
        file: PackFile,
    ) -> Result<Self, Text> {
        let pack = Pack {
            address: media.serve(&file.file)?,
            sha1: file.sha1.clone(),
        };
        let mut tracks = Vec::new();
        for (recording, sound) in recordings.iter().zip(&file.sound_events) {
            tracks.push(recording.track(&pack, sound, |it| media.serve_renamed(it))?);
        }
        Ok(Self {
            _pack: Some(file),
            ..Self::of(tracks)
        })
    }
}

/// The songs of the chosen theme, or else all.
fn pool(listing: &Listing, choices: &Choices) -> Result<Vec<Listed>, Text> {
    let mut pool: Vec<_> = listing.playable().cloned().collect();
    if !choices.theme.is_empty() {
        let themes = listing.themes();
        let chosen = themes.named_by(&choices.theme);
        let chosen = theme::key(chosen.ok_or_else(|| themes.refusal(&choices.theme))?);
        pool.retain(|song| song.entry.themes.iter().any(|it| theme::key(it) == chosen));
    }
    Ok(pool)
}
