//! The points so far, at the side of every screen.

use std::sync::Arc;

use madang_engine::{Color, Room, Sidebar, text};

use crate::contest::Contest;
use crate::settings::SIDEBAR;

/// It comes with the first song, as that of the datapack does.
pub(super) fn of(room: &Room<'_>, contest: &Contest) -> Option<Arc<Sidebar>> {
    let (round, rounds) = contest.round();
    if round == 0 || !room.settings().flag(&SIDEBAR) {
        return None;
    }
    let sides = contest.sides().into_iter();
    Some(Arc::new(Sidebar {
        title: text!("quiz-sidebar", round = round, rounds = rounds).color(Color::Gold),
        scores: sides.map(|it| (it.name, it.points.cast_signed())).collect(),
    }))
}
