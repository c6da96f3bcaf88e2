//! Which column is which.

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::time::Unit;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    File,
    Title,
    Artist,
    Answers,
    Start,
    Length,
    End,
    Theme,
    /// Not read. It marks a list that a music player has exported.
    Album,
}

/// Each column's own names, and then those that stand for it where none of its own is there.
const NAMES: [(Column, &str, &str); 9] = [
    (
        Column::File,
        "file filename 파일 파일명 파일이름",
        "path filepath location audio audiofile 경로 파일경로 위치 음원",
    ),
    (
        Column::Title,
        "title song songtitle 제목 곡명 곡제목 노래 노래제목",
        "trackname tracktitle songname name track 곡 곡이름 노래이름 이름",
    ),
    (
        Column::Artist,
        "artist singer 가수 가수명 아티스트",
        "artists artistname artistnames trackartist performer band 아티스트명 가수이름",
    ),
    (
        Column::Answers,
        "answers answer otheranswers alias aliases alternatives othertitles 정답 정답들 답 \
         다른정답 추가정답 복수정답 인정답안 별칭 다른제목",
        "",
    ),
    (
        Column::Start,
        "start starttime 시작 시작시간 시작시각 시작위치 시작점",
        "startat startsat clipstart begin from offset 부터",
    ),
    (
        Column::Length,
        "length cliplength 길이 재생길이",
        "duration clipduration seconds 재생시간",
    ),
    (
        Column::End,
        "end endtime 끝 끝시간 끝위치 종료 종료시간 종료시각 종료위치",
        "endat endsat clipend stop stoptime to until 까지",
    ),
    (
        Column::Theme,
        "theme themes 주제 테마",
        "category genre genres 분류 장르 카테고리",
    ),
    (Column::Album, "", "album albumname 앨범 앨범명"),
];

/// The columns of a list that has no header.
pub(super) const USUAL: [&str; 6] = ["file", "title", "artist", "answers", "start", "length"];
/// Few clips are longer, and few whole songs are shorter.
const LONG_CLIP: Duration = Duration::from_secs(90);

/// One cell of a header.
#[derive(Clone, Copy)]
struct Heading {
    column: Column,
    /// 0 for a name of the column's own. Of several headings, the lowest counts.
    rank: usize,
    unit: Unit,
    /// Its name says so, and leaves no doubt.
    is_of_a_clip: bool,
}

impl Heading {
    fn read(cell: &str) -> Option<Self> {
        let (name, unit) = name_and_unit(cell);
        // There may be `answer 1`, `answer 2` and so on.
        let unnumbered = name.trim_end_matches(|c: char| c.is_ascii_digit());
        NAMES.iter().find_map(|&(column, own, others)| {
            let name = if column == Column::Answers {
                unnumbered
            } else {
                &name
            };
            let rank = if own.split_whitespace().any(|known| known == name) {
                0
            } else {
                1 + others.split_whitespace().position(|known| known == name)?
            };
            Some(Self {
                column,
                rank,
                unit,
                is_of_a_clip: name.starts_with("clip"),
            })
        })
    }
}

/// `Start (ms)` and `start_ms` are both `start`, in milliseconds.
fn name_and_unit(cell: &str) -> (String, Unit) {
    let cell = cell.nfkc().collect::<String>().to_lowercase();
    let (name, remark) = cell.split_once(['(', '[']).unwrap_or((&cell, ""));
    let mut words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).collect();
    words.retain(|word| !word.is_empty());
    let mut unit = Unit::named(remark.trim_end_matches([')', ']']).trim());
    if let [_, .., last] = words[..]
        && let Some(named) = Unit::named(last)
    {
        unit = Some(named);
        words.pop();
    }
    (words.concat(), unit.unwrap_or(Unit::Seconds))
}

/// What each cell of a row is. An owner's own columns are `None`.
pub(super) struct Columns(Vec<Option<Heading>>);

impl Columns {
    pub(super) fn usual() -> Self {
        Self(USUAL.map(Heading::read).to_vec())
    }

    /// `None` unless these cells are a header.
    pub(super) fn named_by(cells: &[String]) -> Option<Self> {
        let columns = Self(cells.iter().map(|cell| Heading::read(cell)).collect());
        (columns.has(Column::File) && columns.has(Column::Title)).then_some(columns)
    }

    pub(super) fn has(&self, column: Column) -> bool {
        self.index(column).is_some()
    }

    fn headings(&self, column: Column) -> impl Iterator<Item = (usize, Heading)> {
        let headings = self.0.iter().enumerate();
        headings
            .filter_map(|(index, heading)| Some((index, (*heading)?)))
            .filter(move |(_, heading)| heading.column == column)
    }

    fn best(&self, column: Column) -> Option<(usize, Heading)> {
        self.headings(column).min_by_key(|(_, it)| it.rank)
    }

    pub(super) fn index(&self, column: Column) -> Option<usize> {
        self.best(column).map(|(index, _)| index)
    }

    pub(super) fn goes_by_another_name(&self, column: Column) -> bool {
        self.best(column).is_some_and(|(_, it)| it.rank > 0)
    }

    pub(super) fn unit(&self, column: Column) -> Unit {
        self.best(column).map_or(Unit::Seconds, |(_, it)| it.unit)
    }

    /// A column that the header names twice, so that there is no telling which is meant.
    pub(super) fn repeated(&self) -> Option<usize> {
        let single = NAMES.iter().map(|&(column, ..)| column);
        single
            .filter(|column| ![Column::Answers, Column::Album].contains(column))
            .find_map(|column| {
                let (_, best) = self.best(column)?;
                let mut alike = self.headings(column).filter(|(_, it)| it.rank == best.rank);
                alike.nth(1).map(|(index, _)| index)
            })
    }

    /// The cells of this `header` that are one slip from the name of a missing column, each with
    /// that name.
    pub(super) fn misspelt<'a>(&self, header: &'a [String]) -> Vec<(&'a str, &'static str)> {
        let missing = NAMES.iter().filter(|&&(column, ..)| !self.has(column));
        let known: Vec<_> = missing
            .flat_map(|(_, own, _)| own.split_whitespace())
            .filter(|name| name.len() >= 5)
            .collect();
        let mut found = Vec::new();
        for (cell, heading) in header.iter().zip(&self.0) {
            let typed: String = name_and_unit(cell).0.nfd().collect();
            let is_near =
                |name: &&&str| strsim::osa_distance(&typed, &name.nfd().collect::<String>()) == 1;
            if heading.is_none()
                && let Some(name) = known.iter().find(is_near)
            {
                found.push((cell.as_str(), *name));
            }
        }
        found
    }

    /// Whether the column that would give the length holds the durations of whole tracks, as in a
    /// playlist. `typical` is the median of its cells.
    pub(super) fn has_track_durations(&self, typical: Duration) -> bool {
        let Some((_, length)) = self.best(Column::Length) else {
            return false;
        };
        let is_playlist = self.has(Column::Album) && !self.has(Column::Start);
        if length.is_of_a_clip {
            return false;
        } else if length.rank == 0 {
            return is_playlist && typical > LONG_CLIP;
        }
        let counts_milliseconds = length.unit == Unit::Milliseconds && !self.has(Column::Start);
        is_playlist || counts_milliseconds || typical > LONG_CLIP
    }

    /// Takes a column for one of the owner's own.
    pub(super) fn ignore(&mut self, column: Column) {
        for heading in &mut self.0 {
            heading.take_if(|it| it.column == column);
        }
    }

    pub(super) fn cell<'a>(&self, cells: &'a [String], column: Column) -> &'a str {
        let cell = self.index(column).and_then(|index| cells.get(index));
        cell.map_or("", String::as_str)
    }

    /// Of a column that may come several times.
    pub(super) fn cells<'a>(&self, cells: &'a [String], column: Column) -> Vec<&'a str> {
        let found = self.headings(column).filter_map(|(at, _)| cells.get(at));
        found.map(String::as_str).collect()
    }

    /// A row with these cells, and nothing in the others.
    pub(super) fn row<'a>(&self, filled: &[(Column, &'a str)]) -> Vec<&'a str> {
        let mut cells = vec![""; self.0.len()];
        for &(column, cell) in filled {
            if let Some(index) = self.index(column) {
                cells[index] = cell;
            }
        }
        cells
    }

    /// Whether a cell stands beyond the header's last name.
    pub(super) fn overflow(&self, cells: &[String]) -> bool {
        cells.iter().skip(self.0.len()).any(|cell| !cell.is_empty())
    }
}
