//! Our picture of the host's scoreboard: which cells it reads for us, and what it last found in
//! them.

use std::collections::HashMap;

use super::objective::{Objective, ObjectiveName};
use crate::context::Context;
use crate::{Cell, Effect, PlayerId, Score};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Holder {
    Named(&'static str),
    /// `#` and a game's id.
    Game(&'static str),
    Player(PlayerId),
}

impl From<&'static str> for Holder {
    fn from(name: &'static str) -> Self {
        Self::Named(name)
    }
}

impl From<PlayerId> for Holder {
    fn from(player: PlayerId) -> Self {
        Self::Player(player)
    }
}

type Key = (ObjectiveName, Holder);

pub(super) struct Board {
    objectives: Vec<Objective>,
    /// The id of every game.
    games: Vec<&'static str>,
    watched: Vec<Key>,
    index: HashMap<Key, usize>,
    /// One for each watched cell, or none when the host has not read the present list yet.
    scores: Vec<Score>,
    existing: Vec<ObjectiveName>,
}

impl Board {
    pub(super) fn new(objectives: Vec<Objective>, games: Vec<&'static str>) -> Self {
        Self {
            objectives,
            games,
            watched: Vec::new(),
            index: HashMap::new(),
            scores: Vec::new(),
            existing: Vec::new(),
        }
    }

    /// Takes this tick's records, and says whether they differ from what we expected.
    pub(super) fn read(&mut self, scores: &[Score]) -> bool {
        if self.scores == scores || scores.len() != self.watched.len() {
            return false;
        }
        self.scores.clear();
        self.scores.extend_from_slice(scores);
        let exists =
            |objective: &&Objective| self.cell(objective, objective.holders[0].into()).is_some();
        self.existing = self
            .objectives
            .iter()
            .filter(exists)
            .map(|objective| objective.name)
            .collect();
        true
    }

    pub(super) fn has_been_read(&self) -> bool {
        !self.scores.is_empty()
    }

    /// Has the players' cells of an objective read, or not: each costs the host a look-up in every
    /// tick.
    pub(super) fn want_players(&mut self, objective: &Objective, wanted: bool) {
        for it in self
            .objectives
            .iter_mut()
            .filter(|it| it.name == objective.name)
        {
            it.players = wanted;
        }
    }

    /// The cells that should be read, if they are not those being read.
    pub(super) fn new_watch_list(&self, context: &Context) -> Option<Vec<Key>> {
        let mut wanted = Vec::with_capacity(self.watched.len());
        for objective in &self.objectives {
            let exists = self.exists(objective);
            let named = if exists {
                objective.holders
            } else {
                &objective.holders[..1]
            };
            wanted.extend(named.iter().map(|&holder| (objective.name, holder.into())));
            if exists && objective.games {
                let games = self.games.iter();
                wanted.extend(games.map(|id| (objective.name, Holder::Game(id))));
            }
            if exists && objective.players {
                wanted.extend(
                    context
                        .players
                        .keys()
                        .map(|&player| (objective.name, player.into())),
                );
            }
        }
        (wanted != self.watched).then_some(wanted)
    }

    pub(super) fn watch(&mut self, context: &mut Context, keys: Vec<Key>) {
        let cells = keys
            .iter()
            .map(|&(objective, holder)| Cell {
                objective: objective.to_string(),
                holder: name(context, holder),
            })
            .collect();
        context.effects.push(Effect::WatchScores { cells });
        self.index = keys.iter().copied().zip(0..).collect();
        self.watched = keys;
        self.scores.clear();
    }

    pub(super) fn exists(&self, objective: &Objective) -> bool {
        self.existing.contains(&objective.name)
    }

    pub(super) fn objectives(&self) -> impl Iterator<Item = (ObjectiveName, bool)> {
        self.objectives
            .iter()
            .map(|objective| (objective.name, self.exists(objective)))
    }

    pub(super) fn get(&self, objective: &Objective, holder: impl Into<Holder>) -> Option<i32> {
        let score = self.scores[self.cell(objective, holder.into())?];
        (score.state == Score::SET).then_some(score.value)
    }

    /// Writes a score if its objective exists, its cell has been read and it holds something else.
    pub(super) fn set(
        &mut self,
        context: &mut Context,
        objective: &Objective,
        holder: impl Into<Holder>,
        value: i32,
    ) {
        let holder = holder.into();
        let wanted = Score {
            value,
            state: Score::SET,
        };
        if self.exists(objective)
            && let Some(cell) = self.cell(objective, holder)
            && self.scores[cell] != wanted
        {
            self.scores[cell] = wanted;
            context.effects.push(Effect::SetScore {
                objective: objective.name.to_string(),
                holder: name(context, holder),
                value,
            });
        }
    }

    /// Writes a player's score that is not read, so that a pack may make of it what it likes.
    pub(super) fn set_once(
        &self,
        context: &mut Context,
        objective: &Objective,
        player: PlayerId,
        value: i32,
    ) {
        if self.exists(objective)
            && let Some(player) = context.players.get(&player)
        {
            context.effects.push(Effect::SetScore {
                objective: objective.name.to_string(),
                holder: player.name.clone(),
                value,
            });
        }
    }

    /// Adds one to a player's score, whatever a pack has made of it.
    pub(super) fn add(&mut self, context: &mut Context, counter: &Objective, player: PlayerId) {
        if !context.abilities.adds_scores {
            self.set(
                context,
                counter,
                player,
                self.get(counter, player).unwrap_or(0).saturating_add(1),
            );
        } else if self.exists(counter)
            && let Some(player) = context.players.get(&player)
        {
            context.effects.push(Effect::AddScore {
                objective: counter.name.to_string(),
                holder: player.name.clone(),
            });
        }
    }

    /// A score other than 0, such as a pack's request, which is cleared to 0.
    pub(super) fn take(
        &mut self,
        context: &mut Context,
        objective: &Objective,
        holder: impl Into<Holder>,
    ) -> Option<i32> {
        let holder = holder.into();
        let value = self.get(objective, holder).filter(|&value| value != 0)?;
        self.set(context, objective, holder, 0);
        Some(value)
    }

    fn cell(&self, objective: &Objective, holder: Holder) -> Option<usize> {
        let cell = *self.index.get(&(objective.name, holder))?;
        (self.scores.get(cell)?.state != Score::NO_OBJECTIVE).then_some(cell)
    }
}

fn name(context: &Context, holder: Holder) -> String {
    match holder {
        Holder::Named(name) => name.to_owned(),
        Holder::Game(id) => format!("#{id}"),
        Holder::Player(player) => context
            .players
            .get(&player)
            .map(|player| player.name.clone())
            .unwrap_or_default(),
    }
}
