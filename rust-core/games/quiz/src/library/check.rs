//! `madang check` on a quiz list.

use madang_engine::{MediaFiles, Text};

use super::listing;
use crate::list::Entry;

/// What `madang check` finds in a quiz list.
#[derive(Debug, Default)]
pub struct ListReport {
    /// A line for each song that can be played, as it was understood.
    pub songs: Vec<String>,
    /// A line for each song that plays without its video.
    pub warnings: Vec<Text>,
    /// A line for each row that cannot be played, or one for a list that cannot be read.
    pub mistakes: Vec<Text>,
}

/// Reads the list in `file` as the server would. The report calls it `shown_name`.
pub fn check_list(files: &dyn MediaFiles, file: &str, shown_name: &str) -> ListReport {
    let mut report = ListReport::default();
    let rows = match listing::checked_rows(files, file, shown_name) {
        Ok(rows) => rows,
        Err(cause) => {
            report.mistakes.push(cause);
            return report;
        }
    };
    for (number, row) in (1..).zip(rows) {
        let named = |remark| Text::literal(format!("{shown_name},")).and(remark);
        let remark = row.remark().map(named);
        match &row.entry {
            Some(entry) => {
                report.songs.push(format!("{number}. {}", describe(entry)));
                report.warnings.extend(remark);
            }
            None => report.mistakes.extend(remark),
        }
    }
    report
}

fn describe(entry: &Entry) -> String {
    format!(
        "file = {:?}, title = {:?}, artist = {:?}, answers = {:?}, start = {}, length = {}",
        entry.file,
        entry.title,
        entry.artist,
        entry.answers,
        entry.start.as_secs_f64(),
        entry.length.as_secs_f64()
    )
}
