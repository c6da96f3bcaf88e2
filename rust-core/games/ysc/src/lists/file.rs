//! A list as a file: one word on each line, or a table with a header.

use madang_engine::{Text, text};
use madang_text_files::{Row, readings};

use crate::word::{LONGEST, Word, fold};

/// For one word. Each is looked for in every line of chat.
const MOST_ALIASES: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Word,
    English,
    Aliases,
}

impl Column {
    fn headed(cell: &str) -> Option<Self> {
        match &*fold(cell) {
            "word" | "words" | "korean" | "제시어" | "단어" | "한국어" => Some(Self::Word),
            "english" | "영어" | "영어이름" => Some(Self::English),
            "aliases" | "alias" | "별명" | "별칭" | "다른이름" => Some(Self::Aliases),
            _ => None,
        }
    }
}

/// What is wrong, and on which line.
pub(super) struct Mistake {
    pub(super) line: usize,
    pub(super) cause: Text,
}

impl Mistake {
    fn at(row: &Row, cause: Text) -> Self {
        Self {
            line: row.line,
            cause,
        }
    }
}

/// Its words, of which there may be at `most` so many.
pub(super) fn read(text: &str, most: usize) -> Result<Vec<Word>, Mistake> {
    let tables = readings(text).map(|rows| rows.filter(|row| !is_comment(row)).collect::<Vec<_>>());
    let (columns, rows) = match tables.iter().find_map(|rows| below_header(rows)) {
        Some(table) => table,
        None => {
            // `사과, 배` could be two words, two names of one, or one with a comma in it.
            let split = tables.iter().flatten().find(|row| width(row) > 1);
            if let Some(row) = split {
                return Err(Mistake::at(row, text!("ysc-list-no-header")));
            }
            // Empty cells after a word are a spreadsheet's, and only one reading drops them.
            let empty_cells =
                |rows: &&Vec<Row>| rows.iter().map(|it| it.cells.len()).sum::<usize>();
            let rows = tables.iter().max_by_key(empty_cells);
            (
                vec![Some(Column::Word)],
                &rows.expect("there are readings")[..],
            )
        }
    };
    let mut words = Vec::new();
    for row in rows.iter().filter(|row| !is_header(row)) {
        if words.len() == most {
            return Err(Mistake::at(
                row,
                text!("ysc-list-too-many", most = super::MOST_WORDS),
            ));
        }
        words.push(word_in(row, &columns).map_err(|cause| Mistake::at(row, cause))?);
    }
    Ok(words)
}

/// So are Excel's `sep=;`, and the fence round a list that was copied from a chat.
fn is_comment(row: &Row) -> bool {
    let begins_with = |mark: &&str| row.cells[0].starts_with(mark);
    !row.has_open_quote && ["#", "sep=", "```"].iter().any(begins_with)
}

/// Without the empty cells at its end.
fn width(row: &Row) -> usize {
    let last = row.cells.iter().rposition(|cell| !cell.is_empty());
    last.map_or(0, |last| last + 1)
}

fn columns(row: &Row) -> Vec<Option<Column>> {
    let headings = &row.cells[..width(row)];
    headings.iter().map(|cell| Column::headed(cell)).collect()
}

/// `단어` alone on a line is no header here: it may be one of the words.
fn is_header(row: &Row) -> bool {
    let mut known = row.cells.iter().filter_map(|cell| Column::headed(cell));
    width(row) > 1 && known.clone().count() > 1 && known.any(|column| column == Column::Word)
}

/// The header's columns and the rows below it. What is above it is a title.
fn below_header(rows: &[Row]) -> Option<(Vec<Option<Column>>, &[Row])> {
    let is_first = columns(rows.first()?).contains(&Some(Column::Word));
    let header = rows.iter().position(is_header).or(is_first.then_some(0))?;
    Some((columns(&rows[header]), &rows[header + 1..]))
}

fn word_in(row: &Row, columns: &[Option<Column>]) -> Result<Word, Text> {
    if row.has_open_quote {
        return Err(text!("ysc-list-open-quote"));
    } else if width(row) > columns.len() {
        return Err(text!("ysc-list-too-many-cells"));
    }
    let cells = |wanted| {
        let cells = row.cells.iter().zip(columns);
        cells
            .filter(move |(cell, column)| **column == Some(wanted) && !cell.is_empty())
            .map(|(cell, _)| cell.as_str())
    };
    let english = cells(Column::English).next();
    let word = cells(Column::Word).next().or(english);
    let word = word.ok_or_else(|| text!("ysc-list-no-word"))?;
    let aliases: Vec<_> = cells(Column::Aliases)
        .flat_map(|cell| cell.split(['|', '｜', ',', '\n']))
        .filter(|alias| !alias.trim().is_empty())
        .collect();
    if aliases.len() > MOST_ALIASES {
        return Err(text!("ysc-list-too-many-aliases", most = MOST_ALIASES));
    }
    Word::with_names(word, english.unwrap_or(word), &aliases)
        .map_err(|_| text!("ysc-list-bad-word", most = LONGEST))
}
