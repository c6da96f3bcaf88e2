//! The list's rows beside the files that they name. The server and `madang check` both read it so.

use std::time::Duration;

use madang_engine::{MediaFiles, Text, text};

use super::LIST;
use crate::list::{Entry, ListRow, read_list};

/// A row of the list, once its file's headers have been read.
pub(super) struct CheckedRow {
    pub(super) line: usize,
    /// `None` if it cannot be played.
    pub(super) entry: Option<Entry>,
    /// Why not, or what it loses.
    problem: Option<Text>,
}

impl CheckedRow {
    /// What the owner should know of it, with its line.
    pub(super) fn remark(&self) -> Option<Text> {
        Some(at_line(self.line, self.problem.clone()?))
    }
}

/// The rows of the list in `file`. A refusal calls it `shown_name`.
pub(super) fn rows(
    files: &dyn MediaFiles,
    file: &str,
    shown_name: &str,
) -> Result<Vec<ListRow>, Text> {
    // A file that is not there says nothing of how the list's times are meant.
    let file_length = |file: &str| files.length(file).unwrap_or(Some(Duration::MAX));
    let rows = files
        .read_text(file)
        .and_then(|text| read_list(&text, file_length));
    rows.map_err(|cause| text!("songs-file", file = shown_name, cause = cause))
}

/// As [`rows`], with each row's file checked. There is at least one.
pub(super) fn checked_rows(
    files: &dyn MediaFiles,
    file: &str,
    shown_name: &str,
) -> Result<Vec<CheckedRow>, Text> {
    let rows = rows(files, file, shown_name)?;
    if rows.is_empty() {
        let cause = text!("songs-empty");
        return Err(text!("songs-file", file = shown_name, cause = cause));
    }
    Ok(rows.into_iter().map(|row| check(files, row)).collect())
}

fn check(files: &dyn MediaFiles, ListRow { line, entry }: ListRow) -> CheckedRow {
    let checked = entry.and_then(|entry| Ok((files.check(entry.segment())?, entry)));
    match checked {
        Ok((warning, entry)) => CheckedRow {
            line,
            entry: Some(entry),
            problem: warning,
        },
        Err(mistake) => CheckedRow {
            line,
            entry: None,
            problem: Some(mistake),
        },
    }
}

pub(super) fn at_line(line: usize, cause: Text) -> Text {
    text!("songs-line", line = line, cause = cause)
}

/// A remark on a line, with the name of the list.
pub(super) fn in_list(remark: Text) -> Text {
    Text::literal(format!("{LIST},")).and(remark)
}
