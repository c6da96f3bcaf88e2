//! The game's picture in the menu, and the pages of `/ysc rules`.

mod figures;

use madang_engine::{Guide, Page, Sheet, Text, text};
use madang_render::{Color, Font, Rect};

use self::figures::{Friend, Motion, bubble, card, friend, headset, motion};

pub(super) static GUIDE: Guide = Guide {
    minutes: 15,
    cover,
    pages: &[
        Page {
            id: "ysc-guide-goal",
            picture: goal,
        },
        Page {
            id: "ysc-guide-choosing",
            picture: choosing,
        },
        Page {
            id: "ysc-guide-asking",
            picture: asking,
        },
        Page {
            id: "ysc-guide-judging",
            picture: judging,
        },
    ],
};

const SKY: Color = Color::hex(0x6699D8);
const GRASS: Color = Color::hex(0x6D9930);
const INK: Color = Color::BLACK;

/// In pixels: the side of a head on a page.
const HEAD: i32 = 64;

fn cover(sheet: &mut Sheet<'_, ()>, area: Rect) {
    sheet.fill(area, SKY);
    for (x, who, word) in [
        (20, Friend::Blonde, text!("ysc-guide-cover-left")),
        (56, Friend::You, Text::literal("???")),
        (92, Friend::Redhead, text!("ysc-guide-cover-right")),
    ] {
        let x = area.x + x;
        friend(sheet, (x, area.bottom()), who, 24);
        card(
            sheet,
            Rect::around((x, area.y + 17), 34, 18),
            Font::Small,
            &word,
        );
    }
}

/// Draws the ground, and gives a function from a distance across to the point on it there.
fn meadow(sheet: &mut Sheet<'_, ()>, area: Rect) -> impl Fn(i32) -> (i32, i32) + use<> {
    sheet.fill(area, SKY);
    sheet.fill(Rect::new(area.x, area.bottom() - 28, area.width, 28), GRASS);
    move |across| (area.x + across, area.bottom())
}

/// Someone with a word on their forehead.
fn wearing(sheet: &mut Sheet<'_, ()>, (x, y): (i32, i32), who: Friend, word: &Text) {
    friend(sheet, (x, y), who, HEAD);
    card(
        sheet,
        Rect::around((x, y - 100), 96, 26),
        Font::Normal,
        word,
    );
}

fn goal(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let at = meadow(sheet, area);
    wearing(sheet, at(90), Friend::Blonde, &text!("ysc-guide-word-1"));
    wearing(sheet, at(240), Friend::You, &Text::literal("???"));
    wearing(sheet, at(390), Friend::Redhead, &text!("ysc-guide-word-2"));
    bubble(sheet, (at(240).0, area.y + 74), &text!("ysc-guide-who"));
}

fn choosing(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let at = meadow(sheet, area);
    friend(sheet, at(80), Friend::You, HEAD);
    headset(sheet, at(80), HEAD);
    sheet.centred(
        (at(80).0, area.y + 70),
        Font::Normal,
        INK,
        &text!("ysc-guide-deaf"),
    );
    friend(sheet, at(250), Friend::Blonde, HEAD);
    bubble(
        sheet,
        (at(250).0, area.y + 92),
        &text!("ysc-guide-proposal"),
    );
    friend(sheet, at(390), Friend::Redhead, HEAD);
    motion(sheet, (at(442).0, area.y + 136), Motion::Nod);
    bubble(sheet, (at(390).0, area.y + 92), &text!("ysc-guide-agreed"));
}

fn asking(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let at = meadow(sheet, area);
    wearing(sheet, at(110), Friend::You, &text!("ysc-guide-word-3"));
    bubble(
        sheet,
        (at(110).0, area.y + 74),
        &text!("ysc-guide-question"),
    );
    for (x, who, answer) in [
        (290, Friend::Blonde, "ysc-guide-answer-1"),
        (405, Friend::Redhead, "ysc-guide-answer-2"),
    ] {
        friend(sheet, at(x), who, HEAD);
        bubble(sheet, (at(x).0, area.y + 92), &text!(answer));
    }
}

fn judging(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let at = meadow(sheet, area);
    wearing(sheet, at(90), Friend::You, &text!("ysc-guide-word-3"));
    bubble(sheet, (at(90).0, area.y + 74), &text!("ysc-guide-shout"));
    for (x, who, how, label) in [
        (260, Friend::Blonde, Motion::Nod, "ysc-guide-nod"),
        (400, Friend::Redhead, Motion::Shake, "ysc-guide-shake"),
    ] {
        friend(sheet, at(x), who, HEAD);
        motion(sheet, (at(x).0, area.y + 76), how);
        sheet.centred((at(x).0, area.y + 36), Font::Normal, INK, &text!(label));
    }
}
