//! A game's own objective, in which a datapack sets `#start` or `#stop` and reads the players'
//! scores.

use std::sync::Arc;

use super::board::Board;
use super::objective::{Objective, ObjectiveName, SERVER};
use crate::context::Context;
use crate::room::{Place, Places, Rooms};
use crate::{Game, Sender};

/// Lets a datapack follow a game round by round in its [objective](crate::GameInfo::objective).
/// There, `#round` and `#rounds` show [`View::round`](crate::View::round), and the players' scores
/// stay until its next start. Any game can be started and stopped without this.
#[derive(Clone, Copy, Debug)]
pub struct PackControl {
    /// Another objective, whose `#server` says whether the game is [turned on](Game::switch). It is
    /// written only for a pack that has made the game's own objective too.
    pub announced_in: Option<&'static str>,
}

pub(super) struct PackGame {
    game: Arc<dyn Game>,
    /// It has a [`PackControl`].
    has_rounds: bool,
    pub(super) objective: Objective,
    pub(super) announcement: Option<Objective>,
    /// Every cell has been read once, so a request in one is not left over from an earlier run.
    started: bool,
    /// Requests that were taken as the last tick settled, when rooms can no longer change.
    stop: bool,
    start: bool,
}

impl PackGame {
    pub(super) fn of(game: &Arc<dyn Game>) -> Self {
        let info = game.info();
        let control = game.pack_control();
        let objective = Objective {
            name: info
                .objective
                .map_or(ObjectiveName::Game(info.id), ObjectiveName::Fixed),
            holders: match control {
                Some(_) => &["#start", "#stop", "#round", "#rounds"],
                None => &["#start", "#stop"],
            },
            games: false,
            players: control.is_none(),
        };
        let announced_in = control.and_then(|control| control.announced_in);
        Self {
            game: game.clone(),
            has_rounds: control.is_some(),
            objective,
            announcement: announced_in.map(|name| Objective::new(name, &[SERVER])),
            started: false,
            stop: false,
            start: false,
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context, rooms: &mut Rooms) {
        if std::mem::take(&mut self.stop) {
            rooms.stop_for_all(context, self.game.info());
        }
        if std::mem::take(&mut self.start)
            && let Err(reason) = rooms.start_for_all(context, self.game.info())
        {
            context.tell(Sender::Console, &reason.refusal());
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        !self.stop && !self.start
    }

    /// Has the players' points read only while they can change.
    pub(super) fn choose_cells(&self, board: &mut Board, places: &Places<'_>) {
        if self.has_rounds {
            let is_played = places.values().any(|place| self.is_played_at(place));
            board.want_players(&self.objective, is_played);
        }
    }

    pub(super) fn sync(
        &mut self,
        context: &mut Context,
        board: &mut Board,
        places: &Places<'_>,
        is_complete: bool,
    ) {
        let is_fresh = self.started;
        self.started |= is_complete;
        if !board.exists(&self.objective) {
            return;
        }
        if is_complete || !is_fresh {
            self.stop = board.take(context, &self.objective, "#stop") == Some(1) && is_fresh;
            self.start = board.take(context, &self.objective, "#start") == Some(1) && is_fresh;
        }
        if let Some(announcement) = &self.announcement {
            let is_on = context.offers(self.game.as_ref()).is_ok();
            board.set(context, announcement, SERVER, is_on.into());
        }
        if self.has_rounds {
            self.publish_rounds(context, board, places);
        } else {
            self.publish_players(context, board, places);
        }
    }

    fn is_played_at(&self, place: &Place<'_>) -> bool {
        place.playing && place.info.id == self.game.info().id
    }

    /// Each player's score if the game keeps one, and otherwise whether they are playing it.
    fn publish_players(&self, context: &mut Context, board: &mut Board, places: &Places<'_>) {
        let info = self.game.info();
        for player in context.online() {
            let score = match places.get(&player) {
                Some(place) if place.info.id != info.id => 0,
                Some(place) if info.objective.is_some() => place.view.score,
                Some(place) => place.playing.into(),
                None => 0,
            };
            board.set(context, &self.objective, player, score);
        }
    }

    fn publish_rounds(&self, context: &mut Context, board: &mut Board, places: &Places<'_>) {
        let objective = &self.objective;
        let is_in_game = |place: &&Place<'_>| self.is_played_at(place);
        let oldest = places
            .values()
            .filter(is_in_game)
            .min_by_key(|place| place.room);
        let (round, rounds) = oldest.map_or((0, 0), |place| place.view.round);
        board.set(context, objective, "#rounds", rounds.cast_signed());
        board.set(context, objective, "#round", round.cast_signed());
        // Points outlast their game, so that a pack can hand out prizes. The next game clears them.
        if oldest.is_none() {
            return;
        }
        for player in context.online() {
            match places.get(&player).filter(is_in_game) {
                Some(place) => board.set(context, objective, player, place.view.score),
                None => _ = board.take(context, objective, player),
            }
        }
    }
}
