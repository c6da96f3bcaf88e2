//! Which column is which.

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    File,
    Title,
    Artist,
    Answers,
    Start,
    Length,
}

/// In the order of a list that has no header.
const NAMES: [(Column, &str); 6] = [
    (Column::File, "file filename 파일 파일명 파일이름"),
    (
        Column::Title,
        "title song songtitle 제목 곡명 곡제목 노래 노래제목",
    ),
    (Column::Artist, "artist singer 가수 가수명 아티스트"),
    (
        Column::Answers,
        "answers answer otheranswers 정답 정답들 답 다른정답 추가정답 복수정답 인정답안",
    ),
    (
        Column::Start,
        "start starttime 시작 시작시간 시작시각 시작위치 시작점",
    ),
    (Column::Length, "length duration 길이 재생시간 재생길이"),
];

/// What each cell of a row is. An owner's own columns are `None`.
#[derive(PartialEq)]
pub(super) struct Columns(Vec<Option<Column>>);

impl Columns {
    pub(super) fn usual() -> Self {
        Self(NAMES.map(|(column, _)| Some(column)).to_vec())
    }

    /// `None` unless these cells are a header.
    pub(super) fn named_by(cells: &[String]) -> Option<Self> {
        let column = |cell: &String| {
            let name = cell
                .split(['(', '['])
                .next()?
                .nfkc()
                .filter(|c| c.is_alphanumeric())
                .collect::<String>();
            let name = name.to_lowercase();
            NAMES
                .iter()
                .find(|(_, names)| names.split(' ').any(|known| known == name))
                .map(|&(column, _)| column)
        };
        let columns = Self(cells.iter().map(column).collect());
        (columns.has(Column::File) && columns.has(Column::Title)).then_some(columns)
    }

    fn has(&self, column: Column) -> bool {
        self.0.contains(&Some(column))
    }

    /// A column that the header names twice.
    pub(super) fn repeated(&self) -> Option<usize> {
        (0..self.0.len())
            .find(|&index| self.0[index].is_some() && self.0[..index].contains(&self.0[index]))
    }

    pub(super) fn cell<'a>(&self, cells: &'a [String], column: Column) -> &'a str {
        let index = self.0.iter().position(|&its| its == Some(column));
        index
            .and_then(|index| cells.get(index))
            .map_or("", String::as_str)
    }

    pub(super) fn overflow(&self, cells: &[String]) -> bool {
        cells.iter().skip(self.0.len()).any(|cell| !cell.is_empty())
    }
}
