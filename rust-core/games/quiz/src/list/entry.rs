//! One row of the list, as a song.

use std::time::Duration;

use madang_engine::{Text, text};
use madang_text_files::Row;

use super::columns::{Column, Columns};
use super::time::{Reading, Time, Unit};

pub(crate) const USUAL_LENGTH: Duration = Duration::from_secs(30);
pub(super) const LONGEST: Duration = Duration::from_secs(10 * 60);
/// In characters: what a player can type in one line, with room to spare.
pub(crate) const LONGEST_NAME: usize = 200;
/// What a spreadsheet saves in place of a cell that it took for a formula, or cannot show.
const SPREADSHEET_ERRORS: [&str; 6] = ["#NAME?", "#REF!", "#VALUE!", "#N/A", "#ERROR!", "#DIV/0!"];

/// A song, as the list describes it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Entry {
    /// The name of its file.
    pub file: String,
    /// Its title.
    pub title: String,
    /// Its artist, or nothing.
    pub artist: String,
    /// What counts besides the title.
    pub answers: Vec<String>,
    /// The themes that it belongs to.
    pub themes: Vec<String>,
    /// How much of it is played.
    pub length: Duration,
    /// Where in the file that begins, or `None` for a lively stretch.
    pub start: Option<Duration>,
}

/// With single spaces, on one line.
pub(crate) fn tidy(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

pub(super) fn read(columns: &Columns, row: &Row, reading: Reading) -> Result<Entry, Text> {
    let cell = |column| columns.cell(&row.cells, column);
    let title = tidy(cell(Column::Title));
    let artist = tidy(cell(Column::Artist));
    let answers = columns.cells(&row.cells, Column::Answers).join("|");
    let answers = split(&answers, &['|', '｜', '\n']);
    let names = || [&title, &artist].into_iter().chain(&answers);

    if row.has_open_quote {
        return Err(text!("quiz-list-open-quote"));
    } else if splits_curly_quotes(&row.cells) {
        return Err(text!("quiz-list-curly-quotes"));
    } else if columns.overflow(&row.cells) {
        return Err(text!("quiz-list-too-many-cells"));
    } else if cell(Column::File).is_empty() {
        return Err(text!("quiz-list-no-file"));
    } else if title.is_empty() {
        return Err(text!("quiz-list-no-title"));
    } else if names().any(|name| name.chars().count() > LONGEST_NAME) {
        return Err(text!("quiz-list-long-name", most = LONGEST_NAME));
    } else if let Some(name) = names().find(|name| SPREADSHEET_ERRORS.contains(&name.as_str())) {
        return Err(text!("quiz-list-formula", cell = name.as_str()));
    }
    let (start, length) = stretch(columns, row, reading)?;
    Ok(Entry {
        file: cell(Column::File).to_owned(),
        title,
        artist,
        answers,
        themes: split(cell(Column::Theme), &['|', '｜', '\n', ',', ';']),
        length,
        start,
    })
}

/// What may have been misread in a row that can be played.
pub(super) fn doubt(columns: &Columns, row: &Row) -> Option<Text> {
    let title = columns.cell(&row.cells, Column::Title);
    let after_title = columns.index(Column::Title).map(|index| index + 1);
    if row.cells[0].starts_with("# ") {
        return Some(text!("quiz-list-not-a-comment"));
    }
    if let Some(index) = row.spaced_cell
        && Some(index) == after_title
        && !row.cells[index].is_empty()
    {
        let rest = &*row.cells[index];
        return Some(text!("quiz-list-split-title", title = title, rest = rest));
    }
    // `1.30` is a second and a bit, unless it is meant as `1:30`.
    let start = columns.cell(&row.cells, Column::Start);
    let is_like_a_clock = matches!(
        start.as_bytes(),
        [b'1'..=b'9', b'.', b'0'..=b'5', b'0'..=b'9']
    );
    (is_like_a_clock && columns.unit(Column::Start) == Unit::Seconds)
        .then(|| text!("quiz-list-decimal-time", time = start))
}

fn split(cell: &str, separators: &[char]) -> Vec<String> {
    let parts = cell.split(separators).map(tidy);
    parts.filter(|part| !part.is_empty()).collect()
}

/// A word processor turns `"` into `“` and `”`, which keep no comma inside a cell.
fn splits_curly_quotes(cells: &[String]) -> bool {
    let opens = |cell: &String| cell.starts_with('“') && !cell.contains('”');
    let mut rest = cells.iter().skip_while(|cell| !opens(cell));
    rest.any(|cell| cell.ends_with('”'))
}

/// The start, if there is one, and the length.
fn stretch(
    columns: &Columns,
    row: &Row,
    reading: Reading,
) -> Result<(Option<Duration>, Duration), Text> {
    let cell = |column| columns.cell(&row.cells, column);
    let time = |column| match Time::in_unit(cell(column), columns.unit(column)) {
        Some(time) => Ok(Some(time.under(reading))),
        None if cell(column).is_empty() => Ok(None),
        None => Err(text!("quiz-list-bad-time", time = tidy(cell(column)))),
    };
    let mut start = time(Column::Start)?;
    let mut length = time(Column::Length)?;
    if let Some(end) = time(Column::End)? {
        let before_end = length.map_or(Duration::ZERO, |length| end.saturating_sub(length));
        let until_end = end.saturating_sub(*start.get_or_insert(before_end));
        if until_end.is_zero() || until_end > LONGEST {
            let most = LONGEST.as_secs();
            return Err(text!(
                "quiz-list-bad-end",
                end = cell(Column::End),
                most = most
            ));
        }
        if *length.get_or_insert(until_end) != until_end {
            return Err(text!("quiz-list-end-and-length"));
        }
    }
    let length = length.unwrap_or(USUAL_LENGTH);
    if length.is_zero() || length > LONGEST {
        return Err(text!(
            "quiz-list-bad-length",
            length = cell(Column::Length),
            most = LONGEST.as_secs()
        ));
    }
    Ok((start, length))
}
