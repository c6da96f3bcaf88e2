//! The pages that teach poker, by way of hold'em.

use madang_betting::CardSize::{Large, Medium, Small};
use madang_betting::{Diagram, Limit};
use madang_engine::{Guide, Page, Sheet, Text, text};
use madang_render::{Color, Rect};

use super::card::Card;

const FELT: Color = Color::hex(0x0B5F48);

pub(super) const GUIDE: Guide = Guide {
    minutes: 15,
    cover,
    pages: &[
        Page {
            id: "poker-guide-aim",
            picture: aim,
        },
        Page {
            id: "poker-guide-flow",
            picture: flow,
        },
        Page {
            id: "poker-guide-ranks",
            picture: ranks,
        },
        Page {
            id: "poker-guide-bets",
            picture: bets,
        },
        Page {
            id: "poker-guide-modes",
            picture: modes,
        },
    ],
};

/// From the top, each with the message that names it.
pub(super) const RANKS: [(&str, &str); 9] = [
    ("poker-straight-flush", "5h 6h 7h 8h 9h"),
    ("poker-quads", "Qs Qd Qh Qc (4d)"),
    ("poker-full-house", "Ts Td Tc 3h 3s"),
    ("poker-flush", "Kc Jc 8c 6c 2c"),
    ("poker-straight", "4d 5s 6h 7c 8d"),
    ("poker-trips", "7s 7d 7c (Kh) (2s)"),
    ("poker-two-pair", "Js Jh 5d 5c (As)"),
    ("poker-pair", "9s 9d (Ah) (6c) (3d)"),
    ("poker-high-card", "Ad (Js) (8h) (5c) (2d)"),
];

fn on_felt<'a, 'b>(sheet: &'a mut Sheet<'b, ()>, area: Rect) -> Diagram<'a, 'b, Card> {
    Diagram::new(sheet, area, FELT)
}

fn cover(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let mut diagram = on_felt(sheet, area);
    diagram.cards((40, 32), Medium, "As Kh");
    diagram.chips((93, 42), 32);
}

fn aim(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let mut diagram = on_felt(sheet, area);
    diagram.heading((240, 14), &text!("poker-guide-board"));
    diagram.cards((240, 58), Large, "Kd 7s 7h (2c) Qc");
    diagram.chips((420, 58), 64);

    diagram.cards((70, 142), Large, "Ks (9h)");
    diagram.heading((70, 187), &text!("poker-guide-own"));
    diagram.heading((168, 142), &Text::literal("▶"));
    diagram.cards((335, 142), Large, "Ks Kd 7s 7h Qc");
    diagram.heading((335, 187), &text!("poker-guide-best"));
}

fn flow(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let mut diagram = on_felt(sheet, area);
    diagram.heading((190, 12), &text!("poker-guide-own"));
    diagram.heading((320, 12), &text!("poker-guide-board"));
    let rounds = [
        ("poker-guide-deal", "? ? ? ? ?"),
        ("poker-guide-flop", "Kd 7s 7h ? ?"),
        ("poker-guide-turn", "Kd 7s 7h 2c ?"),
        ("poker-guide-river", "Kd 7s 7h 2c Qc"),
    ];
    for (round, (name, board)) in (0..).zip(rounds) {
        let y = 45 + 43 * round;
        diagram.heading((75, y), &text!(name));
        diagram.cards((190, y), Small, "Ks 9h");
        diagram.cards((320, y), Small, board);
        diagram.chips((440, y), 4 << round);
    }
}

fn ranks(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let mut diagram = on_felt(sheet, area);
    for (index, (name, cards)) in (0..).zip(RANKS) {
        let x = 80 + 160 * (index % 3);
        let top = 2 + 66 * (index / 3);
        let place = Text::literal(format!("{}.", index + 1));
        diagram.heading((x, top + 10), &place.and(text!(name)));
        diagram.cards((x, top + 40), Small, cards);
    }
}

fn bets(sheet: &mut Sheet<'_, ()>, area: Rect) {
    on_felt(sheet, area).bets(Limit::None, "Ks 9h");
}

fn modes(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let mut diagram = on_felt(sheet, area);
    let modes = [
        ((140, 0), "poker-guide-seven", "? ? Js Jd 8c 4h ?"),
        ((380, 0), "poker-guide-omaha", "Ah Kh (8s) (3c)"),
        ((105, 100), "poker-guide-draw", "Qs Qh Qd (7c) (2h)"),
        ((295, 100), "poker-guide-badugi", "As 2d 3h 4c"),
        ((430, 100), "poker-guide-indian", "? Td"),
    ];
    for ((x, top), name, cards) in modes {
        diagram.heading((x, top + 18), &text!(name));
        diagram.cards((x, top + 58), Medium, cards);
    }
}
