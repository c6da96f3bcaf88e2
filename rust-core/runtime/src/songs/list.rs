//! `quiz.csv` beside the files that it names. The server and `madang check` read it with the same code.

use std::path::Path;
use std::time::Duration;

use madang_engine::{Language, Text, text};
use madang_media::Refusal;
use madang_media_server::{Recording, Shelf, Stretch, Trouble};
use madang_quiz::{Entry, Row, read_list};

use super::guard;
use crate::folder::read_text;

/// What players see the list called, as the server's paths are not their business.
pub(super) const NAME: &str = "quiz.csv";

/// A row of the list, and what was found for it.
pub(crate) struct Listed {
    pub(crate) line: usize,
    pub(crate) song: Result<Found, Text>,
}

pub(crate) struct Found {
    pub(crate) entry: Entry,
    pub(crate) recording: Recording,
    pub(crate) stretch: Stretch,
}

impl Listed {
    /// What the owner should know of it, with its line.
    pub(crate) fn remark(&self) -> Option<Text> {
        let cause = match &self.song {
            Err(cause) => cause.clone(),
            Ok(Found {
                entry, recording, ..
            }) => {
                text!(
                    "media-lost-video",
                    file = &*entry.file,
                    format = recording.lost_video.as_deref()?
                )
            }
        };
        Some(at_line(self.line, cause))
    }
}

pub(super) fn at_line(line: usize, cause: Text) -> Text {
    text!("songs-line", line = line, cause = cause)
}

/// The list's rows. A refusal calls it `name`.
pub(super) fn rows(path: &Path, name: &str, shelf: &Shelf) -> Result<Vec<Row>, Text> {
    let text =
        read_text(path, 4).map_err(|error| Text::literal(format!("{}.", error.naming(name))))?;
    // A file that is not there says nothing of how the list's times are meant.
    let file_length = |file: &str| {
        guard::file(|| shelf.find(file)).map_or(Some(Duration::MAX), |found| found.length)
    };
    read_list(&text, file_length).map_err(|cause| text!("songs-file", file = name, cause = cause))
}

/// Reads the list, and the headers of each file.
pub(super) fn read(path: &Path, name: &str) -> Result<Vec<Listed>, Text> {
    let shelf = Shelf::new(path.parent().unwrap_or(path).join("."));
    let look_up = |Row { line, entry }| Listed {
        line,
        song: entry.and_then(|entry| find(&shelf, entry)),
    };
    let listed: Vec<_> = rows(path, name, &shelf)?.into_iter().map(look_up).collect();
    if listed.is_empty() {
        return Err(text!(
            "songs-file",
            file = name,
            cause = text!("songs-empty")
        ));
    }
    Ok(listed)
}

pub(super) fn locate(shelf: &Shelf, entry: Entry) -> Result<Found, Text> {
    let recording = guard::file(|| shelf.find(&entry.file)?.starting_at(entry.start));
    let recording = recording.map_err(|trouble| explain(&entry.file, &trouble))?;
    let stretch = Stretch {
        start: entry.start,
        length: Some(entry.length),
    };
    if recording
        .length
        .is_some_and(|length| length <= stretch.start)
    {
        return Err(explain(&entry.file, &Trouble::PastTheEnd));
    }
    Ok(Found {
        entry,
        recording,
        stretch,
    })
}

fn find(shelf: &Shelf, entry: Entry) -> Result<Found, Text> {
    let found = locate(shelf, entry)?;
    if found.recording.sound {
        Ok(found)
    } else {
        Err(explain(&found.entry.file, &Trouble::Silent))
    }
}

pub(super) fn explain(file: &str, trouble: &Trouble) -> Text {
    match trouble {
        Trouble::Missing => text!("media-missing", file = file),
        Trouble::Outside => text!("media-outside", file = file),
        Trouble::NeedsFfmpeg(format) => {
            text!("media-needs-ffmpeg", file = file, format = &**format)
        }
        Trouble::TooLarge => text!("media-too-large", file = file),
        Trouble::Silent => text!("media-silent", file = file),
        Trouble::PastTheEnd => text!("media-past-the-end", file = file),
        Trouble::Refused(Refusal::NotMedia) => text!("media-not-media", file = file),
        Trouble::Refused(Refusal::CutOff | Refusal::Broken) => text!("media-damaged", file = file),
        other => text!("media-failed", file = file, cause = other.to_string()),
    }
}

/// What `madang check` finds in a quiz list.
#[derive(Debug, Default)]
pub struct ListReport {
    /// A line for each song that can be played, as it was understood.
    pub songs: Vec<String>,
    /// A line for each song that plays without its video.
    pub warnings: Vec<String>,
    /// A line for each row that cannot be played, or one for a list that cannot be read.
    pub mistakes: Vec<String>,
}

/// Reads a quiz list as the server would, and looks for its files beside it.
///
/// # Panics
/// If a built-in message is malformed, which the tests rule out.
pub fn check_list(path: &Path, games: &[std::sync::Arc<dyn madang_engine::Game>]) -> ListReport {
    let catalogue = crate::config::built_in_catalogue(games);
    let english = |text: &Text| catalogue.plain(text, Language::English);
    let mut report = ListReport::default();
    let listed = read(path, &path.display().to_string())
        .map_err(|cause| report.mistakes.push(english(&cause)))
        .unwrap_or_default();
    for (number, listed) in (1..).zip(listed) {
        let remarks = if listed.song.is_ok() {
            &mut report.warnings
        } else {
            &mut report.mistakes
        };
        remarks.extend(
            listed
                .remark()
                .map(|remark| format!("{}, {}", path.display(), english(&remark))),
        );
        if let Ok(Found {
            entry:
                Entry {
                    file,
                    title,
                    artist,
                    answers,
                    length,
                    ..
                },
            stretch,
            ..
        }) = listed.song
        {
            let [start, length] = [stretch.start, length]
                .each_ref()
                .map(Duration::as_secs_f64);
            report.songs.push(format!(
                "{number}. file = {file:?}, title = {title:?}, artist = {artist:?}, answers = {answers:?}, \
                 start = {start}, length = {length}"
            ));
        }
    }
    report
}
