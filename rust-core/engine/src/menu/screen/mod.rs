//! The menu on a wall of four maps by three.

mod form;
mod game;
mod list;
mod rules;

use form::{Form, GREEN, INK, NIGHT, PLATE, Style, eaves, lantern};
pub(super) use list::MOST_HEADS;
use madang_render::{Font, Picture, Rect, TILE};
pub(crate) use rules::rules_picture;

use super::order::Order;
use super::page::{Listed, Page};
use crate::room::{Role, Whereabouts};
use crate::{Guide, Screen, Sight, Text, text};

const COLUMNS: u8 = 4;
const ROWS: u8 = 3;
const WALL: Rect = Rect::new(0, 0, COLUMNS as i32 * TILE, ROWS as i32 * TILE);
const HEADER: Rect = Rect { height: 36, ..WALL };
/// Where the buttons at the bottom are.
const FOOTER: Rect = Rect::new(10, 349, WALL.width - 20, 29);
const CLOSE: Rect = Rect::new(WALL.width - 70, 6, 60, 24);
const BACK_TO_GAME: Rect = Rect::new(WALL.width - 130, 6, 120, 24);

pub(super) fn of(page: Page, room: Option<Whereabouts>) -> Screen {
    Screen::new(COLUMNS, ROWS, move |sight| {
        draw(sight, &page, room.as_ref())
    })
    .into_menu()
}

fn draw(sight: &Sight<'_>, page: &Page, room: Option<&Whereabouts>) -> Picture {
    let is_in_game = room.is_some_and(|room| matches!(room.role, Role::Player | Role::Spectator));
    let (mut form, header) = blank(sight, is_in_game);
    match page {
        Page::List(page) => list::draw(&mut form, header, page),
        Page::Game(page) => game::draw(&mut form, header, page),
        Page::Rules(page) => rules::draw(&mut form, header, page, is_in_game),
    }
    if let Some(call) = room.and_then(|room| room.call.as_ref()) {
        draw_call(&mut form, call);
    }
    form.sheet.finish()
}

/// What every page has, and the part of the header that is left for the page.
fn blank<'a>(sight: &Sight<'a>, is_in_game: bool) -> (Form<'a>, Rect) {
    let mut form = Form::new(sight);
    form.sheet.fill(WALL, NIGHT);
    form.sheet.fill(HEADER, INK);
    form.sheet
        .art((HEADER.centre().0, HEADER.bottom() + 2), eaves(WALL.width));
    let (rect, label) = if is_in_game {
        (BACK_TO_GAME, text!("menu-back-to-game"))
    } else {
        (CLOSE, text!("menu-close"))
    };
    form.button(rect, Style::Plain, &label, &Order::Close.line());
    (form, Rect::new(10, 0, rect.x - 20, HEADER.height))
}

/// The game under the menu is waiting for the player.
fn draw_call(form: &mut Form<'_>, call: &Text) {
    let banner = Rect {
        height: HEADER.height + 5,
        ..WALL
    };
    form.sheet.outline(WALL, 4, GREEN);
    form.clickable(banner, GREEN, &Order::Close.line());
    let words = text!("menu-call", call = call.clone());
    form.fitted(
        banner.centre(),
        banner.width - 16,
        Font::Normal,
        INK,
        &words,
    );
}

/// A game's cover, by its top left corner.
fn draw_cover(form: &mut Form<'_>, (x, y): (i32, i32), game: &Listed) -> Rect {
    let (width, height) = Guide::COVER_SIZE;
    let rect = Rect::new(x, y, width, height);
    match game.guide {
        Some(guide) => (guide.cover)(&mut form.sheet, rect),
        None => {
            form.sheet.fill(rect, PLATE);
            form.sheet.art(rect.centre(), lantern(48));
        }
    }
    rect
}
