//! What lasts through a whole quiz: its players and its songs.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

use madang_engine::{Pack, PlayerId, Room};
use rand::seq::SliceRandom;

use super::library::Album;
use super::recent::Recent;
use super::settings;
use crate::song::Song;

/// From this many songs on, the last counts double, so that a leader can still be caught.
const LONG_QUIZ: usize = 5;

pub(super) struct Contestant {
    pub(super) player: PlayerId,
    pub(super) name: String,
    pub(super) points: u32,
    /// How many songs they named.
    pub(super) named: u32,
    pub(super) has_left: bool,
}

pub(super) struct Contest {
    contestants: Vec<Contestant>,
    pub(super) recent: Recent,
    pub(super) pack: Option<Pack>,
    /// Those whose client has loaded it.
    pub(super) hearing: BTreeSet<PlayerId>,
    songs: Vec<Song>,
    /// How many songs have begun.
    begun: usize,
}

impl Contest {
    pub(super) fn new(room: &mut Room<'_>) -> Self {
        let enter = |(player, name): (_, &str)| Contestant {
            player,
            name: name.to_owned(),
            points: 0,
            named: 0,
            has_left: false,
        };
        let contestants = room.members().map(enter).collect();
        Self {
            contestants,
            recent: Recent::ask(room),
            pack: None,
            hearing: BTreeSet::new(),
            songs: Vec::new(),
            begun: 0,
        }
    }

    /// Draws the songs: those that have gone unheard the longest, in any order.
    pub(super) fn draw(&mut self, room: &mut Room<'_>, album: &Album) {
        let mut songs: Vec<_> = album.songs.iter().collect();
        songs.shuffle(room.rng());
        songs.sort_by_cached_key(|song| self.recent.position(&song.title));
        self.songs = songs
            .into_iter()
            .take(settings::rounds(room) as usize)
            .cloned()
            .collect();
        self.songs.shuffle(room.rng());
        self.pack = Some(album.pack.clone());
    }

    pub(super) fn upcoming(&self) -> Option<&Song> {
        self.songs.get(self.begun)
    }

    /// Moves on to the upcoming song.
    pub(super) fn advance(&mut self, room: &mut Room<'_>) -> Option<Song> {
        let song = self.upcoming()?.clone();
        self.begun += 1;
        self.recent.note(room, &song.title);
        Some(song)
    }

    /// The number of the latest song, from 1, and of the last.
    pub(super) fn round(&self) -> (u32, u32) {
        (self.begun as u32, self.songs.len() as u32)
    }

    pub(super) fn counts_double(&self) -> bool {
        self.begun == self.songs.len() && self.begun >= LONG_QUIZ
    }

    /// Whether somebody who has stayed has a point.
    pub(super) fn has_leader(&self) -> bool {
        self.contestants
            .iter()
            .any(|it| !it.has_left && it.points > 0)
    }

    /// Everyone with their place, best first. Equal points share a place, and whoever left comes
    /// after the rest. Without a leader they all share the last.
    pub(super) fn ranking(&self) -> Vec<(u32, &Contestant)> {
        let has_leader = self.has_leader();
        let merit = |it: &Contestant| (!it.has_left, it.points);
        let place = |it| {
            if !has_leader {
                return self.contestants.len() as u32;
            }
            let ahead = self
                .contestants
                .iter()
                .filter(|other| merit(other) > merit(it));
            1 + ahead.count() as u32
        };
        let mut ranking: Vec<_> = self.contestants.iter().map(|it| (place(it), it)).collect();
        ranking.sort_by_key(|&(place, _)| place);
        ranking
    }
}

impl Index<PlayerId> for Contest {
    type Output = Contestant;

    fn index(&self, player: PlayerId) -> &Contestant {
        self.contestants
            .iter()
            .find(|it| it.player == player)
            .expect("every member is a contestant")
    }
}

impl IndexMut<PlayerId> for Contest {
    fn index_mut(&mut self, player: PlayerId) -> &mut Contestant {
        self.contestants
            .iter_mut()
            .find(|it| it.player == player)
            .expect("every member is a contestant")
    }
}
