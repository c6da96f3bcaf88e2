//! The games, twelve to a page.

use madang_render::{Font, Rect};

use super::form::{FAINT, Form, GOLD, NIGHT, PAPER, PLATE, RAISED, STRAW, Style, lantern};
use super::{FOOTER, WALL, draw_cover};
use crate::menu::order::Order;
use crate::menu::page::{ListPage, Listed};
use crate::{Text, text};

/// The highest head count that has a button.
pub(in crate::menu) const MOST_HEADS: usize = 10;
pub(super) const PER_PAGE: usize = 12;
const PER_ROW: i32 = 4;
const FIRST_TILE: Rect = Rect::new(10, 45, 120, 97);
/// From one tile to the next, across and down.
const PITCH: (i32, i32) = (124, 100);

pub(super) fn draw(form: &mut Form<'_>, header: Rect, list: &ListPage) {
    let count = list.games.len().div_ceil(PER_PAGE).max(1);
    let page = list.page.min(count - 1);
    let mut hint = text!("menu-hint");
    for (index, game) in (0..).zip(list.games.iter().skip(page * PER_PAGE).take(PER_PAGE)) {
        let rect = Rect {
            x: FIRST_TILE.x + index % PER_ROW * PITCH.0,
            y: FIRST_TILE.y + index / PER_ROW * PITCH.1,
            ..FIRST_TILE
        };
        if tile(form, rect, game) {
            hint = game.description();
        }
    }
    if list.games.is_empty() {
        form.sheet
            .centred(WALL.centre(), Font::Normal, PAPER, &text!("menu-empty"));
    }

    let middle = header.centre().1;
    form.sheet.art((header.x + 10, middle - 2), lantern(32));
    let left = header.x + 28;
    let title = form.flush_left(
        (left, middle),
        120,
        Font::Large,
        STRAW,
        &text!("menu-title"),
    );
    let left = left + title + 10;
    let rest = Rect::new(left, middle - 12, header.right() - left, 24);
    form.sheet.block(rest, Font::Small, FAINT, &hint);
    head_counts(form, list.head_count);
    if count > 1 {
        pager(form, page, count);
    }
}

/// Says whether it is pointed at.
fn tile(form: &mut Form<'_>, rect: Rect, game: &Listed) -> bool {
    let color = if game.suits { RAISED } else { PLATE };
    let is_lit = form.clickable(rect, color, &Order::game(game.info).line());
    let cover = draw_cover(form, (rect.x + 4, rect.y + 3), game);
    let ink = match (is_lit, game.suits) {
        (true, _) => GOLD,
        (false, true) => PAPER,
        (false, false) => {
            form.sheet.fill(cover, NIGHT.faded(60));
            FAINT
        }
    };
    let (x, _) = rect.centre();
    let width = rect.width - 4;
    form.fitted(
        (x, cover.bottom() + 8),
        width,
        Font::Normal,
        ink,
        &game.info.name(),
    );
    let facts = game.facts(&game.info.players);
    form.fitted((x, cover.bottom() + 22), width, Font::Small, FAINT, &facts);
    is_lit
}

fn head_counts(form: &mut Form<'_>, chosen: Option<usize>) {
    let label = text!("menu-head-count");
    form.fitted(
        (FOOTER.x + 24, FOOTER.centre().1),
        48,
        Font::Normal,
        FAINT,
        &label,
    );
    let mut x = FOOTER.x + 54;
    for count in [None].into_iter().chain((1..=MOST_HEADS).map(Some)) {
        let (width, label) = match count {
            None => (36, text!("menu-any-count")),
            Some(count) => (25, Text::literal(count.to_string())),
        };
        let style = Style::chosen_if(count == chosen);
        form.button(
            Rect { x, width, ..FOOTER },
            style,
            &label,
            &Order::HeadCount(count).line(),
        );
        x += width + 3;
    }
}

/// Its arrows go round, so that neither ever leaves the crosshair.
fn pager(form: &mut Form<'_>, page: usize, count: usize) {
    let place = Rect {
        x: FOOTER.right() - 110,
        width: 110,
        ..FOOTER
    };
    let arrows = [
        (place.x, "◀", (page + count - 1) % count),
        (place.right() - 38, "▶", (page + 1) % count),
    ];
    for (x, arrow, page) in arrows {
        let rect = Rect {
            x,
            width: 38,
            ..place
        };
        form.button(
            rect,
            Style::Plain,
            &Text::literal(arrow),
            &Order::List { page }.line(),
        );
    }
    let number = format!("{}/{count}", page + 1);
    form.sheet
        .label(place.centre(), Font::Normal, PAPER, number);
}
