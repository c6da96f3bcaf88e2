//! The bot: a search for corners and for room to move.

use madang_table::Thought;

use super::discs::Discs;
use super::{Action, Othello};
use madang_boards::Seen;
use madang_boards::search::{self, Node, WON};

/// Each corner, the square diagonally next to it, and the two beside it.
const CORNERS: [(u64, u64, u64); 4] = [
    (1, 1 << 9, 1 << 1 | 1 << 8),
    (1 << 7, 1 << 14, 1 << 6 | 1 << 15),
    (1 << 56, 1 << 49, 1 << 48 | 1 << 57),
    (1 << 63, 1 << 54, 1 << 55 | 1 << 62),
];
const EDGES: u64 = 0xFF81_8181_8181_81FF;

impl Othello {
    pub(crate) fn think(
        view: &Seen<Self>,
        actions: &[Action],
        thought: &mut Thought<'_>,
    ) -> Action {
        search::best(
            actions
                .iter()
                .map(|&action| (action, Some(view.game.discs.played(action))))
                .collect(),
            thought,
        )
    }
}

impl Node for Discs {
    type Move = Action;

    fn moves(&self) -> Vec<Action> {
        let mut actions = self.actions();
        actions.sort_by_cached_key(|&action| self.played(action).openings().count_ones());
        actions
    }

    fn after(&self, &action: &Action) -> Self {
        self.played(action)
    }

    fn estimate(&self) -> i32 {
        let lead = |mask: u64| {
            (self.own & mask).count_ones() as i32 - (self.other & mask).count_ones() as i32
        };
        let [own, other] =
            [*self, self.played(Action::Pass)].map(|side| side.openings().count_ones() as i32);
        if own + other == 0 {
            return lead(u64::MAX).signum() * WON + lead(u64::MAX) * 100;
        }
        // A disc beside a corner gives the corner away, until it is taken.
        let corner = |&(corner, diagonal, beside): &(u64, u64, u64)| match lead(corner) {
            0 => -40 * lead(diagonal) - 15 * lead(beside),
            held => 120 * held + 10 * lead(beside),
        };
        CORNERS.iter().map(corner).sum::<i32>() + 10 * (own - other) + 3 * lead(EDGES)
    }
}
