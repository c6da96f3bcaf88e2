//! One game: what it is, its options down the left, and the values of one of them on the right.

use madang_render::{Font, Rect};

use super::form::{EDGE, FAINT, Form, GOLD, PAPER, PLATE, STRAW, Style};
use super::list::PER_PAGE;
use super::{FOOTER, draw_cover};
use crate::menu::order::Order;
use crate::menu::page::{GamePage, chosen_label, window};
use crate::{MenuOption, Page, Text, text};

const ABOUT: Rect = Rect::new(10, 48, 492, 64);
const OPTIONS: Rect = Rect::new(10, 122, 222, 218);
const VALUES: Rect = Rect::new(232, 122, 270, 218);
const MOST_OPTIONS: usize = 12;
const MOST_COLUMNS: usize = 4;
const MOST_ROWS: usize = 8;
const GAP: i32 = 4;

pub(super) fn draw(form: &mut Form<'_>, header: Rect, page: &GamePage) {
    let game = &page.game;
    let back = Rect::new(header.x, 6, 92, 24);
    let list = Order::List {
        page: page.index / PER_PAGE,
    };
    let label = Text::literal("◀").and(text!("menu-all-games"));
    form.button(back, Style::Plain, &label, &list.line());
    let left = back.right() + 12;
    let width = header.right() - left;
    form.flush_left(
        (left, header.centre().1),
        width,
        Font::Large,
        STRAW,
        &game.info.name(),
    );

    let cover = draw_cover(form, (ABOUT.x, ABOUT.y), game);
    form.sheet.outline(cover.inset(-1), 1, EDGE);
    let left = cover.right() + 12;
    let width = ABOUT.right() - left;
    form.flush_left(
        (left, ABOUT.y + 6),
        width,
        Font::Normal,
        STRAW,
        &game.facts(&page.players),
    );
    let description = form.sheet.say(&game.description());
    let rect = Rect::new(left, ABOUT.y + 18, width, 48);
    form.sheet
        .paragraph(rect, Font::Normal, PAPER, &description);

    if let Some(option) = page.options.get(page.option) {
        options(form, page);
        values(form, page, option);
    } else if let Some(first) = game.guide.and_then(|guide| guide.pages.first()) {
        let (width, height) = Page::PICTURE_SIZE;
        let rect = Rect::around(OPTIONS.union(VALUES).centre(), width, height);
        (first.picture)(&mut form.sheet, rect);
        form.sheet.outline(rect.inset(-1), 1, EDGE);
    }
    footer(form, page);
}

fn options(form: &mut Form<'_>, page: &GamePage) {
    let count = page.options.len();
    let shown = window(count, page.option, MOST_OPTIONS);
    let height = (OPTIONS.height / shown.len() as i32).min(30);
    for (index, y) in shown.clone().zip((OPTIONS.y..).step_by(height as usize)) {
        let option = &page.options[index];
        let row = Rect {
            y,
            height,
            ..OPTIONS
        };
        if index == page.option {
            // It is the tab of the panel of values.
            form.plate(
                Rect {
                    width: row.width + 4,
                    ..row
                },
                PLATE,
            );
            form.sheet.fill(Rect { width: 3, ..row }, STRAW);
        }
        let rule = Rect::new(row.x, row.bottom() - 1, row.width, 1);
        form.sheet.fill(rule, PLATE);
        let is_lit = form.target(row, &page.show_line(index));
        let has_more_above = index == shown.start && index > 0;
        let has_more_below = index + 1 == shown.end && index + 1 < count;
        let name = match (has_more_above, has_more_below) {
            (true, _) => Text::literal("▲").and(option.name.clone()),
            (_, true) => Text::literal("▼").and(option.name.clone()),
            _ => option.name.clone(),
        };
        let (_, middle) = row.centre();
        let ink = if is_lit { GOLD } else { FAINT };
        let used = form.flush_left((row.x + 9, middle), 120, Font::Normal, ink, &name);
        let ink = if is_lit { GOLD } else { PAPER };
        let width = row.width - used - 24;
        form.flush_right((row.right() - 8, middle), width, ink, &chosen_label(option));
    }
}

fn values(form: &mut Form<'_>, page: &GamePage, option: &MenuOption) {
    form.plate(VALUES, PLATE);
    let area = VALUES.inset(8);
    let widest = option.values.iter().map(|value| {
        let label = form.sheet.say(&value.label);
        Font::Normal.width(&label)
    });
    let fitting = (area.width / (widest.max().unwrap_or(0) + 16)) as usize;
    // Labels are set smaller before any is left out.
    let needed = option.values.len().div_ceil(MOST_ROWS).min(3);
    let columns = fitting.min(option.values.len()).clamp(needed, MOST_COLUMNS);
    let shown = window(option.values.len(), option.chosen, columns * MOST_ROWS);
    let width = (area.width + GAP) / columns as i32;
    let height = ((area.height + GAP) / shown.len().div_ceil(columns) as i32).min(40);
    for (place, index) in shown.enumerate() {
        let rect = Rect::new(
            area.x + (place % columns) as i32 * width,
            area.y + (place / columns) as i32 * height,
            width - GAP,
            height - GAP,
        );
        let style = Style::chosen_if(index == option.chosen);
        form.button(
            rect,
            style,
            &option.values[index].label,
            &page.choose_line(index),
        );
    }
}

fn footer(form: &mut Form<'_>, page: &GamePage) {
    let rules = Rect {
        width: 110,
        ..FOOTER
    };
    // A double click on Open must not land on the Start that takes its place.
    let x = match page.note {
        Some(_) => rules.right() + 12,
        None => FOOTER.right() - 140,
    };
    let main = Rect {
        x,
        width: 140,
        ..FOOTER
    };
    if page.game.guide.is_some() {
        let line = Order::Rules(page.game.info, Some(0)).line();
        form.button(rules, Style::Plain, &text!("menu-rules"), &line);
    }
    if let Some(note) = &page.note {
        let left = if page.action.is_some() {
            main.right()
        } else {
            rules.right()
        };
        let centre = (left.midpoint(FOOTER.right()), FOOTER.centre().1);
        form.fitted(
            centre,
            FOOTER.right() - left - 12,
            Font::Normal,
            STRAW,
            note,
        );
    }
    if let Some((label, line)) = &page.action {
        form.button(main, Style::Main, label, line);
    }
}
