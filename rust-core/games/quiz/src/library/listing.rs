//! Every song of the folder: the list's rows, and then the files that no row names. The server and
//! `madang check` both read it so.

use std::collections::HashMap;
use std::collections::HashSet;
use std::time::Duration;

use madang_engine::{MediaFiles, Segment, Text, text};

use super::{LIST, naming};
use crate::list::{BUILT_IN, Entry, FIRST_LIST, List, ListedFiles, USUAL_LENGTH, read_list};
use crate::theme::Themes;

/// How many files of the folder are looked at.
const MOST_FILES: usize = 20_000;

pub(super) struct Listing {
    /// In the order of their numbers, each a song or why it is none.
    pub(super) songs: Vec<Result<Listed, Problem>>,
    pub(super) warnings: Vec<Problem>,
    /// How many of the songs have a row.
    pub(super) rows: usize,
    /// `None` if it says nothing of the owner's, so that it may be written over.
    pub(super) list: Option<List>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Listed {
    /// That of its row, if it has one.
    pub(super) line: Option<usize>,
    pub(super) entry: Entry,
    /// Other rows name its file too, so its beginning is not that of the file.
    pub(super) shares_file: bool,
}

/// Something that the owner should know, about a line of the list or about a file.
#[derive(Clone)]
pub(super) struct Problem {
    pub(super) line: Option<usize>,
    pub(super) cause: Text,
}

impl Problem {
    /// `list` is what to call the list.
    pub(super) fn in_list(&self, list: &str) -> Text {
        let cause = self.cause.clone();
        match self.line {
            Some(line) => Text::literal(format!("{list},")).and(text!(
                "songs-line",
                line = line,
                cause = cause
            )),
            None => cause,
        }
    }

    pub(super) fn text(&self) -> Text {
        self.in_list(LIST)
    }
}

impl Listed {
    pub(super) fn problem(&self, cause: Text) -> Problem {
        Problem {
            line: self.line,
            cause,
        }
    }

    /// Its stretch, were that to begin at `start`.
    pub(super) fn segment(&self, start: Duration) -> Segment<'_> {
        Segment {
            file: &self.entry.file,
            start,
            length: Some(self.entry.length),
        }
    }

    fn check(&self, files: &dyn MediaFiles) -> Result<Option<Text>, Text> {
        files.check(self.segment(self.entry.start.unwrap_or_default()))
    }
}

impl Listing {
    /// Hardly any media file is opened, so a song without a row is named by its file's name alone.
    pub(super) fn of_folder(files: &dyn MediaFiles, text: &str) -> Result<Self, Text> {
        let mut listing = Self::of_rows(files, text)?;
        listing.add_files(files, is_untouched(text, files));
        if text.trim().is_empty() {
            listing.list = None;
        }
        Ok(listing)
    }

    /// The rows of a list, and no other song.
    pub(super) fn of_rows(files: &dyn MediaFiles, text: &str) -> Result<Self, Text> {
        let list = read_list(text, &files)?;
        let spellings: Vec<_> = list
            .rows
            .iter()
            .map(|it| files.spelling_of(&it.file))
            .collect();
        let mut uses = HashMap::new();
        for file in spellings.iter().flatten() {
            *uses.entry(file).or_insert(0) += 1;
        }
        let mut songs = Vec::new();
        for (row, file) in list.rows.iter().zip(&spellings) {
            let line = Some(row.line);
            songs.push(match (row.entry.clone(), file) {
                (Ok(mut entry), Ok(file)) => {
                    entry.themes.extend(folders(file));
                    Ok(Listed {
                        line,
                        entry,
                        shares_file: uses[file] > 1,
                    })
                }
                (Err(cause), _) => Err(Problem { line, cause }),
                (_, Err(cause)) => Err(Problem {
                    line,
                    cause: cause.clone(),
                }),
            });
        }
        let warnings = list.warnings.iter().map(|(line, cause)| Problem {
            line: Some(*line),
            cause: cause.clone(),
        });
        Ok(Self {
            rows: songs.len(),
            songs,
            warnings: warnings.collect(),
            list: Some(list),
        })
    }

    fn add_files(&mut self, files: &dyn MediaFiles, replaces_rows: bool) {
        let mut found = files.list(MOST_FILES + 1);
        if found.len() > MOST_FILES {
            found.truncate(MOST_FILES);
            self.warnings.push(Problem {
                line: None,
                cause: text!("songs-too-many", most = MOST_FILES),
            });
        }
        let named = self.list.iter().flat_map(List::files);
        let mut named: Vec<_> = named.flat_map(|file| files.spelling_of(file)).collect();
        named.sort_unstable();
        found.retain(|file| named.binary_search(file).is_err());

        let found: Vec<_> = found
            .into_iter()
            .map(|it| unlisted(it, (None, None), false))
            .collect();
        if replaces_rows && found.iter().any(|song| song.check(files).is_ok()) {
            self.songs.clear();
            self.rows = 0;
            self.list = None;
        }
        self.songs.extend(found.into_iter().map(Ok));
    }

    /// Names the songs without a row by their tags.
    pub(super) fn with_tags(mut self, files: &dyn MediaFiles) -> Self {
        let mut numbered = HashSet::new();
        for song in self.songs.iter().flatten() {
            let (folder, name) = folder_and_name(&song.entry.file);
            if naming::is_a_first_track(name) {
                numbered.insert(folder.to_owned());
            }
        }
        for song in self.songs[self.rows..].iter_mut().flatten() {
            let file = &song.entry.file;
            let is_numbered = numbered.contains(folder_and_name(file).0);
            *song = unlisted(file.clone(), files.tags(file), is_numbered);
        }
        self
    }

    /// Opens every file, to find those that cannot be played.
    pub(super) fn checked(mut self, files: &dyn MediaFiles) -> Self {
        for slot in &mut self.songs {
            let Ok(song) = slot else { continue };
            match song.check(files) {
                Ok(warning) => self.warnings.extend(warning.map(|it| song.problem(it))),
                Err(cause) => *slot = Err(song.problem(cause)),
            }
        }
        self
    }

    pub(super) fn playable(&self) -> impl Iterator<Item = &Listed> {
        self.songs.iter().flatten()
    }

    /// From 1.
    pub(super) fn numbered(&self, number: usize) -> Result<&Listed, Text> {
        let song = number
            .checked_sub(1)
            .and_then(|index| self.songs.get(index));
        let song = song.ok_or_else(|| text!("songs-no-such-number", number = number))?;
        song.as_ref().map_err(Problem::text)
    }

    /// Why songs are left out.
    pub(super) fn mistakes(&self) -> impl Iterator<Item = &Problem> {
        self.songs.iter().filter_map(|song| song.as_ref().err())
    }

    pub(super) fn themes(&self) -> Themes {
        Themes::of(self.playable().flat_map(|song| &song.entry.themes))
    }
}

/// What is wrong with the whole of a list.
pub(super) fn about(list: &str, cause: Text) -> Text {
    text!("songs-file", file = list, cause = cause)
}

/// Why nothing can be played, given the first thing that went wrong.
pub(super) fn nothing_to_play(first: Option<&Problem>) -> Text {
    match first {
        Some(first) => text!("songs-none-playable", first = first.text()),
        None => about(LIST, text!("songs-empty")),
    }
}

/// Opening it in a spreadsheet and saving it again does not count.
fn is_untouched(text: &str, files: &dyn MediaFiles) -> bool {
    let entries = |text| {
        let list = read_list(text, &files).ok()?;
        let entries = list.rows.into_iter().map(|row| row.entry.ok());
        Some((entries.collect::<Vec<_>>(), list.left_out))
    };
    text.contains(BUILT_IN) && entries(text) == entries(FIRST_LIST)
}

fn folder_and_name(file: &str) -> (&str, &str) {
    file.rsplit_once('/').unwrap_or(("", file))
}

fn unlisted(file: String, tags: (Option<String>, Option<String>), is_numbered: bool) -> Listed {
    let (title, artist) = naming::names(&file, tags, is_numbered);
    Listed {
        line: None,
        entry: Entry {
            themes: folders(&file),
            file,
            title,
            artist,
            answers: Vec::new(),
            length: USUAL_LENGTH,
            start: None,
        },
        shares_file: false,
    }
}

fn folders(file: &str) -> Vec<String> {
    file.rsplit('/').skip(1).map(str::to_owned).collect()
}

impl ListedFiles for &dyn MediaFiles {
    fn exists(&self, file: &str) -> bool {
        self.spelling_of(file).is_ok()
    }

    fn length(&self, file: &str) -> Option<Duration> {
        MediaFiles::length(*self, file).ok()?
    }
}
