//! The `quiz` folder: its list, and what the media service makes of the files that it names.

mod album;
mod check;
mod command;
mod listing;

use madang_engine::{Clip, Command, Finding, Media, MediaFiles, MediaLibrary, Text, text};
use parking_lot::Mutex;

pub(crate) use self::album::{Album, AlbumNews};
pub use self::check::{ListReport, check_list};
use self::listing::{CheckedRow, at_line, in_list};
use crate::list::FIRST_LIST;

/// The name of the quiz's folder, inside the data folder.
pub const FOLDER: &str = "quiz";
const LIST: &str = "quiz.csv";
/// More would push the rest of the doctor's report off the screen.
const MOST_REMARKS: usize = 5;

#[derive(Default)]
pub(crate) struct Library {
    /// The rows that the last album had to leave out, though their files' headers were sound.
    left_out: Mutex<Vec<Text>>,
}

impl MediaLibrary for Library {
    fn folder(&self) -> &'static str {
        FOLDER
    }

    fn first_files(&self) -> &'static [(&'static str, &'static str)] {
        &[(LIST, FIRST_LIST)]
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
        let problem = |cause| Finding::Bad(text!("doctor-songs-problem", cause = cause));
        let rows = match listing::checked_rows(files, LIST, LIST) {
            Ok(rows) => rows,
            Err(cause) => return vec![problem(cause)],
        };
        let left_out = self.left_out.lock().clone();
        let sound = rows.iter().filter(|row| row.entry.is_some()).count();
        let count = sound.saturating_sub(left_out.len());
        let summary = text!("doctor-songs", count = count, total = rows.len());
        let mut findings = vec![if count == rows.len() {
            Finding::Good(summary)
        } else {
            Finding::Note(summary)
        }];

        let mut remarks = rows.iter().filter_map(CheckedRow::remark).chain(left_out);
        for remark in remarks.by_ref().take(MOST_REMARKS) {
            findings.push(problem(in_list(remark)));
        }
        if let count @ 1.. = remarks.count() {
            findings.push(Finding::Note(text!("doctor-songs-more", count = count)));
        }
        findings
    }

    fn numbered_clip(&self, number: u32, media: &dyn Media) -> Result<Clip, Text> {
        let mut rows = (1..).zip(listing::rows(media, LIST, LIST)?);
        let Some((_, row)) = rows.find(|&(its, _)| its == number) else {
            return Err(text!("songs-no-such-number", number = number));
        };
        let clip = row.entry.and_then(|entry| media.clip(entry.segment()));
        clip.map_err(|cause| in_list(at_line(row.line, cause)))
    }
}
