//! A header and the rows under it.

use std::time::Duration;

use madang_engine::{Text, text};
use madang_text_files::Row;

use super::columns::{Column, Columns};
use super::entry::{self, LONGEST};
use super::time::{Reading, Time, Unit};
use super::{List, ListRow, ListedFiles, names_a_file};

pub(super) struct Section<'a> {
    header: Option<&'a Row>,
    columns: Columns,
    rows: &'a [Row],
}

impl<'a> Section<'a> {
    /// Of at least one row. If the first is no header, the columns are the usual ones.
    pub(super) fn of(rows: &'a [Row]) -> Result<Self, Text> {
        let header = &rows[0];
        let Some(columns) = Columns::named_by(&header.cells) else {
            return Ok(Self {
                header: None,
                columns: Columns::usual(),
                rows,
            });
        };
        if let Some(index) = columns.repeated() {
            let name = &*header.cells[index];
            return Err(text!(
                "quiz-list-column-twice",
                line = header.line,
                name = name
            ));
        }
        Ok(Self {
            header: Some(header),
            columns,
            rows: &rows[1..],
        })
    }

    pub(super) fn read_into(mut self, list: &mut List, files: &dyn ListedFiles) {
        let mut songs = Vec::new();
        for row in self.rows {
            if self.is_comment(row, files) {
                let file = self.cell(row, Column::File).trim_start_matches(['#', ' ']);
                list.left_out.push(file.to_owned());
            } else if self.has_content(row) {
                songs.push(row);
            }
        }
        if let Some(header) = self.header {
            for (typed, name) in self.columns.misspelt(&header.cells) {
                let warning = text!("quiz-list-misspelt", typed = typed, name = name);
                list.warnings.push((header.line, warning));
            }
            self.ignore_columns_without_times(&songs);
            let warning = self.ignore_track_durations(header, &songs, files);
            list.warnings.extend(warning.map(|it| (header.line, it)));
        }
        let reading = self.reading(&songs, files);
        for row in songs {
            let entry = entry::read(&self.columns, row, reading);
            if entry.is_ok()
                && let Some(warning) = entry::doubt(&self.columns, row)
            {
                list.warnings.push((row.line, warning));
            }
            list.rows.push(ListRow {
                line: row.line,
                file: self.cell(row, Column::File).to_owned(),
                entry,
            });
        }
        list.columns = self.columns;
    }

    fn cell(&self, row: &'a Row, column: Column) -> &'a str {
        self.columns.cell(&row.cells, column)
    }

    fn time(&self, row: &'a Row, column: Column) -> Option<Time> {
        Time::in_unit(self.cell(row, column), self.columns.unit(column))
    }

    /// A title or a number may begin with `#`, and so may the name of a file.
    fn is_comment(&self, row: &'a Row, files: &dyn ListedFiles) -> bool {
        let file = self.cell(row, Column::File);
        if row.has_open_quote && row.cells.iter().any(|cell| cell.contains('\n')) {
            return false;
        }
        if file.starts_with('#') {
            return !files.exists(file);
        }
        row.cells[0].starts_with('#') && !names_a_file(file, files)
    }

    /// A row with nothing but a number or a length is as good as empty.
    fn has_content(&self, row: &'a Row) -> bool {
        let names = [Column::File, Column::Title, Column::Artist, Column::Answers];
        row.has_open_quote || names.iter().any(|&it| !self.cell(row, it).is_empty())
    }

    /// A column called `from` may say where a song is from.
    fn ignore_columns_without_times(&mut self, songs: &[&'a Row]) {
        for column in [Column::Start, Column::End, Column::Length] {
            let has_time = songs.iter().any(|row| self.time(row, column).is_some());
            if !has_time && self.columns.goes_by_another_name(column) {
                self.columns.ignore(column);
            }
        }
    }

    /// Gives a warning if the owner could have meant them as the lengths of clips.
    fn ignore_track_durations(
        &mut self,
        header: &'a Row,
        songs: &[&'a Row],
        files: &dyn ListedFiles,
    ) -> Option<Text> {
        let reading = self.reading(songs, files);
        let lengths = songs
            .iter()
            .filter_map(|row| self.time(row, Column::Length));
        let mut lengths: Vec<_> = lengths.map(|time| time.under(reading)).collect();
        lengths.sort_unstable();
        let median = *lengths.get(lengths.len() / 2)?;
        if !self.columns.has_track_durations(median) {
            return None;
        }
        let name = self.cell(header, Column::Length);
        let is_certain = self.columns.unit(Column::Length) == Unit::Milliseconds;
        self.columns.ignore(Column::Length);
        (!is_certain).then(|| text!("quiz-list-track-durations", name = name))
    }

    fn reading(&self, songs: &[&'a Row], files: &dyn ListedFiles) -> Reading {
        let mut times = Vec::new();
        for row in songs {
            times.extend(self.time(row, Column::Length).map(|time| (time, None)));
            for column in [Column::Start, Column::End] {
                let file = self.cell(row, Column::File);
                times.extend(self.time(row, column).map(|time| (time, Some(file))));
            }
        }
        Reading::of(&times, |file| match *file {
            // A length of `0:05:00` is far more often five seconds than five minutes.
            None => LONGEST / 2,
            Some(file) if files.exists(file) => files.length(file).unwrap_or(LONGEST),
            // A file that is not there says nothing of how the list's times are meant.
            Some(_) => Duration::MAX,
        })
    }
}
