//! The quiz that a datapack starts by setting `#start` in `madang.quiz`, and its rounds and points.

use super::board::{Board, Objective};
use crate::context::Context;
use crate::room::{Place, Places, Rooms};
use crate::{GameInfo, Sender};

pub(super) const QUIZ: Objective = Objective {
    name: "madang.quiz",
    holders: &["#start", "#stop", "#round", "#rounds"],
    players: false,
};

pub(crate) struct PackQuiz {
    /// The game whose objective this is.
    game: Option<&'static GameInfo>,
    /// Every cell has been read once, so a request in one is not left over from an earlier run.
    started: bool,
    /// Requests that were taken as the last tick settled, when rooms can no longer change.
    stop: bool,
    start: bool,
}

pub(super) fn is_in_quiz(place: &Place<'_>) -> bool {
    place.playing && place.info.objective == Some(QUIZ.name)
}

impl PackQuiz {
    pub(super) fn new(game: Option<&'static GameInfo>) -> Self {
        Self {
            game,
            started: false,
            stop: false,
            start: false,
        }
    }

    pub(crate) fn tick(&mut self, context: &mut Context, rooms: &mut Rooms) {
        let Some(info) = self.game else { return };
        if std::mem::take(&mut self.stop) {
            rooms.stop_for_all(context, info);
        }
        if std::mem::take(&mut self.start)
            && let Err(reason) = rooms.start_for_all(context, info)
        {
            context.tell(Sender::Console, &reason.refusal());
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        !self.stop && !self.start
    }

    pub(super) fn sync(
        &mut self,
        context: &mut Context,
        board: &mut Board,
        places: &Places<'_>,
        is_complete: bool,
    ) {
        if is_complete || !self.started {
            let mut take = |holder| {
                board
                    .take(context, &QUIZ, holder)
                    .is_some_and(|value| value == 1 && self.started)
            };
            (self.stop, self.start) = (take("#stop"), take("#start"));
        }
        self.started |= is_complete;

        let in_quiz = |place: &&Place<'_>| is_in_quiz(place);
        let oldest = places
            .values()
            .filter(in_quiz)
            .min_by_key(|place| place.room);
        let (round, rounds) = oldest.map_or((0, 0), |place| place.view.round);
        board.set(context, &QUIZ, "#rounds", rounds.cast_signed());
        board.set(context, &QUIZ, "#round", round.cast_signed());
        // Points outlast their quiz, so that a pack can hand out prizes. The next quiz clears them.
        for player in oldest.map(|_| context.online()).unwrap_or_default() {
            match places.get(&player).filter(in_quiz) {
                Some(place) => board.set(context, &QUIZ, player, place.view.score),
                None => _ = board.take(context, &QUIZ, player),
            }
        }
    }
}
