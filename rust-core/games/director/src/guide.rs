//! The Director's cover in the menu, and the pages of its rules.

use madang_engine::{Guide, Page, Sheet, Text, text};
use madang_render::{Color, Font, Rect};

use crate::art::*;
use crate::screens::{GOOD_EMBLEMS, faction_color, risk_emblem};
use crate::terms::{CardKind, Faction, Good, Risk, Term};

pub(super) static GUIDE: Guide = Guide {
    minutes: 15,
    cover,
    pages: &[
        Page {
            id: "director-guide-signing",
            picture: signing,
        },
        Page {
            id: "director-guide-risks",
            picture: risks,
        },
        Page {
            id: "director-guide-goods",
            picture: goods,
        },
        Page {
            id: "director-guide-council",
            picture: council,
        },
        Page {
            id: "director-guide-endings",
            picture: endings,
        },
    ],
};

const SECRETARY: &str = "bun suit charcoal glasses";
/// The first four are hostile.
const COUNCILLORS: [&str; 7] = [
    "crop grey-hair suit olive stern beret moustache",
    "bob brown-hair cardigan plum stern earrings",
    "bald suit navy stern shades",
    "perm grey-hair hanbok crimson stern wrinkles",
    "messy red-hair lab-coat teal smiling glasses",
    "long apron mustard smiling",
    "parted vest brown smiling tan",
];
const HOSTILE: usize = 4;

fn cover(sheet: &mut Sheet<'_, ()>, rect: Rect) {
    sheet.art(rect.centre(), skyline(0, (rect.width, rect.height)));
    sheet.art(rect.centre(), seal(54));
    sheet.art(
        (rect.right() - 14, rect.y + 13),
        Emblem::Moon.art(16, MANILA),
    );
}

fn signing(sheet: &mut Sheet<'_, ()>, rect: Rect) {
    sheet.fill(rect, FELT);
    let (x, y) = rect.centre();
    let card = Rect::around((x, y), 144, 180);
    sheet.fill(card.inset(-2), PANEL);
    sheet.fill(card, PAPER);
    sheet.fill(Rect { height: 20, ..card }, MANILA);
    sheet.write(
        (card.x + 6, card.y + 4),
        Font::Small,
        PANEL,
        &CardKind::Daily.name(),
    );
    sheet.art(
        (x, card.y + 68),
        look(SECRETARY).portrait(80, Lean::default()),
    );
    let question = Rect::new(card.x + 6, card.y + 114, card.width - 12, 60);
    sheet.block(
        question,
        Font::Normal,
        PANEL,
        &text!("director-guide-question"),
    );

    let sides = [
        (x - 158, "◀", "director-guide-left", Good::Force),
        (x + 158, "▶", "director-guide-right", Good::Cover),
    ];
    for (x, arrow, answer, good) in sides {
        let plate = Rect::around((x, y + 24), 144, 72);
        sheet.label((x, y - 40), Font::Large, GOLD, arrow);
        sheet.fill(plate, PANEL);
        sheet.outline(plate, 1, BRASS);
        sheet.centred((x, plate.y + 18), Font::Normal, PAPER, &text!(answer));
        let (emblem, tint) = GOOD_EMBLEMS[good as usize];
        sheet.art((x - 34, plate.y + 48), emblem.art(24, tint));
        let gain = good.name().and(Text::literal("+2"));
        sheet.write((x - 16, plate.y + 40), Font::Normal, AQUA, &gain);
    }
}

fn risks(sheet: &mut Sheet<'_, ()>, rect: Rect) {
    sheet.fill(rect, PANEL);
    let cell = |step: u8, y| Rect::new(rect.x + 190 + 54 * i32::from(step), y - 12, 50, 24);
    let rows = (rect.y + 50..).step_by(41);
    for ((&risk, level), y) in Risk::ALL.iter().zip([1, 2, 4, 0]).zip(rows) {
        let (emblem, tint) = risk_emblem(risk);
        sheet.art((rect.x + 36, y), emblem.art(30, tint));
        sheet.write((rect.x + 62, y - 8), Font::Normal, PAPER, &risk.name());
        for step in 0..Risk::LEVELS {
            sheet.fill(cell(step, y), if step < level { tint } else { RAISED });
        }
        sheet.outline(cell(Risk::LEVELS - 1, y), 2, RED);
    }
    let last = cell(Risk::LEVELS - 1, rect.y + 20).centre();
    sheet.centred(last, Font::Normal, ROSE, &text!("director-guide-end"));
}

fn goods(sheet: &mut Sheet<'_, ()>, rect: Rect) {
    sheet.fill(rect, FELT);
    let column = |index: i32| Rect::new(rect.x + 10 + 156 * index, rect.y + 10, 148, 180);
    let headings = [
        "director-resources",
        "director-tokens",
        "director-contamination",
    ];
    for (index, heading) in (0..).zip(headings) {
        let column = column(index);
        sheet.fill(column, PANEL);
        let centre = (column.centre().0, column.y + 16);
        sheet.centred(centre, Font::Normal, BRASS, &text!(heading));
    }
    for (index, goods) in (0..).zip([Good::RESOURCES, Good::TOKENS]) {
        let column = column(index);
        for (&good, y) in goods.iter().zip((column.y + 56..).step_by(46)) {
            let (emblem, tint) = GOOD_EMBLEMS[good as usize];
            sheet.art((column.x + 30, y), emblem.art(32, tint));
            sheet.write((column.x + 56, y - 8), Font::Normal, PAPER, &good.name());
        }
    }
    let deck = column(2);
    for (index, is_strike) in (0..).zip([false, true, false, false, true]) {
        let card = Rect::new(deck.x + 16 + 14 * index, deck.y + 38 + 7 * index, 60, 78);
        sheet.fill(card, if is_strike { RED } else { PAPER });
        sheet.outline(card, 1, PANEL);
        if is_strike {
            sheet.art(card.centre(), Emblem::Siren.art(32, PAPER));
        }
    }
    let centre = (deck.centre().0, deck.bottom() - 18);
    sheet.centred(centre, Font::Normal, ROSE, &CardKind::Strike.name());
}

fn council(sheet: &mut Sheet<'_, ()>, rect: Rect) {
    sheet.fill(rect, Color::hex(0x251610));
    let (middle, _) = rect.centre();
    let motion = Rect::around((middle, rect.y + 26), 260, 30);
    sheet.fill(motion, PAPER);
    sheet.fill(Rect { width: 5, ..motion }, RED);
    sheet.centred(
        motion.centre(),
        Font::Normal,
        NAVY,
        &text!("director-impeachment"),
    );
    for (index, words) in COUNCILLORS.into_iter().enumerate() {
        let aside = index as i32 - 3;
        let seat = Rect::around(
            (middle + 66 * aside, rect.y + 86 + 4 * aside * aside),
            60,
            60,
        );
        sheet.fill(
            seat,
            faction_color(Faction::ALL[index % Faction::ALL.len()]),
        );
        sheet.art(seat.centre(), look(words).portrait(56, Lean::default()));
        let (color, stance) = if index < HOSTILE {
            (ROSE, "director-enemy")
        } else {
            (GREEN, "director-ally")
        };
        let sign = Rect::new(seat.x, seat.bottom() + 4, seat.width, 20);
        sheet.fill(sign, color);
        sheet.centred(sign.centre(), Font::Normal, PANEL, &text!(stance));
    }
}

fn endings(sheet: &mut Sheet<'_, ()>, rect: Rect) {
    let kinds = [
        (2, Emblem::Book, GOLD, "director-chain"),
        (1, Emblem::Gavel, ORANGE, "director-politics"),
        (3, Emblem::Moon, ROSE, "director-variant"),
        (4, Emblem::Flame, FAINT, "director-basic"),
    ];
    sheet.fill(rect, PANEL);
    let width = rect.width / kinds.len() as i32;
    for (index, (mood, emblem, tint, name)) in (0..).zip(kinds) {
        let sky = Rect::new(rect.x + index * width + 2, rect.y + 2, width - 4, 164);
        sheet.art(sky.centre(), skyline(mood, (sky.width, sky.height)));
        let medal = Rect::around((sky.centre().0, sky.y + 56), 64, 64);
        sheet.fill(medal, PANEL);
        sheet.outline(medal, 2, tint);
        sheet.art(medal.centre(), emblem.art(44, tint));
        sheet.centred(
            (sky.centre().0, sky.bottom() + 16),
            Font::Normal,
            tint,
            &text!(name),
        );
    }
}

/// From the words that a content file would give.
fn look(words: &str) -> Look {
    let mut features = Look::features();
    features.retain(|(name, _)| words.split(' ').any(|word| word == *name));
    Look::of(features.into_iter().map(|(_, feature)| feature).collect())
}
