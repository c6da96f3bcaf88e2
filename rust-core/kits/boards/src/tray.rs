//! The strip beside a board in which the captured pieces lie.

use madang_render::{Art, Color, Font, Rect};
use madang_table::Sheet;

const AREA: Rect = Rect::new(360, 16, 21, 352);
const GROUND: Color = Color::hex(0x976D4D);

/// The captured pieces of one kind.
pub struct Pile {
    /// One of them, about 20 pixels across.
    pub art: Art,
    /// How many there are.
    pub count: usize,
}

/// Lays what the near player has taken from the bottom up, and what the far one has from the top
/// down. Each has a pile for every kind of piece, of which six fit.
pub fn draw<S>(sheet: &mut Sheet<'_, S>, near: &[Pile], far: &[Pile]) {
    sheet.fill(AREA, GROUND);
    let slot = AREA.height / (near.len() + far.len()) as i32;
    lay(sheet, far, AREA.y, slot);
    lay(sheet, near, AREA.bottom() - slot, -slot);
}

fn lay<S>(sheet: &mut Sheet<'_, S>, piles: &[Pile], mut top: i32, step: i32) {
    let (x, _) = AREA.centre();
    for pile in piles.iter().filter(|pile| pile.count > 0) {
        sheet.art((x, top + (step.abs() - 9) / 2), pile.art);
        if pile.count > 1 {
            let count = format!("×{}", pile.count);
            sheet.label((x, top + step.abs() - 5), Font::Small, Color::WHITE, count);
        }
        top += step;
    }
}
