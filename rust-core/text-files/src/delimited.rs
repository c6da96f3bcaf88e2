//! CSV and its kin.

/// A row that holds anything.
#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    /// The line on which it begins, from 1.
    pub line: usize,
    /// At least one, each trimmed of spaces and invisible marks.
    pub cells: Vec<String>,
    /// A quote in it was never closed, so that it has swallowed the lines that follow.
    pub has_open_quote: bool,
}

/// The rows of `text` as read with commas, with semicolons and with tabs. Only the caller knows
/// which is right: the one in which it finds its columns.
pub fn readings(text: &str) -> [impl Iterator<Item = Row>; 3] {
    [b',', b';', b'\t'].map(|delimiter| rows(text, delimiter))
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut offset = 0;
    let mut lines_read = 0;
    let rows = std::iter::from_fn(move || {
        // Text in memory, of any shape, cannot fail to be read.
        if !reader.read_record(&mut record).ok()? {
            return None;
        }
        // The reader's own count of lines leaves out the empty ones before a row.
        let raw = &text[offset..reader.position().byte() as usize];
        let row = raw.trim_start_matches(['\r', '\n']);
        offset += raw.len();
        lines_read += raw.matches('\n').count();
        let cells = record.iter().map(|cell| cell.trim_matches(is_blank));
        Some(Row {
            line: 1 + lines_read - row.matches('\n').count(),
            cells: cells.map(str::to_owned).collect(),
            has_open_quote: row.trim_end().contains('\n') && row.matches('"').count() % 2 == 1,
        })
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}'..='\u{200F}' | '\u{FEFF}')
}
