//! A game that a datapack starts by setting `#start` in the game's objective, and its rounds and
//! points.

use super::board::{Board, Objective, SERVER};
use crate::context::Context;
use crate::room::{Place, Places, Rooms};
use crate::{Game, GameInfo, Sender, Setting};

/// Lets a datapack run a game through its [objective](GameInfo::objective). There, `#start` starts
/// it for everyone and `#stop` stops it, `#round` and `#rounds` show
/// [`View::round`](crate::View::round), and the players' scores stay until its next start.
#[derive(Clone, Copy, Debug)]
pub struct PackControl {
    /// Another objective, whose `#server` says whether the game is [turned on](Game::switch). It is
    /// written only for a pack that has made the game's own objective too.
    pub announced_in: Option<&'static str>,
}

pub(super) struct PackGame {
    info: &'static GameInfo,
    switch: Option<&'static Setting>,
    pub(super) objective: Objective,
    pub(super) announcement: Option<Objective>,
    /// Every cell has been read once, so a request in one is not left over from an earlier run.
    started: bool,
    /// Requests that were taken as the last tick settled, when rooms can no longer change.
    stop: bool,
    start: bool,
}

impl PackGame {
    /// `None` unless the game lets packs run it.
    pub(super) fn of(game: &dyn Game) -> Option<Self> {
        let control = game.pack_control()?;
        let objective = |name, holders| Objective {
            name,
            holders,
            players: false,
        };
        Some(Self {
            info: game.info(),
            switch: game.switch(),
            objective: objective(
                game.info().objective?,
                &["#start", "#stop", "#round", "#rounds"][..],
            ),
            announcement: control.announced_in.map(|name| objective(name, &[SERVER])),
            started: false,
            stop: false,
            start: false,
        })
    }

    pub(super) fn tick(&mut self, context: &mut Context, rooms: &mut Rooms) {
        if std::mem::take(&mut self.stop) {
            rooms.stop_for_all(context, self.info);
        }
        if std::mem::take(&mut self.start)
            && let Err(reason) = rooms.start_for_all(context, self.info)
        {
            context.tell(Sender::Console, &reason.refusal());
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        !self.stop && !self.start
    }

    pub(super) fn is_played_at(&self, place: &Place<'_>) -> bool {
        place.playing && place.info.id == self.info.id
    }

    pub(super) fn announce(&self, context: &mut Context, board: &mut Board) {
        if let Some(announcement) = &self.announcement
            && board.exists(&self.objective)
        {
            let settings = &context.config.settings;
            let is_on = !settings.disables(self.info)
                && self.switch.is_none_or(|switch| settings.flag(switch));
            board.set(context, announcement, SERVER, is_on.into());
        }
    }

    pub(super) fn sync(
        &mut self,
        context: &mut Context,
        board: &mut Board,
        places: &Places<'_>,
        is_complete: bool,
    ) {
        let objective = &self.objective;
        if is_complete || !self.started {
            self.stop = board.take(context, objective, "#stop") == Some(1) && self.started;
            self.start = board.take(context, objective, "#start") == Some(1) && self.started;
        }
        self.started |= is_complete;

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
