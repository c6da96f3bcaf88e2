//! One page of a game's guide.

use madang_render::{Font, Picture, Rect};

use super::form::{EDGE, FAINT, Form, PAPER, STRAW, Style};
use super::{Exit, FOOTER, blank};
use crate::menu::order::Order;
use crate::menu::page::RulesPage;
use crate::{Page, Sight, Text, text};

const PICTURE: Rect = Rect::new(16, 45, Page::PICTURE_SIZE.0, Page::PICTURE_SIZE.1);
const TEXT: Rect = Rect {
    y: PICTURE.bottom() + 5,
    height: Page::TEXT_LINES as i32 * Font::Normal.height(),
    ..PICTURE
};
const BUTTON_WIDTH: i32 = 130;

pub(super) fn draw(form: &mut Form<'_>, header: Rect, rules: &RulesPage, is_in_game: bool) {
    let RulesPage { info, guide, .. } = *rules;
    let count = guide.pages.len();
    let index = rules.page.min(count - 1);
    let mut left = PICTURE.x;
    // In a game, the way back to it takes the room of its name.
    if !is_in_game {
        let corner = (left, header.centre().1);
        left += form.flush_left(corner, 130, Font::Normal, FAINT, &info.name()) + 10;
    }
    let rest = Rect::new(left, header.y, header.right() - left, header.height);
    draw_page(form, rest, &guide.pages[index]);

    let line = |page| Order::Rules(info, Some(page)).line();
    let mut rect = Rect {
        width: BUTTON_WIDTH,
        ..FOOTER
    };
    if index > 0 {
        let label = Text::literal("◀").and(text!("menu-previous"));
        form.button(rect, Style::Plain, &label, &line(index - 1));
    }
    rect.x = FOOTER.right() - BUTTON_WIDTH;
    let (label, next) = if index + 1 < count {
        (text!("menu-next").and(Text::literal("▶")), line(index + 1))
    } else if is_in_game {
        (text!("menu-back-to-game"), Order::Close.line())
    } else {
        (text!("menu-play"), Order::game(info).line())
    };
    form.button(rect, Style::Main, &label, &next);
    let number = format!("{}/{count}", index + 1);
    form.sheet
        .label(FOOTER.centre(), Font::Normal, FAINT, number);
}

fn draw_page(form: &mut Form<'_>, header: Rect, page: &Page) {
    let corner = (header.x, header.centre().1);
    form.flush_left(corner, header.width, Font::Large, STRAW, &page.title());
    (page.picture)(&mut form.sheet, PICTURE);
    form.sheet.outline(PICTURE.inset(-1), 1, EDGE);
    let text = form.sheet.say(&page.text());
    // An owner's own wording may be longer than ours.
    let fits = Font::Normal.wrap(&text, TEXT.width).len() <= Page::TEXT_LINES;
    let font = if fits { Font::Normal } else { Font::Small };
    form.sheet.paragraph(TEXT, font, PAPER, &text);
}

/// A page by itself, with no way to the others.
pub(crate) fn rules_picture(sight: &Sight<'_>, page: &Page) -> Picture {
    let (mut form, header) = blank(sight, Exit::Close);
    draw_page(&mut form, header, page);
    form.sheet.finish()
}
