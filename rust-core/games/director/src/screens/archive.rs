//! The three records: the codex, the chronicle and the scars.

use madang_engine::{Text, text};
use madang_render::{Color, Font, Rect};

use super::menus::{BUTTONS, heading, tier_color};
use super::{Sheet, Spot, Widgets};
use crate::art::*;
use crate::content::Scar;
use crate::fit::Fit;
use crate::narration;
use crate::order::{Order, Page};
use crate::records::{Entry, Left, Matter};
use crate::session::{LEAF, Session};
use crate::terms::Term;

const ENDINGS_ACROSS: usize = 11;
const ENDINGS_SHOWN: usize = 3 * ENDINGS_ACROSS;
const SCARS_SHOWN: usize = 10;
const RULE: Color = Color::hex(0xD5C98C);

/// Lays the spot of an entry, and says whether it is the one to show: the one pointed at, or else
/// the one open.
fn is_open(sheet: &mut Sheet<'_>, session: &Session, rect: Rect, place: usize) -> bool {
    let open = Order::Show(session.page, Some(place + 1));
    sheet.spot(rect, Spot::Button(open));
    match sheet.pointed() {
        Some(Spot::Button(Order::Show(page, Some(number)))) if page == session.page => {
            number == place + 1
        }
        _ => place == session.place,
    }
}

pub(super) fn codex(sheet: &mut Sheet<'_>, session: &Session) {
    heading(
        sheet,
        Page::Codex,
        Emblem::Book,
        &narration::codex_count(session),
    );
    sheet.buttons(BUTTONS, &narration::choices(session));
    let page = Rect::new(8, 194, 496, 150);
    let first = session.place / ENDINGS_SHOWN * ENDINGS_SHOWN;
    sheet.fill(page, PAPER);
    for (slot, id) in session
        .endings()
        .into_iter()
        .skip(first)
        .take(ENDINGS_SHOWN)
        .enumerate()
    {
        let ending = &session.content.endings[id];
        let reached = session.codex.endings.get(session.content.endings.name(id));
        let cell = Rect::new(
            10 + 45 * (slot % ENDINGS_ACROSS) as i32,
            50 + 46 * (slot / ENDINGS_ACROSS) as i32,
            42,
            42,
        );
        let open = is_open(sheet, session, cell, first + slot);
        sheet.plate(cell, open);
        match reached {
            Some(_) => sheet.art(
                cell.centre(),
                ending.emblem.art(28, tier_color(ending.tier())),
            ),
            None => sheet.label(cell.centre(), Font::Normal, DIM, "?"),
        }
        if !open {
            continue;
        }
        let number =
            Text::literal(format!("No. {:02} ·", first + slot + 1)).and(ending.tier().name());
        sheet.write((24, page.y + 6), Font::Small, DIM, &number);
        if let Some(reached) = reached {
            let counts = sheet.say(&text!(
                "director-reached",
                times = reached.times,
                longest = reached.longest
            ));
            sheet.flush_right((488, page.y + 6), Font::Small, DIM, &counts);
            sheet.write((24, page.y + 22), Font::Large, NAVY, &ending.title.text());
            let story = sheet.read(&ending.text);
            sheet.paragraph(
                Rect::new(24, page.y + 60, Fit::ENDING_TEXT.width, 80),
                Font::Normal,
                PANEL,
                story,
            );
        } else {
            sheet.fill(Rect::new(24, page.y + 28, 180, 22), PANEL);
            sheet.write(
                (24, page.y + 62),
                Font::Normal,
                PANEL,
                &text!(format!("director-{}-hint", ending.tier().word())),
            );
            redact(sheet, Rect::new(24, page.y + 88, 464, 48), first + slot);
        }
    }
}

pub(super) fn chronicle(sheet: &mut Sheet<'_>, session: &Session) {
    let leaves = Text::literal(format!(
        "{} / {}",
        session.place + 1,
        session.places(Page::Chronicle)
    ));
    heading(sheet, Page::Chronicle, Emblem::Stamp, &leaves);
    let ledger = Rect::new(8, 48, 496, 296);
    sheet.fill(ledger, MANILA);
    for (column, x) in [("when", 16), ("matter", 70), ("decision", 282)] {
        sheet.write(
            (x, 53),
            Font::Small,
            NAVY,
            &text!(format!("director-column-{column}")),
        );
    }
    let entries = session
        .chronicle
        .entries
        .iter()
        .skip(session.place * LEAF)
        .take(LEAF);
    for (line, top) in entries.zip((70..).step_by(18)) {
        entry(sheet, line, top);
    }
    if session.chronicle.entries.is_empty() {
        sheet.centred(
            ledger.centre(),
            Font::Normal,
            DIM,
            &text!("director-chronicle-empty"),
        );
    }
    sheet.buttons(BUTTONS, &narration::choices(session));
}

/// One line of the ledger.
pub(super) fn entry(sheet: &mut Sheet<'_>, entry: &Entry, top: i32) {
    let (subject, decision) = entry.matter.words();
    let (mark, color) = match entry.matter {
        Matter::Signed { turn, .. } => (["◀", "▶", "▲"][turn as usize], PANEL),
        Matter::SteppedIn { .. } | Matter::Voted { .. } => ("◆", RED),
    };
    sheet.fill(Rect::new(14, top - 1, 484, 1), RULE);
    sheet.write(
        (16, top + 2),
        Font::Small,
        DIM,
        &text!("director-week", week = entry.week),
    );
    let subject = sheet.say(&subject);
    let decision = sheet.say(&decision);
    sheet.text(
        (70, top),
        Font::Normal,
        color,
        Font::Normal.shorten(&subject, 206),
    );
    sheet.text(
        (282, top),
        Font::Normal,
        color,
        format!("{mark} {decision}"),
    );
}

pub(super) fn scars(sheet: &mut Sheet<'_>, session: &Session) {
    let scars = &session.content.scars;
    let fresh = session
        .scars
        .left
        .values()
        .filter(|left| left.week.is_some())
        .count();
    heading(
        sheet,
        Page::Scars,
        Emblem::Globe,
        &text!("director-scars-count", count = fresh),
    );
    sheet.buttons(BUTTONS, &narration::choices(session));
    sheet.fill(DOSSIER, PAPER);
    let first = session.place / SCARS_SHOWN * SCARS_SHOWN;
    for ((id, scar), top) in scars
        .iter()
        .skip(first)
        .take(SCARS_SHOWN)
        .zip((48..).step_by(30))
    {
        let row = Rect::new(8, top, 204, 27);
        let left = session.scars.left.get(scars.name(id));
        let open = is_open(sheet, session, row, id.index());
        sheet.plate(row, open);
        if let Some(left) = left {
            let (tint, color) = if left.week.is_some() {
                (ROSE, PAPER)
            } else {
                (DIM, FAINT)
            };
            sheet.art((row.x + 15, top + 13), scar.emblem.art(20, tint));
            sheet.write(
                (row.x + 30, top + 5),
                Font::Normal,
                color,
                &scar.name.text(),
            );
            sheet.text(
                (row.right() - 14, top + 7),
                Font::Small,
                tint,
                if left.week.is_some() { "●" } else { "○" },
            );
        } else {
            sheet.fill(
                Rect::new(row.x + 30, top + 9, 60 + id.index() as i32 * 37 % 70, 9),
                DIM,
            );
        }
        if open {
            dossier(sheet, scar, left, id.index());
        }
    }
}

const DOSSIER: Rect = Rect::new(220, 48, 284, 297);

fn dossier(sheet: &mut Sheet<'_>, scar: &Scar, left: Option<&Left>, place: usize) {
    let x = DOSSIER.x + 16;
    let y = DOSSIER.y;
    let number = Text::literal(format!("No. {:02} ·", place + 1)).and(scar.about.name());
    sheet.write((x, y + 10), Font::Small, DIM, &number);
    sheet.fill(Rect::new(x, y + 88, Fit::SNIPPET.width, 1), FAINT);
    let Some(left) = left else {
        sheet.write(
            (x, y + 48),
            Font::Normal,
            DIM,
            &text!("director-scar-unknown"),
        );
        return redact(sheet, Rect::new(x, y + 102, Fit::SNIPPET.width, 80), place);
    };
    sheet.fill(Rect::new(x, y + 28, 52, 52), PANEL);
    sheet.art((x + 26, y + 54), scar.emblem.art(40, MANILA));
    sheet.write((x + 62, y + 36), Font::Normal, NAVY, &scar.name.text());
    let when = left.week.map_or_else(
        || text!("director-scar-old"),
        |week| text!("director-scar-fresh", week = week),
    );
    sheet.write((x + 62, y + 58), Font::Small, DIM, &when);
    let snippet = Fit::SNIPPET.wrap(sheet.read(&scar.snippet));
    for (line, top) in snippet.into_iter().zip((y + 98..).step_by(19)) {
        sheet.text((x, top), Font::Normal, PANEL, line);
    }
    sheet.stamp(
        (DOSSIER.right() - 84, DOSSIER.bottom() - 34),
        Font::Normal,
        &scar.stamp.name(),
    );
}

/// Black bars where words would be, differing with `seed`.
fn redact(sheet: &mut Sheet<'_>, rect: Rect, seed: usize) {
    let mut widths = (seed as i32..).map(|word| 24 + word * 53 % 67);
    for y in (rect.y..rect.bottom()).step_by(16) {
        let mut x = rect.x;
        while let Some(width) = widths.next().filter(|width| x + width <= rect.right()) {
            sheet.fill(Rect::new(x, y, width, 10), RAISED);
            x += width + 6;
        }
    }
}
