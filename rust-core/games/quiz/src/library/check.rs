//! `madang check` on a quiz list.

use madang_engine::{MediaFiles, Text, text};

use super::LIST;
use super::listing::{Listing, about};
use crate::list::{BUILT_IN, Entry};

/// What `madang check` finds in a quiz list.
#[derive(Debug, Default)]
pub struct ListReport {
    /// A line for each song that can be played, as it was understood.
    pub songs: Vec<String>,
    /// A line for each thing that may have been misread, each song that plays without its video,
    /// and each file without a row that cannot be played.
    pub warnings: Vec<Text>,
    /// A line for each row that cannot be played, or one for a list that cannot be read.
    pub mistakes: Vec<Text>,
}

/// Reads the list in `file` as the server would. The report calls it `shown_name`. The files beside
/// it count only if it has the name that the server reads.
pub fn check_list(files: &dyn MediaFiles, file: &str, shown_name: &str) -> ListReport {
    let mut report = ListReport::default();
    let listing = match read(files, file) {
        Ok(listing) => listing.with_tags(files).checked(files),
        Err(cause) => {
            report.mistakes.push(about(shown_name, cause));
            return report;
        }
    };
    let warnings = listing.warnings.iter().map(|it| it.in_list(shown_name));
    report.warnings.extend(warnings);
    for (number, song) in (1..).zip(&listing.songs) {
        match song {
            Ok(song) => report
                .songs
                .push(format!("{number}. {}", describe(&song.entry))),
            Err(problem) if problem.line.is_none() && listing.playable().next().is_some() => {
                report.warnings.push(problem.in_list(shown_name));
            }
            Err(problem) => report.mistakes.push(problem.in_list(shown_name)),
        }
    }
    report
}

fn read(files: &dyn MediaFiles, file: &str) -> Result<Listing, Text> {
    let text = files.read_text(file)?;
    let listing = if file == LIST {
        Listing::of_folder(files, text.as_deref().unwrap_or_default())?
    } else {
        Listing::of_rows(files, text.as_deref().unwrap_or_default())?
    };
    match text {
        _ if !listing.songs.is_empty() => Ok(listing),
        Some(_) => Err(text!("songs-empty")),
        None => Err(text!("songs-no-list")),
    }
}

fn describe(entry: &Entry) -> String {
    let start = match entry.start {
        Some(start) => start.as_secs_f64().to_string(),
        None if entry.file.starts_with(BUILT_IN) => "0".to_owned(),
        None => "auto".to_owned(),
    };
    let mut line = format!(
        "file = {:?}, title = {:?}, artist = {:?}, answers = {:?}, start = {start}, length = {}",
        entry.file,
        entry.title,
        entry.artist,
        entry.answers,
        entry.length.as_secs_f64()
    );
    if !entry.themes.is_empty() {
        line += &format!(", themes = {:?}", entry.themes);
    }
    line
}
