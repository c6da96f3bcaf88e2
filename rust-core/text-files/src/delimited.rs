//! CSV and its kin.

use std::io::Cursor;

/// In the order of [`readings`].
pub const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// A row that holds anything.
#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    /// The line on which it begins, from 1.
    pub line: usize,
    /// At least one, each trimmed of spaces and invisible marks.
    pub cells: Vec<String>,
    /// A quote in it was not closed, so that it has swallowed the cells or lines that follow.
    pub has_open_quote: bool,
    /// The only one of its cells that begins with a space, in a row with no quotes. The comma
    /// before it may be meant as part of the text, as in `a.mp3,Hello, Moon`.
    pub spaced_cell: Option<usize>,
}

/// The rows of `text` as read with commas, with semicolons and with tabs. Only the caller knows
/// which is right: the one in which it finds its columns.
pub fn readings(text: &str) -> [impl Iterator<Item = Row>; 3] {
    DELIMITERS.map(|delimiter| rows(text, delimiter))
}

/// These cells as a line of such a file, with its `\n`.
pub fn write_row(cells: &[&str], delimiter: u8) -> String {
    let mut line = Vec::new();
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .from_writer(&mut line);
    writer.write_record(cells).expect("memory takes any row");
    drop(writer);
    String::from_utf8_lossy(&line).into_owned()
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> + use<> {
    let text = without_space_before_quotes(text, delimiter);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(Cursor::new(text));
    let mut record = csv::StringRecord::new();
    let mut offset = 0;
    let mut lines_read = 0;
    let rows = std::iter::from_fn(move || {
        // Text in memory, of any shape, cannot fail to be read.
        if !reader.read_record(&mut record).ok()? {
            return None;
        }
        // The reader's own count of lines leaves out the empty ones before a row.
        let raw = &reader.get_ref().get_ref()[offset..reader.position().byte() as usize];
        let row = raw.trim_start_matches(['\r', '\n']);
        offset += raw.len();
        lines_read += raw.matches('\n').count();
        let cells = record.iter().map(|cell| cell.trim_matches(is_blank));
        let mut spaced = (0..record.len()).filter(|&index| record[index].starts_with(' '));
        let only_spaced = spaced.next().xor(spaced.next());
        Some(Row {
            line: 1 + lines_read - row.matches('\n').count(),
            cells: cells.map(str::to_owned).collect(),
            has_open_quote: has_open_quote(row, delimiter),
            spaced_cell: if row.contains('"') { None } else { only_spaced },
        })
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}

/// Where in a cell a character stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Position {
    Beginning,
    Unquoted,
    Quoted,
    AfterQuote,
}

impl Position {
    fn after(self, c: char, delimiter: u8) -> Self {
        match (self, c) {
            (Self::Quoted, '"') => Self::AfterQuote,
            (Self::Quoted, _) | (Self::Beginning | Self::AfterQuote, '"') => Self::Quoted,
            _ if c == char::from(delimiter) || c == '\n' || c == '\r' => Self::Beginning,
            (Self::Beginning, _) if is_blank(c) => Self::Beginning,
            _ => Self::Unquoted,
        }
    }
}

/// People type `a, "b, c"`, and the `csv` crate sees a quote only right after the delimiter.
fn without_space_before_quotes(text: &str, delimiter: u8) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut position = Position::Beginning;
    for c in text.chars() {
        if position == Position::Beginning && c == '"' {
            let is_space = |c| is_blank(c) && !['\n', '\r', char::from(delimiter)].contains(&c);
            kept.truncate(kept.trim_end_matches(is_space).len());
        }
        kept.push(c);
        position = position.after(c, delimiter);
    }
    kept
}

fn has_open_quote(row: &str, delimiter: u8) -> bool {
    let mut position = Position::Beginning;
    let mut spans_lines = false;
    for c in row.chars() {
        let next = position.after(c, delimiter);
        // What seemed to close it opens a cell of a later row.
        if spans_lines && position == Position::AfterQuote && next == Position::Unquoted {
            return !is_blank(c);
        }
        spans_lines = next != Position::Beginning && (spans_lines || c == '\n');
        position = next;
    }
    position == Position::Quoted
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}'..='\u{200F}' | '\u{FEFF}')
}
