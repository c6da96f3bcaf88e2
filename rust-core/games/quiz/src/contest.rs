//! What lasts through a whole quiz: its players and its songs.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use madang_engine::{Pack, PlayerId, Room, Text, text};
use rand::seq::SliceRandom;

use crate::choices::Choices;
use crate::library::Album;
use crate::recent::Recent;
use crate::song::Track;
use crate::team::Team;

/// From this many songs on, the last counts double, so that a leader can still be caught.
const LONG_QUIZ: usize = 5;

pub(super) struct Contestant {
    pub(super) player: PlayerId,
    pub(super) name: String,
    pub(super) team: Option<Team>,
    /// Those that they have won themselves.
    pub(super) points: u32,
    /// How many songs they named.
    pub(super) named: u32,
    pub(super) has_left: bool,
}

impl Contestant {
    pub(super) fn is_with(&self, other: &Self) -> bool {
        self.player == other.player || (self.team.is_some() && self.team == other.team)
    }
}

pub(super) struct Contest {
    pub(super) choices: Choices,
    contestants: Vec<Contestant>,
    pub(super) recent: Recent,
    pub(super) album: Arc<Album>,
    /// The one that players should have now.
    pub(super) pack: Option<Pack>,
    /// Those whose client has loaded it.
    pub(super) hearing: BTreeSet<PlayerId>,
    /// How many songs have begun.
    begun: usize,
}

impl Contest {
    pub(super) fn new(room: &mut Room<'_>, choices: Choices) -> Self {
        let mut contest = Self {
            choices,
            contestants: Vec::new(),
            recent: Recent::ask(room),
            album: Arc::default(),
            pack: None,
            hearing: BTreeSet::new(),
            begun: 0,
        };
        let mut players: Vec<_> = room.members().map(|(player, _)| player).collect();
        if contest.choices.teams > 0 {
            players.shuffle(room.rng());
            // The idle are dealt last, so that those who play are shared out evenly.
            players.sort_by_key(|&player| room.is_idle(player));
        }
        for player in players {
            contest.enter(room, player);
        }
        for team in Team::first(contest.choices.teams) {
            let names = contest.members_of(team).map(|it| Text::name(&it.name));
            let players = Text::join(names, ", ");
            room.announce(text!("quiz-team", team = team.name(), players = players));
        }
        contest
    }

    /// Takes a member in, on the smallest team if there are teams. One who had left has their
    /// points and their team again.
    pub(super) fn enter(&mut self, room: &Room<'_>, player: PlayerId) {
        if self
            .pack
            .as_ref()
            .is_some_and(|it| room.has_pack(player, it))
        {
            self.hearing.insert(player);
        }
        if self.contestants.iter().any(|it| it.player == player) {
            self[player].has_left = false;
            return;
        }
        let name = room.members().find(|&(member, _)| member == player);
        let teams = Team::first(self.choices.teams);
        self.contestants.push(Contestant {
            player,
            name: name.map_or("", |(_, name)| name).to_owned(),
            team: teams.min_by_key(|&team| self.members_of(team).count()),
            points: 0,
            named: 0,
            has_left: false,
        });
    }

    /// `None` for a spectator.
    pub(super) fn member(&self, player: PlayerId) -> Option<&Contestant> {
        self.members().find(|it| it.player == player)
    }

    pub(super) fn members(&self) -> impl Iterator<Item = &Contestant> {
        self.contestants.iter().filter(|it| !it.has_left)
    }

    pub(super) fn members_of(&self, team: Team) -> impl Iterator<Item = &Contestant> {
        self.members().filter(move |it| it.team == Some(team))
    }

    pub(super) fn upcoming(&self) -> Option<&Track> {
        self.album.tracks.get(self.begun)
    }

    /// Moves on to the upcoming song.
    pub(super) fn advance(&mut self, room: &mut Room<'_>) -> Option<Track> {
        let track = self.upcoming()?.clone();
        self.begun += 1;
        self.recent.note(room, &track.song.title);
        Some(track)
    }

    /// The number of the latest song, from 1, and of the last.
    pub(super) fn round(&self) -> (u32, u32) {
        (self.begun as u32, self.album.tracks.len() as u32)
    }

    pub(super) fn counts_double(&self) -> bool {
        self.upcoming().is_none() && self.begun >= LONG_QUIZ
    }

    /// Those of a contestant's team, or else their own.
    pub(super) fn points(&self, contestant: &Contestant) -> u32 {
        let side = self.contestants.iter().filter(|it| it.is_with(contestant));
        side.map(|it| it.points).sum()
    }

    /// Whether somebody who has stayed has a point.
    pub(super) fn has_leader(&self) -> bool {
        self.members().any(|it| self.points(it) > 0)
    }

    /// Whether anybody has had somebody to play against.
    pub(super) fn has_rivals(&self) -> bool {
        let mut neighbours = self.contestants.windows(2);
        neighbours.any(|pair| !pair[0].is_with(&pair[1]))
    }

    /// Everyone with their place, best first. A team shares a place, as do equal points, and
    /// whoever left comes after the rest. Without a leader they all share the last.
    pub(super) fn ranking(&self) -> Vec<(u32, &Contestant)> {
        let merit = |it: &Contestant| (!it.has_left, self.points(it));
        let mut sorted: Vec<_> = self.contestants.iter().map(|it| (merit(it), it)).collect();
        sorted.sort_by(|(a, one), (b, other)| b.cmp(a).then(one.team.cmp(&other.team)));

        let mut ranking = Vec::new();
        let mut sides = 0;
        for equals in sorted.chunk_by(|(a, _), (b, _)| a == b) {
            ranking.extend(equals.iter().map(|&(_, it)| (sides + 1, it)));
            sides += equals.chunk_by(|(_, a), (_, b)| a.is_with(b)).count() as u32;
        }
        if !self.has_leader() {
            for (place, _) in &mut ranking {
                *place = sides;
            }
        }
        ranking
    }

    /// The teams, or else the players, that are still there, best first.
    pub(super) fn sides(&self) -> Vec<Side<'_>> {
        let mut ranking = self.ranking();
        ranking.retain(|(_, it)| !it.has_left);
        let mut sides = Vec::new();
        for members in ranking.chunk_by(|(_, a), (_, b)| a.is_with(b)) {
            let (place, first) = members[0];
            sides.push(Side {
                place,
                name: first
                    .team
                    .map_or_else(|| Text::name(&first.name), Team::name),
                points: self.points(first),
                members: members.iter().map(|&(_, it)| it).collect(),
            });
        }
        sides
    }
}

/// A team, or a player by themselves.
pub(super) struct Side<'a> {
    pub(super) place: u32,
    pub(super) name: Text,
    pub(super) points: u32,
    pub(super) members: Vec<&'a Contestant>,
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
