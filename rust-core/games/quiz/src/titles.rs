//! Telling a guess from talk. It goes by the whole list and never by the song that is playing, so
//! what becomes of a line says nothing about that song until the line is judged as one guess.

use std::cmp::Reverse;

use super::answer::{Answers, Guess, Typed};
use crate::song::Song;

/// How many songs of the list a line names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Named {
    Nothing,
    OneSong,
    SeveralSongs,
}

/// The names of every song that could be played.
#[derive(Default)]
pub(super) struct Titles(Vec<Answers>);

impl Titles {
    pub(super) fn of(songs: &[Song]) -> Self {
        Self(songs.iter().map(Answers::of).collect())
    }

    pub(super) fn named_in(&self, line: &Typed) -> Named {
        let mut is_close = false;
        let mut mentions = Vec::new();
        for (song, answers) in self.0.iter().enumerate() {
            match answers.judge(line) {
                Guess::Right => return Named::OneSong,
                Guess::Close => is_close = true,
                Guess::Wrong => continue,
            }
            mentions.extend(answers.places_in(line).into_iter().map(|at| (song, at)));
        }
        // `Love` within `Love Story` is no mention of its own.
        mentions.sort_by_key(|(_, at)| (at.start, Reverse(at.end)));
        mentions
            .dedup_by(|(_, inner), (_, outer)| inner.end <= outer.end && inner.start < inner.end);
        mentions.dedup_by_key(|(song, _)| *song);
        match mentions.len() {
            2.. => Named::SeveralSongs,
            _ if is_close => Named::OneSong,
            _ => Named::Nothing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Named::{Nothing, OneSong, SeveralSongs};
    use super::{Song, Titles, Typed};

    #[test]
    fn a_title_counts_once_however_it_is_written() {
        let song = |title: &str| Song {
            title: title.to_owned(),
            ..Song::default()
        };
        let list = ["Love", "Love Story", "봄날 (Spring Day)", "꽃", "!!!"];
        let titles = Titles::of(&list.map(song));
        for (line, named) in [
            ("no idea", Nothing),
            ("lovely", Nothing),
            ("love story", OneSong),
            ("love stroy", OneSong),
            ("is it Love Story?", OneSong),
            ("봄날, spring day, 봄날", OneSong),
            ("love story or love", SeveralSongs),
            ("lovestoryspringday", SeveralSongs),
            ("꽃/love", SeveralSongs),
            ("Rhc qhaskf", SeveralSongs),
            ("러브 스토리", OneSong),
            ("스프링데이 러브스토리", SeveralSongs),
            ("꽃 아니면 러브스토리", SeveralSongs),
            ("꽃 !!!", OneSong),
            ("is it 꽃 !!!", SeveralSongs),
        ] {
            assert_eq!(titles.named_in(&Typed::new(line)), named, "{line}");
        }
    }
}
