//! The column beside the board: the game's name, its seats, the state of play and the viewer's buttons.

use madang_engine::{Text, text};
use madang_screen::{Color, Font, Rect, TILE};

use crate::{BOARD, Looks, Outcome, Seat, Sheet};

const PANEL: Rect = Rect::new(BOARD.right(), 0, TILE, BOARD.height);
const MARGIN: i32 = 6;
const BUTTON_HEIGHT: i32 = 24;

const BACKGROUND: Color = Color::hex(0x251610);
const RAISED: Color = Color::hex(0x4C3223);
const INK: Color = Color::hex(0xFFFCF5);
const FAINT: Color = Color::hex(0xD1B1A1);
const GOLD: Color = Color::hex(0xFAEE4D);

/// Draws a whole screen: the game's board and the panel.
pub(crate) fn draw<G: Looks>(view: &G::View, awaited: &[Seat], outcome: Option<&Outcome>, sheet: &mut Sheet<'_>) {
    G::draw(view, sheet);
    sheet.fill(PANEL, BACKGROUND);
    let inner = PANEL.inset(MARGIN);
    let name = sheet.say(&text!(format!("{}-name", G::KIND.label.en)));
    sheet.label((inner.centre().0, 14), Font::Normal, GOLD, name);

    // A full card table shows its seats on the board, and has no room for them here.
    let listed = if sheet.names.len() <= 4 { sheet.names } else { &[] };
    let mut top = 28;
    for (seat, name) in (0..).map(Seat).zip(listed) {
        let (card, to_play) = (Rect { y: top, height: 34, ..inner }, awaited.contains(&seat));
        sheet.fill(card, RAISED);
        if to_play {
            sheet.outline(card, 1, GOLD);
            sheet.text((card.right() - 13, top + 3), Font::Small, GOLD, "◀");
        }
        sheet.text((card.x + 4, top + 2), Font::Normal, INK, Font::Normal.shorten(name, card.width - 18));
        let about = Font::Small.shorten(&sheet.say(&G::about_seat(view, seat)), card.width - 8);
        sheet.text((card.x + 4, top + 19), Font::Small, FAINT, about);
        top += 38;
    }

    let buttons = G::buttons(view, sheet.picked);
    let columns = if buttons.len() > 4 { 2 } else { 1 };
    let (width, rows) = ((inner.width + 4) / columns, (buttons.len() as i32 + columns - 1) / columns);
    let buttons_top = inner.bottom() - rows * (BUTTON_HEIGHT + 4) + 4;
    for (index, button) in (0..).zip(buttons) {
        let (x, y) = (inner.x + index % columns * width, buttons_top + index / columns * (BUTTON_HEIGHT + 4));
        self::button(sheet, Rect::new(x, y, width - 4, BUTTON_HEIGHT), &button.label, button.spot);
    }

    if let Some(status) = outcome.map(|outcome| outcome.reason.clone()).or_else(|| G::status(view)) {
        let status = sheet.say(&status);
        sheet.paragraph(Rect { y: top + 2, height: buttons_top - top - 4, ..inner }, Font::Normal, INK, &status);
    }
}

fn button(sheet: &mut Sheet<'_>, rect: Rect, label: &Text, spot: String) {
    let label = sheet.say(label);
    let font = if Font::Normal.width(&label) <= rect.width - 4 { Font::Normal } else { Font::Small };
    sheet.fill(rect, RAISED);
    sheet.outline(rect, 1, FAINT);
    sheet.label(rect.centre(), font, INK, font.shorten(&label, rect.width - 2));
    sheet.spot(rect, spot);
}
