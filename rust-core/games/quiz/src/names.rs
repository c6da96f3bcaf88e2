//! Every name that could be an answer in one quiz.

use crate::answer::{Answers, Guess, Typed};
use crate::song::Song;
use crate::titles::{Named, Titles};

#[derive(Default)]
pub(crate) struct Names {
    titles: Titles,
    /// Empty unless the artist scores.
    artists: Vec<Answers>,
}

impl Names {
    pub(crate) fn of(songs: &[Song], artist_scores: bool) -> Self {
        let mut credits = Vec::new();
        if artist_scores {
            credits.extend(songs.iter().map(|song| song.artist.as_str()));
            credits.sort_unstable();
            credits.dedup();
            credits.retain(|credit| !credit.is_empty());
        }
        Self {
            titles: Titles::of(songs),
            artists: credits.into_iter().map(Answers::of_artist).collect(),
        }
    }

    /// An artist counts as a song does.
    pub(crate) fn named_in(&self, line: &str) -> Named {
        let line = Typed::new(line);
        let titles = self.titles.named_in(&line);
        if titles == Named::OneSong {
            return titles;
        }
        let mut close = 0;
        for artist in &self.artists {
            match artist.judge(&line) {
                Guess::Right => return Named::OneSong,
                Guess::Close => close += 1,
                Guess::Wrong => {}
            }
        }
        match (titles, close) {
            (Named::Nothing, 0) => Named::Nothing,
            (Named::Nothing, 1) => Named::OneSong,
            _ => Named::SeveralSongs,
        }
    }
}
