//! How an objective is declared.

use std::fmt;

use crate::Abilities;

/// The made-up holder of facts about the server.
pub(super) const SERVER: &str = "#server";

/// An objective that a datapack may create, and which of its scores the host reads for us.
#[derive(Clone, Copy)]
pub(super) struct Objective {
    pub(super) name: ObjectiveName,
    /// Its made-up holders. The first is always read, since reading it also tells whether the
    /// objective exists.
    pub(super) holders: &'static [&'static str],
    /// Whether it has a made-up holder for each game too.
    pub(super) games: bool,
    /// Whether players' scores in it are read.
    pub(super) players: bool,
}

impl Objective {
    /// One in which these made-up holders are read, and no player.
    pub(super) const fn new(name: &'static str, holders: &'static [&'static str]) -> Self {
        Self {
            name: ObjectiveName::Fixed(name),
            holders,
            games: false,
            players: false,
        }
    }

    /// One in which each player's score is read.
    pub(super) const fn of_players(name: &'static str) -> Self {
        Self::new(name, &[SERVER]).with_players()
    }

    pub(super) const fn with_players(self) -> Self {
        Self {
            players: true,
            ..self
        }
    }

    /// As a counter, whose scores need reading only where the host cannot add to them itself.
    pub(super) fn counted_on(self, host: Abilities) -> Self {
        Self {
            players: !host.adds_scores,
            ..self
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ObjectiveName {
    Fixed(&'static str),
    /// `madang.` and a game's id.
    Game(&'static str),
}

impl fmt::Display for ObjectiveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(name) => f.write_str(name),
            Self::Game(id) => write!(f, "madang.{id}"),
        }
    }
}
