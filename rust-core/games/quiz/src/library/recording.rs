//! From a song of the listing to its files, and from those to what a round plays.

use std::time::Duration;

use madang_engine::{Address, CachedFile, Clip, Cut, Media, Pack, Segment, Text, Ticks};

use super::Library;
use super::listing::{Listed, Problem};
use crate::song::Track;

const INTRO: Duration = Duration::from_secs(1);

/// Which part of a song is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    /// The one that its row gives, or else a lively one.
    Stretch,
    /// Its first second.
    Intro,
}

#[derive(Clone, PartialEq)]
pub(super) struct Recording {
    pub(super) song: Listed,
    pub(super) start: Duration,
    pub(super) cut: Cut,
}

impl Listed {
    pub(super) fn start(&self, media: &dyn Media) -> Result<Duration, Text> {
        let lively = || media.lively_start(&self.entry.file, self.entry.length);
        self.entry.start.map_or_else(lively, Ok)
    }

    pub(super) fn record(&self, media: &dyn Media, part: Part) -> Result<Recording, Text> {
        let segment = match part {
            Part::Stretch => self.segment(self.start(media)?),
            Part::Intro => {
                let beginning = match self.entry.start {
                    Some(start) if self.shares_file => start,
                    _ => Duration::ZERO,
                };
                Segment {
                    length: Some(INTRO),
                    ..self.segment(media.first_sound(&self.entry.file, beginning)?)
                }
            }
        };
        let mut cut = media.cut(segment)?;
        // A video opens with its title.
        if part == Part::Intro {
            cut.video = None;
        }
        Ok(Recording {
            song: self.clone(),
            start: segment.start,
            cut,
        })
    }
}

impl Recording {
    pub(super) fn size(&self) -> u64 {
        self.cut.sound.size
    }

    /// `sound` is its event in `pack`.
    pub(super) fn track(
        &self,
        pack: &Pack,
        sound: &str,
        serve: impl Fn(&CachedFile) -> Result<Address, Text>,
    ) -> Result<Track, Text> {
        let clip = |file| {
            serve(file).map(|address| Clip {
                address,
                start_ms: 0,
                end_ms: Some(self.cut.length.as_millis() as u64),
            })
        };
        Ok(Track {
            song: (&self.song.entry).into(),
            length: Ticks::at_least(self.cut.length),
            pack: pack.clone(),
            sound: sound.to_owned(),
            audio: clip(&self.cut.sound)?,
            video: self.cut.video.as_ref().map(clip).transpose()?,
        })
    }
}

/// Cuts songs. One that fails costs no other, and the doctor hears of it.
pub(super) struct Recorder<'a> {
    library: &'a Library,
    pub(super) media: &'a dyn Media,
    pub(super) part: Part,
    /// Is told how many songs are done, of how many.
    pub(super) progress: &'a mut dyn FnMut(usize, usize),
    pub(super) problems: Vec<Problem>,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(
        library: &'a Library,
        media: &'a dyn Media,
        progress: &'a mut dyn FnMut(usize, usize),
    ) -> Self {
        Self {
            library,
            media,
            part: Part::Stretch,
            progress,
            problems: Vec::new(),
        }
    }

    pub(super) fn record(&mut self, song: &Listed) -> Option<Recording> {
        let outcome = song.record(self.media, self.part);
        let mut failures = self.library.failures.lock();
        match outcome {
            Ok(recording) => {
                failures.remove(&song.entry);
                Some(recording)
            }
            Err(cause) => {
                failures.insert(song.entry.clone(), cause.clone());
                self.problems.push(song.problem(cause));
                None
            }
        }
    }

    pub(super) fn record_all(&mut self, songs: &[&Listed]) -> Vec<Recording> {
        let mut recordings = Vec::new();
        for (done, song) in songs.iter().enumerate() {
            (self.progress)(done, songs.len());
            recordings.extend(self.record(song));
        }
        recordings
    }
}
