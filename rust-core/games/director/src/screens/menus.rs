//! The title, the settings and the ending.

use madang_engine::{Text, text};
use madang_render::{Color, Font, Rect};

use super::{Sheet, Spot, WALL, Widgets};
use crate::art::*;
use crate::content::{Ending, Id, Tier};
use crate::fit::Fit;
use crate::narration;
use crate::order::{Order, Page};
use crate::rules::Run;
use crate::session::Session;
use crate::terms::Term;

pub(super) const BUTTONS: Rect = Rect::new(8, 350, 496, 28);

pub(super) fn tier_color(tier: Tier) -> Color {
    [ORANGE, GOLD, ROSE, FAINT][tier as usize]
}

/// The city at night, and the Bureau beneath it.
pub(super) fn masthead(sheet: &mut Sheet<'_>) {
    sheet.fill(WALL, PANEL);
    sheet.art((256, 110), skyline(0, (WALL.width, 220)));
    sheet.art((452, 40), Emblem::Moon.art(36, MANILA));
    sheet.art((256, 58), seal(88));
    sheet.centred((258, 126), Font::Large, PANEL, &text!("director-name"));
    sheet.centred((256, 124), Font::Large, GOLD, &text!("director-name"));
    sheet.fill(Rect::new(0, 220, WALL.width, 2), BRASS);
}

pub(super) fn title(sheet: &mut Sheet<'_>, session: &Session) {
    masthead(sheet);
    let (color, words) = if session.confirming {
        (ROSE, "director-confirm")
    } else {
        (FAINT, "director-motto")
    };
    sheet.centred((256, 242), Font::Normal, color, &text!(words));
    let is_main = |choice: &narration::Choice| {
        matches!(choice.order, Order::New | Order::Show(Page::Desk, _))
    };
    let (main, rest): (Vec<_>, Vec<_>) = narration::choices(session).into_iter().partition(is_main);
    sheet.buttons(Rect::around((256, 286), 172 * main.len() as i32, 40), &main);
    sheet.buttons(Rect::new(40, 320, 432, 30), &rest);
    sheet.centred((256, 368), Font::Small, DIM, &text!("director-how"));
}

/// A page's name across its top.
pub(super) fn heading(sheet: &mut Sheet<'_>, page: Page, emblem: Emblem, aside: &Text) {
    sheet.fill(Rect { height: 40, ..WALL }, PANEL);
    sheet.fill(Rect::new(0, 40, WALL.width, 1), BRASS);
    sheet.art((22, 20), emblem.art(24, BRASS));
    sheet.write((42, 4), Font::Large, GOLD, &page.name());
    let aside = sheet.say(aside);
    sheet.flush_right((502, 13), Font::Normal, FAINT, &aside);
}

pub(super) fn settings(sheet: &mut Sheet<'_>, session: &Session) {
    heading(sheet, Page::Settings, Emblem::Key, &Text::default());
    for (choice, top) in narration::choices(session)
        .into_iter()
        .zip((58..).step_by(70))
    {
        let Order::Switch(preference) = choice.order else {
            sheet.button(Rect::around(BUTTONS.centre(), 160, BUTTONS.height), &choice);
            continue;
        };
        let row = Rect::new(32, top, 448, 60);
        let on = session.preferences.has(preference);
        let lit = sheet.target(row, Spot::Button(choice.order));
        sheet.plate(row, lit);
        sheet.write(
            (row.x + 14, top + 10),
            Font::Normal,
            if lit { GOLD } else { PAPER },
            &choice.label,
        );
        sheet.write(
            (row.x + 14, top + 34),
            Font::Small,
            FAINT,
            &choice.detail.unwrap_or_default(),
        );
        let track = Rect::new(row.right() - 62, top + 19, 48, 22);
        sheet.fill(track, if on { GREEN } else { DIM });
        sheet.fill(
            Rect::new(track.x + if on { 26 } else { 2 }, track.y + 2, 20, 18),
            PAPER,
        );
    }
}

pub(super) fn ending(sheet: &mut Sheet<'_>, session: &Session, run: &Run, id: Id<Ending>) {
    let ending = &run.content.endings[id];
    let tier = ending.tier();
    sheet.fill(WALL, PANEL);
    sheet.art((256, 60), skyline(1 + tier as u32, (WALL.width, 120)));
    let medal = Rect::around((256, 56), 84, 84);
    sheet.fill(medal, PANEL);
    sheet.outline(medal, 2, tier_color(tier));
    sheet.art(medal.centre(), ending.emblem.art(60, tier_color(tier)));
    let is_new = session
        .codex
        .endings
        .get(run.content.endings.name(id))
        .is_some_and(|reached| reached.times == 1);
    if is_new {
        sheet.stamp((420, 34), Font::Normal, &text!("director-stamp-new"));
    }
    sheet.centred((256, 130), Font::Small, tier_color(tier), &tier.name());
    sheet.centred((256, 154), Font::Large, GOLD, &ending.title.text());
    sheet.block(
        Rect::around((256, 214), Fit::ENDING_TEXT.width, 80),
        Font::Normal,
        PAPER,
        &ending.text.text(),
    );

    let ledger = Rect::new(8, 262, 496, 82);
    sheet.fill(ledger, MANILA);
    sheet.write(
        (ledger.x + 8, ledger.y + 4),
        Font::Normal,
        NAVY,
        &Page::Chronicle.name(),
    );
    let summary = sheet.say(&narration::summary(session, run));
    sheet.flush_right(
        (ledger.right() - 8, ledger.y + 7),
        Font::Small,
        NAVY,
        &Font::Small.shorten(&summary, 400),
    );
    let last = session.chronicle.entries.iter().rev().take(3).rev();
    for (entry, top) in last.zip((ledger.y + 24..).step_by(18)) {
        super::archive::entry(sheet, entry, top);
    }
    sheet.buttons(BUTTONS, &narration::choices(session));
}
