//! The end of a tick: whatever follows from the state is worked out anew, and the differences go out.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Engine;
use crate::chat::Routes;
use crate::practice::Practice;
use crate::room::Places;
use crate::scoreboard::Scoreboard;
use crate::stage::Stage;
use crate::{PlayerId, Request, Snapshot, Text, Tick};

impl Engine {
    pub(super) fn settle(&mut self) -> Option<Arc<Snapshot>> {
        if !self.stage.changed {
            if self.hud_due.is_some_and(|due| due <= self.stage.now) {
                self.hud_due = show_huds(
                    &mut self.stage,
                    &self.rooms.places(),
                    &self.scoreboard,
                    &self.practice,
                );
            }
            return None;
        }
        let (stage, places) = (&mut self.stage, self.rooms.places());
        self.scoreboard.sync(stage, &places, &mut self.theatre);
        self.theatre.sync(stage, &places);
        self.speakers.sync(stage, &places);
        self.screens.sync(stage, &places);
        self.practice.give_way(stage, |player| {
            is_answering(player, &places, &self.scoreboard)
        });
        self.hud_due = show_huds(stage, &places, &self.scoreboard, &self.practice);

        let deaf: BTreeSet<_> = places
            .iter()
            .filter(|(_, place)| place.view.deaf)
            .map(|(&player, _)| player)
            .collect();
        if deaf != self.deaf {
            self.deaf.clone_from(&deaf);
            stage.requests.push(Request::Deafen(deaf));
        }

        // A player's head is watched through their whole game, so that we know when a gesture really began.
        let is_watched = |player: PlayerId| {
            is_answering(player, &places, &self.scoreboard)
                || self.scoreboard.counts_gestures()
                || self.practice.watches(player)
                || self.screens.shows(player)
        };
        let watched = stage.players.iter().filter(|(id, _)| is_watched(**id));
        let watched: Vec<_> = watched
            .map(|(&id, player)| (id, player.sensitivity))
            .collect();
        stage.effects.extend(self.heads.watch(&watched));

        stage.changed = false;
        Some(self.snapshot())
    }

    /// How things stand now.
    pub fn snapshot(&self) -> Arc<Snapshot> {
        Arc::new(Snapshot {
            commands: self.commands.clone(),
            names: self
                .names
                .get_or_init(|| {
                    self.stage
                        .players
                        .values()
                        .map(|player| player.name.clone())
                        .collect()
                })
                .clone(),
            chat: Routes::new(&self.rooms, self.stage.abilities),
            objectives: self.scoreboard.objectives(),
        })
    }
}

/// Whether a player's gestures mean something to a game or a ballot.
pub(super) fn is_answering(player: PlayerId, places: &Places<'_>, scoreboard: &Scoreboard) -> bool {
    places.get(&player).is_some_and(|place| place.playing) || scoreboard.vote_of(player).is_some()
}

/// Brings every screen up to date, and says when one next needs it.
fn show_huds(
    stage: &mut Stage,
    places: &Places<'_>,
    scoreboard: &Scoreboard,
    practice: &Practice,
) -> Option<Tick> {
    let Stage {
        now,
        players,
        config,
        abilities,
        effects,
        recent,
        changed,
        ..
    } = stage;
    for (&id, player) in players.iter_mut() {
        if !*changed && player.hud.due().is_none_or(|due| due > *now) {
            continue;
        }
        let place = places.get(&id);
        let tally = place
            .and_then(|place| place.vote)
            .or_else(|| scoreboard.vote_of(id))
            .map(|vote| vote.bar(id));
        let bar = tally
            .as_ref()
            .or_else(|| place?.view.bar.as_ref())
            .or_else(|| practice.bar(id));
        let title = place.and_then(|place| place.view.title.as_ref());
        let language = player.language;
        let mut render = |text: &Text| {
            recent.get_or(text, language, || {
                config.catalogue.render(text, language, *abilities)
            })
        };
        effects.extend(player.hud.title(id, title, *now, &mut render));
        effects.extend(player.hud.bar(id, bar, *now, &mut render));
    }
    players.values().filter_map(|player| player.hud.due()).min()
}
