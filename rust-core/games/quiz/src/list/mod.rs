//! `quiz.csv`, as people type it and as spreadsheets save it.

mod columns;
mod time;

use std::time::Duration;

use columns::{Column, Columns};
use madang_engine::{Segment, Text, text};
use madang_text_files::Row;
use time::{Reading, Time};
use unicode_normalization::UnicodeNormalization;

/// The list of a first start. It begins with the mark without which Excel would not read it as
/// UTF-8.
pub const FIRST_LIST: &str = concat!('\u{FEFF}', include_str!("first.csv"));

const USUAL_LENGTH: Duration = Duration::from_secs(30);
const LONGEST: Duration = Duration::from_secs(10 * 60);
/// In characters: what a player can type in one line, with room to spare.
const LONGEST_NAME: usize = 200;

/// One row of the list.
pub struct ListRow {
    /// Its line in the file, from 1.
    pub line: usize,
    /// What it says, or what is wrong with it.
    pub entry: Result<Entry, Text>,
}

/// A song, as the list describes it.
pub struct Entry {
    /// The name of its file.
    pub file: String,
    /// Its title.
    pub title: String,
    /// Its artist, or nothing.
    pub artist: String,
    /// What counts besides the title.
    pub answers: Vec<String>,
    /// How much of it is played.
    pub length: Duration,
    /// Where in the file that begins.
    pub start: Duration,
}

impl Entry {
    pub(crate) fn segment(&self) -> Segment<'_> {
        Segment {
            file: &self.file,
            start: self.start,
            length: Some(self.length),
        }
    }
}

/// Every song's row, in order. Whatever stands above the header is left out, as are empty rows and
/// comments. `file_length` is asked only to tell `1:30:00` from Excel's way of writing `1:30`.
///
/// # Errors
/// The columns cannot be told apart.
pub fn read_list(
    text: &str,
    file_length: impl Fn(&str) -> Option<Duration>,
) -> Result<Vec<ListRow>, Text> {
    let readings = madang_text_files::readings(text).map(without_comments);
    let headed = readings.iter().find_map(|rows| {
        let (at, columns) = (0..)
            .zip(rows)
            .find_map(|(at, it)| Some((at, Columns::named_by(&it.cells)?)))?;
        Some((columns, &rows[at..]))
    });
    let headless = || {
        let is_song = |it: &Row| it.cells.len() > 1 && looks_like_a_file(&it.cells[0]);
        let rows = readings
            .iter()
            .find(|rows| rows.first().is_none_or(is_song))?;
        Some((Columns::usual(), &rows[..]))
    };
    let (columns, rows) = headed
        .or_else(headless)
        .ok_or_else(|| text!("quiz-list-no-header"))?;
    if let Some(index) = columns.repeated() {
        return Err(text!(
            "quiz-list-column-twice",
            line = rows[0].line,
            name = &*rows[0].cells[index]
        ));
    }
    let songs = rows
        .iter()
        .filter(|row| Columns::named_by(&row.cells).as_ref() != Some(&columns));
    // A row with nothing but the owner's own columns, such as a number, is as good as empty.
    let has_content = |row: &&Row| {
        row.has_open_quote
            || [Column::File, Column::Title]
                .iter()
                .any(|&it| !columns.cell(&row.cells, it).is_empty())
    };
    let songs: Vec<_> = songs.filter(has_content).collect();
    let reading = reading(&columns, &songs, file_length);
    Ok(songs
        .iter()
        .map(|row| ListRow {
            line: row.line,
            entry: entry(&columns, row, reading),
        })
        .collect())
}

fn reading(
    columns: &Columns,
    songs: &[&Row],
    file_length: impl Fn(&str) -> Option<Duration>,
) -> Reading {
    let mut times = Vec::new();
    for Row { cells, .. } in songs {
        let cell = |column| columns.cell(cells, column);
        times.extend(Time::read(cell(Column::Length)).map(|length| (length, None)));
        times
            .extend(Time::read(cell(Column::Start)).map(|start| (start, Some(cell(Column::File)))));
    }
    // A length of `0:05:00` is far more often five seconds than five minutes.
    Reading::of(&times, |file| {
        file.map_or(LONGEST / 2, |file| file_length(file).unwrap_or(LONGEST))
    })
}

fn looks_like_a_file(cell: &str) -> bool {
    let is_extension = |it: &str| {
        (2..=4).contains(&it.len()) && it.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    cell.starts_with("madang:")
        || cell
            .rsplit_once('.')
            .is_some_and(|(_, extension)| is_extension(extension))
}

/// Leaves the comments out, and spells Hangul in one way.
fn without_comments(rows: impl Iterator<Item = Row>) -> Vec<Row> {
    let mut kept = Vec::new();
    for mut row in rows {
        for cell in &mut row.cells {
            *cell = cell.nfc().collect();
        }
        let first = &row.cells[0];
        let is_comment =
            first.starts_with("# ") || (first.starts_with('#') && !looks_like_a_file(first));
        if !is_comment || Columns::named_by(&row.cells).is_some() {
            kept.push(row);
        }
    }
    kept
}

fn entry(
    columns: &Columns,
    Row {
        cells,
        has_open_quote,
        ..
    }: &Row,
    reading: Reading,
) -> Result<Entry, Text> {
    let cell = |column| columns.cell(cells, column);
    let tidy = |name: &str| {
        name.split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let time = |column| {
        let typed = Some(cell(column)).filter(|typed| !typed.is_empty());
        typed
            .map(|typed| {
                Time::read(typed).ok_or_else(|| text!("quiz-list-bad-time", time = tidy(typed)))
            })
            .transpose()
    };
    let title = tidy(cell(Column::Title));
    let artist = tidy(cell(Column::Artist));
    let answers: Vec<_> = cell(Column::Answers)
        .split(['|', '｜', '\n'])
        .map(tidy)
        .filter(|it| !it.is_empty())
        .collect();

    if *has_open_quote {
        return Err(text!("quiz-list-open-quote"));
    } else if columns.overflow(cells) {
        return Err(text!("quiz-list-too-many-cells"));
    } else if cell(Column::File).is_empty() {
        return Err(text!("quiz-list-no-file"));
    } else if title.is_empty() {
        return Err(text!("quiz-list-no-title"));
    } else if [&title, &artist]
        .into_iter()
        .chain(&answers)
        .any(|name| name.chars().count() > LONGEST_NAME)
    {
        return Err(text!("quiz-list-long-name", most = LONGEST_NAME));
    }
    let start = time(Column::Start)?.map_or(Duration::ZERO, |it| it.under(reading));
    let length = time(Column::Length)?.map_or(USUAL_LENGTH, |it| it.under(reading));
    if length.is_zero() || length > LONGEST {
        return Err(text!(
            "quiz-list-bad-length",
            length = cell(Column::Length),
            most = LONGEST.as_secs()
        ));
    }
    Ok(Entry {
        file: cell(Column::File).to_owned(),
        title,
        artist,
        answers,
        length,
        start,
    })
}
