//! What `/madang doctor` says of the songs.

use madang_engine::{Finding, MediaFiles, text};

use super::Library;
use super::listing::nothing_to_play;

/// More would push the rest of the doctor's report off the screen.
const MOST_PROBLEMS: usize = 5;

pub(super) fn examine(library: &Library, files: &dyn MediaFiles) -> Vec<Finding> {
    let about = |cause| text!("doctor-songs-problem", cause = cause);
    let mut listing = match library.listing(files) {
        Ok(listing) if listing.songs.is_empty() => {
            return vec![Finding::Bad(about(nothing_to_play(None)))];
        }
        Ok(listing) => listing.with_tags(files).checked(files),
        Err(cause) => return vec![Finding::Bad(about(cause))],
    };
    let failures = library.failures.lock().clone();
    for slot in &mut listing.songs {
        if let Ok(song) = slot
            && let Some(cause) = failures.get(&song.entry)
        {
            *slot = Err(song.problem(cause.clone()));
        }
    }

    let mut findings = Vec::new();
    let (rows, found) = listing.songs.split_at(listing.rows);
    for (songs, message) in [(rows, "doctor-songs"), (found, "doctor-songs-found")] {
        let count = songs.iter().flatten().count();
        let summary = text!(message, count = count, total = songs.len());
        if count < songs.len() {
            findings.push(Finding::Note(summary));
        } else if count > 0 {
            findings.push(Finding::Good(summary));
        }
    }
    if let Some(themes) = listing.themes().listed() {
        findings.push(Finding::Good(text!("doctor-songs-themes", themes = themes)));
    }
    let mistakes = listing.mistakes().map(|it| Finding::Bad(about(it.text())));
    let warnings = listing
        .warnings
        .iter()
        .map(|it| Finding::Note(about(it.text())));
    let mut problems = mistakes.chain(warnings);
    findings.extend(problems.by_ref().take(MOST_PROBLEMS));
    if let count @ 1.. = problems.count() {
        findings.push(Finding::Note(text!("doctor-songs-more", count = count)));
    }
    findings
}
