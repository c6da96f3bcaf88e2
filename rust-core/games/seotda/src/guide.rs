//! The pages that teach seotda.

use madang_betting::CardSize::{Medium, Small};
use madang_betting::{Diagram, Limit, read_cards};
use madang_engine::{Guide, Page, Sheet, Text, text};
use madang_render::{Color, Rect};

use super::card::Card;
use super::rank::Hand;

const BLANKET: Color = Color::hex(0x36431B);

pub(super) const GUIDE: Guide = Guide {
    minutes: 10,
    cover,
    pages: &[
        Page {
            id: "seotda-guide-deck",
            picture: deck,
        },
        Page {
            id: "seotda-guide-flow",
            picture: flow,
        },
        Page {
            id: "seotda-guide-ranks",
            picture: ranks,
        },
        Page {
            id: "seotda-guide-bets",
            picture: bets,
        },
        Page {
            id: "seotda-guide-specials",
            picture: specials,
        },
    ],
};

/// From the top.
pub(super) const RANKS: [&str; 12] = [
    "3a 8a", "1a 3a", "10a 10b", "1a 1b", "1b 2a", "1b 4a", "1b 9a", "1b 10a", "4b 10b", "4b 6a",
    "2b 7a", "2b 8b",
];

/// Each special hand, a hand that it works against, and the message that says what happens.
pub(super) const SPECIALS: [(&str, &str, &str); 3] = [
    ("3a 7a", "9a 9b", "seotda-guide-beats"),
    ("4a 7a", "1a 8a", "seotda-guide-beats"),
    ("4b 9b", "1b 2a", "seotda-guide-redeals"),
];

pub(super) fn hand(typed: &str) -> Hand {
    let cards = read_cards(typed).expect("they are cards");
    Hand::of(cards[0], cards[1], true)
}

fn on_blanket<'a, 'b>(sheet: &'a mut Sheet<'b, ()>, area: Rect) -> Diagram<'a, 'b, Card> {
    Diagram::new(sheet, area, BLANKET)
}

fn cover(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let mut diagram = on_blanket(sheet, area);
    diagram.cards((38, 32), Small, "3a 8a");
    diagram.chips((91, 40), 32);
}

fn deck(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let mut diagram = on_blanket(sheet, area);
    for month in 1..=10_u32 {
        let x = 47 * month as i32 - 18;
        diagram.heading((x, 24), &text!("seotda-guide-month", month = month));
        diagram.cards((x, 74), Medium, &format!("{month}a"));
        diagram.cards((x, 146), Medium, &format!("{month}b"));
    }
}

fn flow(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let mut diagram = on_blanket(sheet, area);
    let stages = [
        ("seotda-guide-first", "?", "5a"),
        ("seotda-guide-second", "? ?", "5a 3b"),
        ("seotda-guide-showdown", "(7b) (9a)", "5a 3b"),
    ];
    for (stage, (name, theirs, own)) in (0..).zip(stages) {
        let x = 60 + 150 * stage;
        diagram.heading((x, 16), &text!(name));
        diagram.cards((x, 64), Medium, theirs);
        diagram.cards((x, 156), Medium, own);
        diagram.chips((x, 109), 4 << (2 * stage));
    }
    for x in [135, 285] {
        diagram.heading((x, 110), &Text::literal("▶"));
    }
    diagram.heading((440, 64), &hand("7b 9a").brief());
    diagram.heading((440, 156), &hand("5a 3b").brief());
}

fn ranks(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let mut diagram = on_blanket(sheet, area);
    for (index, cards) in (0..).zip(RANKS) {
        let x = 40 + 80 * (index % 6);
        let top = 100 * (index / 6);
        diagram.heading((x, top + 13), &Text::literal((index + 1).to_string()));
        diagram.cards((x, top + 46), Small, cards);
        diagram.note((x, top + 82), 78, &hand(cards).brief());
    }
}

fn bets(sheet: &mut Sheet<'_, ()>, area: Rect) {
    on_blanket(sheet, area).bets(Limit::Korean, "5a 3b");
}

fn specials(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let mut diagram = on_blanket(sheet, area);
    for (row, (special, other, result)) in (0..).zip(SPECIALS) {
        let y = 34 + 66 * row;
        diagram.heading((56, y), &hand(special).brief());
        diagram.cards((155, y), Medium, special);
        diagram.note((240, y), 80, &text!(result));
        diagram.cards((325, y), Medium, other);
        diagram.heading((424, y), &hand(other).brief());
    }
}
