//! The menu on a wall of four maps by three.

mod form;
mod game;
mod list;
mod rules;

use form::{Form, GREEN, INK, NIGHT, PLATE, Style, eaves, lantern};
pub(super) use list::MOST_HEADS;
use madang_render::{Picture, Rect, TILE};
pub(crate) use rules::rules_picture;

use super::order::Order;
use super::page::{Listed, Page};
use crate::room::{Role, Whereabouts};
use crate::{Guide, Screen, Sight, Text, Tick, text};

const COLUMNS: u8 = 4;
const ROWS: u8 = 3;
const WALL: Rect = Rect::new(0, 0, COLUMNS as i32 * TILE, ROWS as i32 * TILE);
const HEADER: Rect = Rect { height: 36, ..WALL };
/// Where the buttons at the bottom are.
const FOOTER: Rect = Rect::new(10, 349, WALL.width - 20, 29);
const EAVES: Rect = Rect::new(0, HEADER.bottom(), WALL.width, 5);

/// The button that closes the menu.
#[derive(Clone, Copy)]
enum Exit<'a> {
    Close,
    BackToGame,
    /// The game under the menu is waiting for the player to do this.
    Called(&'a Text),
}

pub(super) fn of(page: Page, room: Option<Whereabouts>, asked_at: Tick) -> Screen {
    Screen::new(COLUMNS, ROWS, move |sight| {
        draw(sight, &page, room.as_ref())
    })
    .into_menu(asked_at)
}

fn draw(sight: &Sight<'_>, page: &Page, room: Option<&Whereabouts>) -> Picture {
    let is_in_game = room.is_some_and(|room| matches!(room.role, Role::Player | Role::Spectator));
    let exit = match room.and_then(|room| room.call.as_ref()) {
        Some(call) => Exit::Called(call),
        None if is_in_game => Exit::BackToGame,
        None => Exit::Close,
    };
    let (mut form, header) = blank(sight, exit);
    match page {
        Page::List(page) => list::draw(&mut form, header, page),
        Page::Game(page) => game::draw(&mut form, header, page),
        Page::Rules(page) => rules::draw(&mut form, header, page, is_in_game),
    }
    form.sheet.finish()
}

/// What every page has, and the part of the header that is left for the page.
fn blank<'a>(sight: &Sight<'a>, exit: Exit<'_>) -> (Form<'a>, Rect) {
    let mut form = Form::new(sight);
    form.sheet.fill(WALL, NIGHT);
    form.sheet.fill(HEADER, INK);
    if let Exit::Called(_) = exit {
        form.sheet.fill(EAVES, GREEN);
        form.sheet.outline(WALL, 3, GREEN);
    } else {
        form.sheet
            .art(EAVES.centre(), eaves((EAVES.width, EAVES.height)));
    }
    let (width, style, label) = match exit {
        Exit::Close => (60, Style::Plain, text!("menu-close")),
        Exit::BackToGame => (130, Style::Plain, text!("menu-back-to-game")),
        Exit::Called(call) => (210, Style::Main, text!("menu-call", call = call.clone())),
    };
    let rect = Rect::new(FOOTER.right() - width, 6, width, 24);
    form.button(rect, style, &label, &Order::Close.line());
    (form, Rect::new(10, 0, rect.x - 20, HEADER.height))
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
