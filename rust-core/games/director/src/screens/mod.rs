//! The screens, on a wall of four maps by three.

mod archive;
mod card;
mod council;
mod desk;
mod menus;
mod meters;
mod spot;
mod widgets;

use madang_engine::{Sight, text};
use madang_render::{Font, Picture, Rect, TILE};

pub(super) use self::meters::{GOOD_EMBLEMS, faction_color, risk_emblem};
pub(super) use self::spot::Spot;
use self::widgets::Widgets;
use super::art::{FAINT, FELT};
use super::order::Page;
use super::rules::Stage;
use super::session::Session;
use super::terms::Turn;

pub(super) const COLUMNS: u8 = 4;
pub(super) const ROWS: u8 = 3;
const WALL: Rect = Rect::new(0, 0, COLUMNS as i32 * TILE, ROWS as i32 * TILE);

type Sheet<'a> = madang_engine::Sheet<'a, Spot>;

pub(super) fn draw(session: &Session, sight: &Sight<'_>) -> Picture {
    let mut sheet = Sheet::new(sight);
    sheet.fill(WALL, FELT);
    match (session.page, &session.run) {
        (Page::Desk, Some(run)) => match &run.stage {
            Stage::Card(card) => desk::draw(&mut sheet, session, run, *card, None),
            Stage::Council(meeting) | Stage::Verdict(meeting) | Stage::Adjourned(meeting) => {
                council::draw(&mut sheet, session, run, meeting);
            }
            Stage::Over(ending) => menus::ending(&mut sheet, session, run, *ending),
        },
        (Page::Title | Page::Desk, _) => menus::title(&mut sheet, session),
        (Page::Settings, _) => menus::settings(&mut sheet, session),
        (Page::Codex, _) => archive::codex(&mut sheet, session),
        (Page::Chronicle, _) => archive::chronicle(&mut sheet, session),
        (Page::Scars, _) => archive::scars(&mut sheet, session),
    }
    sheet.finish()
}

/// The desk as it was `before` its card was signed, with the stamp on the card.
pub(super) fn stamped(before: &Session, turn: Turn, sight: &Sight<'_>) -> Picture {
    let mut sheet = Sheet::new(sight);
    sheet.fill(WALL, FELT);
    if let Some(run) = &before.run
        && let Stage::Card(card) = run.stage
    {
        desk::draw(&mut sheet, before, run, card, Some(turn));
    }
    sheet.finish()
}

/// What is shown until storage has answered.
pub(super) fn waiting(sight: &Sight<'_>) -> Picture {
    let mut sheet = Sheet::new(sight);
    menus::masthead(&mut sheet);
    sheet.centred((256, 290), Font::Normal, FAINT, &text!("director-loading"));
    sheet.finish()
}
