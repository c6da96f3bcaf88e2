//! `quiz.csv`, as people type it and as spreadsheets and music players save it.

mod columns;
mod entry;
mod section;
mod time;

use std::time::Duration;

use madang_engine::{Text, text};
use madang_text_files::{DELIMITERS, Row, write_row};
use unicode_normalization::UnicodeNormalization;

use self::columns::{Column, Columns};
pub use self::entry::Entry;
pub(crate) use self::entry::{LONGEST_NAME, USUAL_LENGTH, tidy};
use self::section::Section;

/// The list of a first start. It begins with the mark without which Excel would not read it as
/// UTF-8.
pub const FIRST_LIST: &str = concat!('\u{FEFF}', include_str!("first.csv"));
/// The same with no songs.
pub(crate) const EMPTY_LIST: &str = "\u{FEFF}file,title,artist,answers,start,length,theme\n";
/// What the name of a built-in tune begins with.
pub(crate) const BUILT_IN: &str = "madang:";

/// What the reader asks about the files, where a cell could mean two things.
pub trait ListedFiles {
    /// Whether there is a file of that name.
    fn exists(&self, file: &str) -> bool;

    /// How long it lasts, if that is known.
    fn length(&self, file: &str) -> Option<Duration>;
}

/// All that a list says.
pub struct List {
    /// Every song's row, in order.
    pub rows: Vec<ListRow>,
    /// The files of the rows that a `#` leaves out.
    pub left_out: Vec<String>,
    /// What may have been misread, each with its line.
    pub warnings: Vec<(usize, Text)>,
    delimiter: u8,
    /// Those of its last rows.
    columns: Columns,
}

/// One row of the list.
pub struct ListRow {
    /// Its line in the file, from 1.
    pub line: usize,
    /// The name of its file, whatever else is wrong with it.
    pub file: String,
    /// What it says, or what is wrong with it.
    pub entry: Result<Entry, Text>,
}

/// Reads a list. Whatever stands above the header is left out, as are empty rows and comments.
///
/// # Errors
/// The columns cannot be told apart.
pub fn read_list(text: &str, files: &dyn ListedFiles) -> Result<List, Text> {
    let text: String = text.nfc().collect();
    let readings = madang_text_files::readings(&text).map(Vec::from_iter);
    let is_header = |row: &Row| Columns::named_by(&row.cells).is_some();
    let begins_with_a_song = |rows: &Vec<Row>| {
        let first = rows.iter().find(|row| !row.cells[0].starts_with('#'));
        first.is_none_or(|row| row.cells.len() > 1 && names_a_file(&row.cells[0], files))
    };
    let reading = readings
        .iter()
        .position(|rows| rows.iter().any(is_header))
        .or_else(|| readings.iter().position(begins_with_a_song))
        .ok_or_else(|| text!("quiz-list-no-header"))?;

    let mut list = List {
        rows: Vec::new(),
        left_out: Vec::new(),
        warnings: Vec::new(),
        delimiter: DELIMITERS[reading],
        columns: Columns::usual(),
    };
    let rows = &readings[reading][..];
    let (above, rows) = rows.split_at(rows.iter().position(is_header).unwrap_or(0));
    for row in above.iter().filter(|row| !row.cells[0].starts_with('#')) {
        if row.cells.len() > 1 && row.cells.iter().any(|cell| files.exists(cell)) {
            list.warnings
                .push((row.line, text!("quiz-list-above-header")));
        }
    }
    // Two lists may have been pasted together, each with its own header.
    for rows in rows.chunk_by(|_, next| !is_header(next)) {
        Section::of(rows)?.read_into(&mut list, files);
    }
    Ok(list)
}

impl List {
    /// The name of every file that it has a row for, if only one that is wrong or left out.
    pub(crate) fn files(&self) -> impl Iterator<Item = &String> {
        self.rows.iter().map(|row| &row.file).chain(&self.left_out)
    }

    /// The lines that add these songs at its end, in its own columns. If those have no place for an
    /// artist, the lines begin with a header of their own.
    pub(crate) fn lines_for(&self, entries: &[&Entry]) -> String {
        let usual = Columns::usual();
        let mut columns = &self.columns;
        let mut lines = String::new();
        if !columns.has(Column::Artist) && entries.iter().any(|it| !it.artist.is_empty()) {
            columns = &usual;
            lines += &write_row(&columns::USUAL, self.delimiter);
        }
        for entry in entries {
            let cells = columns.row(&[
                (Column::File, &entry.file),
                (Column::Title, &entry.title),
                (Column::Artist, &entry.artist),
            ]);
            lines += &write_row(&cells, self.delimiter);
        }
        lines
    }
}

/// Whether a cell is the name of a file, if perhaps of one that is missing.
fn names_a_file(cell: &str, files: &dyn ListedFiles) -> bool {
    let is_extension = |it: &str| {
        (2..=4).contains(&it.len()) && it.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let has_extension = cell
        .rsplit_once('.')
        .is_some_and(|(_, it)| is_extension(it));
    cell.starts_with(BUILT_IN) || has_extension || files.exists(cell)
}
