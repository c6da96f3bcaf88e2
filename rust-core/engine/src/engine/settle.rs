//! The end of a tick: whatever follows from the state is worked out anew, and the differences go
//! out.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Engine;
use crate::chat::Routes;
use crate::context::Context;
use crate::party::Parties;
use crate::practice::Practice;
use crate::room::Places;
use crate::scoreboard::Scoreboard;
use crate::{PlayerId, Request, Snapshot, Text, Tick, Voice};

impl Engine {
    pub(super) fn settle(&mut self) -> Option<Arc<Snapshot>> {
        if !self.context.changed {
            if self.hud_due.is_some_and(|due| due <= self.context.now) {
                self.hud_due = show_huds(
                    &mut self.context,
                    &self.rooms.places(),
                    &self.scoreboard,
                    &self.parties,
                    &self.practice,
                );
            }
            return None;
        }
        let context = &mut self.context;
        let places = self.rooms.places();
        self.parties.publish_points(context);
        for finish in std::mem::take(&mut context.finishes) {
            let prize = self.rewards.pay(context, &finish);
            self.scoreboard.finish(finish, prize);
        }
        self.scoreboard.sync(context, &places, &mut self.video);
        self.video.sync(context, &places);
        self.music.sync(context, &places);
        self.offers.sync(context, &places);
        self.menus.sync(context, &self.rooms, &self.parties);
        self.screens.sync(context, &places, &self.menus);
        self.practice.interrupt_lessons(context, |player| {
            is_answering(player, &places, &self.scoreboard, &self.parties)
        });
        self.hud_due = show_huds(
            context,
            &places,
            &self.scoreboard,
            &self.parties,
            &self.practice,
        );

        let voices: BTreeMap<_, _> = places
            .iter()
            .map(|(&player, place)| (player, place.view.voice))
            .filter(|&(_, voice)| voice != Voice::FREE)
            .collect();
        if voices != self.voices {
            self.voices.clone_from(&voices);
            context.requests.push(Request::Voices(voices));
        }

        // A player's head is watched through their whole game, so that we know when a gesture
        // really began.
        let is_watched = |player: PlayerId| {
            is_answering(player, &places, &self.scoreboard, &self.parties)
                || self.scoreboard.counts_gestures()
                || context.idleness.is_idle(player)
                || self.practice.watches(player)
                || self.screens.shows(player)
        };
        let watched = context.players.iter().filter(|(id, _)| is_watched(**id));
        let watched: Vec<_> = watched
            .map(|(&id, player)| (id, player.sensitivity))
            .collect();
        context.effects.extend(self.heads.watch(&watched));

        context.changed = false;
        Some(self.snapshot())
    }

    /// How things stand now.
    pub fn snapshot(&self) -> Arc<Snapshot> {
        Arc::new(Snapshot {
            commands: self.commands.clone(),
            names: self
                .names
                .get_or_init(|| {
                    self.context
                        .players
                        .values()
                        .map(|player| player.name.clone())
                        .collect()
                })
                .clone(),
            chat: Routes::new(&self.rooms, self.context.abilities),
            objectives: self.scoreboard.objectives(),
        })
    }
}

/// Whether a player's gestures mean something to a game or a ballot.
pub(super) fn is_answering(
    player: PlayerId,
    places: &Places<'_>,
    scoreboard: &Scoreboard,
    parties: &Parties,
) -> bool {
    places.get(&player).is_some_and(|place| place.playing)
        || scoreboard.ballot_of(player).is_some()
        || parties.ballot_of(player).is_some()
}

/// Brings every screen up to date, and says when one next needs it.
fn show_huds(
    context: &mut Context,
    places: &Places<'_>,
    scoreboard: &Scoreboard,
    parties: &Parties,
    practice: &Practice,
) -> Option<Tick> {
    let Context {
        now,
        players,
        config,
        abilities,
        effects,
        rendered,
        changed,
        ..
    } = context;
    for (&id, player) in players.iter_mut() {
        if !*changed && player.hud.due().is_none_or(|due| due > *now) {
            continue;
        }
        let place = places.get(&id);
        let tally = place
            .and_then(|place| place.vote)
            .or_else(|| scoreboard.ballot_of(id))
            .or_else(|| parties.ballot_of(id))
            .map(|vote| vote.bar(id));
        let bar = tally
            .as_ref()
            .or_else(|| place?.view.bar.as_ref())
            .or_else(|| practice.bar(id))
            .or_else(|| parties.bar(id));
        let title = match place {
            Some(place) => place.view.title.as_ref(),
            None => parties.title(id),
        };
        let language = player.language;
        let mut render = |text: &Text| {
            rendered.get_or(text, language, || {
                config.catalogue.render(text, language, *abilities)
            })
        };
        effects.extend(player.hud.title(id, title, *now, &mut render));
        effects.extend(player.hud.bar(id, bar, *now, &mut render));
        let sidebar = place.and_then(|place| place.view.sidebar.as_ref());
        effects.extend(player.hud.sidebar(id, sidebar, *now, &mut render));
    }
    players.values().filter_map(|player| player.hud.due()).min()
}
