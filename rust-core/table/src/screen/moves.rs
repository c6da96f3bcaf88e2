//! The panel's numbered list of moves.

use madang_engine::Text;
use madang_render::{Font, Rect};

use super::panel::{FAINT, INK, Panel, RAISED, rows};
use crate::Looks;

const COLUMNS: usize = 2;

impl<G: Looks> Panel<'_, G> {
    /// Shows as many of the last rows as fit. The newest move is the brightest.
    pub(super) fn moves(&mut self, rect: Rect, moves: &[Text]) {
        self.picture.fill(rows(rect.y - 2, rect.y - 1), RAISED);
        let height = Font::Small.height();
        let width = rect.width / COLUMNS as i32;
        let room = (rect.height / height) as usize;
        let first = moves.len().div_ceil(COLUMNS).saturating_sub(room) * COLUMNS;
        let shown = &moves[first..];
        for (index, written) in shown.iter().enumerate() {
            let x = rect.x + (index % COLUMNS) as i32 * width;
            let y = rect.y + (index / COLUMNS) as i32 * height;
            let color = if index + 1 == shown.len() { INK } else { FAINT };
            let written = Font::Small.shorten(&self.say(written), width - 1);
            self.picture.text((x, y), Font::Small, color, written);
        }
    }
}
