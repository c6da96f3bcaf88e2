//! The meters around the desk. Each is drawn from the agency as it is and as it would be.

use madang_engine::{Text, text};
use madang_render::{Color, Font, Rect};

use super::{Sheet, Spot, WALL, Widgets};
use crate::art::*;
use crate::narration;
use crate::order::{Order, Page};
use crate::rules::{Agency, IMPEACHERS, MOST_FAVOUR, Run, Stage, WEEK, hostile};
use crate::terms::{Faction, Good, Risk, Term};

const LEFT: Rect = Rect::new(4, 52, 102, 258);
const RIGHT: Rect = Rect::new(406, 52, 102, 258);
pub(super) const FOOTER: Rect = Rect::new(0, 366, WALL.width, 18);

/// In the order of [`Good::ALL`].
pub(crate) const GOOD_EMBLEMS: [(Emblem, Color); 6] = [
    (Emblem::Coin, GOLD),
    (Emblem::Eye, SKY),
    (Emblem::Person, MANILA),
    (Emblem::Shield, ORANGE),
    (Emblem::Mask, FAINT),
    (Emblem::Flask, GREEN),
];

pub(crate) fn risk_emblem(risk: Risk) -> (Emblem, Color) {
    [
        (Emblem::Hourglass, VIOLET),
        (Emblem::Flag, ORANGE),
        (Emblem::Siren, ROSE),
        (Emblem::Dice, AQUA),
    ][risk as usize]
}

pub(crate) fn faction_color(faction: Faction) -> Color {
    [ORANGE, SKY, GOLD, GREEN][faction as usize]
}

/// The four risks, each with the contamination that threatens it.
pub(super) fn risks(sheet: &mut Sheet<'_>, run: &Run, then: &Agency) {
    sheet.fill(Rect { height: 46, ..WALL }, PANEL);
    sheet.fill(Rect::new(0, 46, WALL.width, 1), BRASS);
    for (&risk, left) in Risk::ALL.iter().zip((0..).step_by(128)) {
        let (emblem, tint) = risk_emblem(risk);
        let level = run.agency.level(risk);
        let next = then.level(risk);
        sheet.art((left + 17, 19), emblem.art(24, tint));
        sheet.write(
            (left + 34, 3),
            Font::Small,
            if next > level { GOLD } else { PAPER },
            &risk.name(),
        );
        for step in 0..Risk::LEVELS {
            let cell = Rect::new(left + 34 + 18 * i32::from(step), 17, 16, 12);
            sheet.fill(
                cell,
                if step < level {
                    tint
                } else if step < next {
                    GOLD
                } else {
                    RAISED
                },
            );
            if (level..next).contains(&step) {
                sheet.label(cell.centre(), Font::Small, PANEL, "▲");
            } else if step + 1 == Risk::LEVELS {
                sheet.outline(cell, 1, RED);
            }
        }
        let percent = format!("{}%", next * 20);
        sheet.label(
            (left + 17, 38),
            Font::Small,
            if next > level { GOLD } else { FAINT },
            percent,
        );
        let looming = run.agency.looming(&run.content, risk);
        let coming = then.looming(&run.content, risk);
        for slip in 0..coming.min(7) {
            let slip_tint = if slip < looming { RED } else { GOLD };
            sheet.art(
                (left + 39 + 10 * slip as i32, 38),
                Emblem::Paper.art(12, slip_tint),
            );
        }
        if coming > looming {
            sheet.text(
                (left + 37 + 10 * coming.min(7) as i32, 32),
                Font::Small,
                GOLD,
                format!("+{}", coming - looming),
            );
        }
    }
}

/// Resources, tokens and the deck's contamination.
pub(super) fn goods(sheet: &mut Sheet<'_>, now: &Agency, then: &Agency) {
    sheet.fill(LEFT, PANEL);
    for (heading, goods, top) in [
        ("director-resources", Good::RESOURCES, 0),
        ("director-tokens", Good::TOKENS, 110),
    ] {
        sheet.write(
            (LEFT.x + 5, LEFT.y + top + 3),
            Font::Small,
            BRASS,
            &text!(heading),
        );
        for (&good, row) in goods.iter().zip(0..) {
            let counts = [now, then].map(|agency| i32::from(agency.goods[good]));
            count(
                sheet,
                LEFT.y + top + 17 + 30 * row,
                GOOD_EMBLEMS[good as usize],
                &good.name(),
                counts,
            );
        }
    }
    sheet.fill(
        Rect::new(LEFT.x + 4, LEFT.y + 221, LEFT.width - 8, 1),
        RAISED,
    );
    let counts = [now, then].map(|agency| agency.contamination.len() as i32);
    count(
        sheet,
        LEFT.y + 226,
        (Emblem::Paper, RED),
        &text!("director-contamination"),
        counts,
    );
}

fn count(
    sheet: &mut Sheet<'_>,
    top: i32,
    (emblem, tint): (Emblem, Color),
    name: &Text,
    [now, then]: [i32; 2],
) {
    if then != now {
        sheet.fill(Rect::new(LEFT.x + 2, top, LEFT.width - 4, 29), RAISED);
        let is_good = (then > now) != (emblem == Emblem::Paper);
        let change = format!(
            "{}{}",
            if then > now { '▲' } else { '▼' },
            (then - now).abs()
        );
        sheet.flush_right(
            (LEFT.right() - 6, top + 12),
            Font::Normal,
            if is_good { GREEN } else { ROSE },
            &change,
        );
    }
    sheet.art((LEFT.x + 15, top + 14), emblem.art(20, tint));
    sheet.write((LEFT.x + 30, top + 1), Font::Small, FAINT, name);
    sheet.text(
        (LEFT.x + 30, top + 12),
        Font::Normal,
        PAPER,
        now.to_string(),
    );
}

/// The factions' favour, and how near an impeachment is.
pub(super) fn factions(sheet: &mut Sheet<'_>, run: &Run, then: &Agency) {
    sheet.fill(RIGHT, PANEL);
    sheet.write(
        (RIGHT.x + 5, RIGHT.y + 3),
        Font::Small,
        BRASS,
        &text!("director-favour"),
    );
    for (&faction, top) in Faction::ALL.iter().zip((RIGHT.y + 18..).step_by(27)) {
        let favour = run.agency.favour[faction as usize];
        let next = then.favour[faction as usize];
        let seats = run
            .members
            .iter()
            .filter(|&&member| run.content.members[member].faction == faction)
            .count();
        let name = faction.name().and(Text::literal(seats.to_string()));
        sheet.write(
            (RIGHT.x + 5, top),
            Font::Small,
            faction_color(faction),
            &name,
        );
        let bar = Rect::new(RIGHT.x + 6, top + 14, 90, 6);
        let place = |favour: i8| {
            bar.centre().0 + i32::from(favour) * bar.width / 2 / i32::from(MOST_FAVOUR)
        };
        let span = |from, to| Rect {
            x: place(from).min(place(to)),
            width: (place(from) - place(to)).abs(),
            ..bar
        };
        sheet.fill(bar, RAISED);
        sheet.fill(span(0, favour), if favour < 0 { RED } else { GREEN });
        sheet.fill(span(favour, next), GOLD);
        sheet.fill(Rect::new(place(0), bar.y - 1, 1, 8), PAPER);
        if next != favour {
            let (arrow, color) = if next > favour {
                ("▲", GREEN)
            } else {
                ("▼", ROSE)
            };
            sheet.flush_right((RIGHT.right() - 3, top), Font::Small, color, arrow);
        }
    }
    let enemies = hostile(&run.favours(&run.agency));
    let next = hostile(&run.favours(then));
    let color = if next >= IMPEACHERS {
        ROSE
    } else if next != enemies {
        GOLD
    } else {
        PAPER
    };
    sheet.centred(
        (RIGHT.centre().0, RIGHT.y + 134),
        Font::Small,
        color,
        &narration::hostility(next),
    );
}

/// The newest assets. The one that is pointed at explains itself.
pub(super) fn assets(sheet: &mut Sheet<'_>, run: &Run, then: &Agency) {
    const SHOWN: usize = 9;
    sheet.write(
        (RIGHT.x + 5, RIGHT.y + 147),
        Font::Small,
        BRASS,
        &text!("director-assets"),
    );
    let now = &run.agency.assets;
    let then = &then.assets;
    let all = if then.len() > now.len() { then } else { now };
    let first = all.len().saturating_sub(SHOWN);
    if first > 0 {
        sheet.flush_right(
            (RIGHT.right() - 5, RIGHT.y + 147),
            Font::Small,
            FAINT,
            &format!("+{first}"),
        );
    }
    for slot in 0..SHOWN {
        let index = first + slot;
        let cell = Rect::new(
            RIGHT.x + 4 + slot as i32 % 3 * 32,
            RIGHT.y + 161 + slot as i32 / 3 * 32,
            30,
            30,
        );
        sheet.outline(cell, 1, RAISED);
        let Some(held) = all.get(index) else { continue };
        let asset = &run.content.assets[held.asset];
        sheet.art(
            cell.centre(),
            asset
                .emblem
                .art(24, if held.resting { DIM } else { MANILA }),
        );
        if index >= now.len().min(then.len()) {
            sheet.outline(cell, 2, GOLD);
            sheet.text(
                (cell.x + 2, cell.y),
                Font::Small,
                GOLD,
                if then.len() > now.len() { "▲" } else { "▼" },
            );
        } else if sheet.target(cell, Spot::Asset(index)) {
            let note = Rect::new(RIGHT.x - 252, 204, 248, 106);
            sheet.plate(note, true);
            sheet.write(
                (note.x + 6, note.y + 4),
                Font::Normal,
                GOLD,
                &asset.name.text(),
            );
            let about = sheet.read(&asset.text);
            sheet.paragraph(
                Rect::new(note.x + 6, note.y + 22, 236, 36),
                Font::Small,
                PAPER,
                about,
            );
            let rest = text!(if held.resting {
                "director-resting"
            } else {
                "director-weekly"
            });
            let work = sheet.say(&Text::join(
                [narration::trigger(asset), narration::flow(asset), rest],
                "\n",
            ));
            sheet.paragraph(
                Rect::new(note.x + 6, note.y + 64, 236, 36),
                Font::Small,
                AQUA,
                &work,
            );
        }
    }
}

/// The week, a `note`, and the way out.
pub(super) fn footer(sheet: &mut Sheet<'_>, run: &Run, note: Option<Text>) {
    sheet.fill(FOOTER, PANEL);
    sheet.write(
        (5, FOOTER.y + 3),
        Font::Small,
        PAPER,
        &text!("director-week", week = run.week()),
    );
    let signed = if matches!(run.stage, Stage::Card(_)) {
        run.signatures % WEEK
    } else {
        WEEK
    };
    for day in 0..WEEK {
        let dot = Rect::new(52 + 8 * day as i32, FOOTER.y + 6, 6, 6);
        if day < signed {
            sheet.fill(dot, GOLD)
        } else {
            sheet.outline(dot, 1, DIM)
        }
    }
    let color = if note.is_some() { AQUA } else { FAINT };
    let note = note.unwrap_or_else(|| narration::phase(run.agency.phase()));
    sheet.block(
        Rect::new(112, FOOTER.y + 3, 354, 12),
        Font::Small,
        color,
        &note,
    );
    let menu = Rect::new(470, FOOTER.y, 42, FOOTER.height);
    let lit = sheet.target(menu, Spot::Button(Order::Show(Page::Title, None)));
    sheet.plate(menu, lit);
    sheet.centred(
        menu.centre(),
        Font::Small,
        if lit { GOLD } else { PAPER },
        &text!("director-menu"),
    );
}
