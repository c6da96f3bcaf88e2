//! The menu's picture of the quiz, and the pages of `/musicquiz rules`.

use madang_engine::{Guide, Page, Sheet, Text, text};
use madang_render::{Art, Canvas, Color, Font, Ink, Rect};

const NIGHT: Color = Color::hex(0x2A1D52);
const PANEL: Color = Color::hex(0x141024);
const PURPLE: Color = Color::hex(0xB24CD8);
const GOLD: Color = Color::hex(0xFAEE4D);
const GREEN: Color = Color::hex(0x7FCC19);
const GREY: Color = Color::hex(0xA4A8B8);
const RED: Color = Color::hex(0xFF0000);
const BLUE: Color = Color::hex(0x5CDBD5);

pub(crate) static GUIDE: Guide = Guide {
    minutes: 7,
    cover,
    pages: &[
        Page {
            id: "quiz-guide-listen",
            picture: listening,
        },
        Page {
            id: "quiz-guide-hints",
            picture: hints,
        },
        Page {
            id: "quiz-guide-answers",
            picture: answers,
        },
        Page {
            id: "quiz-guide-modes",
            picture: teams,
        },
    ],
};

fn cover(sheet: &mut Sheet<'_, ()>, rect: Rect) {
    sheet.fill(rect, NIGHT);
    let (_, y) = rect.centre();
    sheet.art((rect.x + 32, y), record(54));
    sheet.art((rect.x + 74, y), notes(30));
    sheet.label((rect.right() - 13, y), Font::Large, Color::WHITE, "?");
}

/// A record plays, beside the chat as another player sees it.
fn listening(sheet: &mut Sheet<'_, ()>, rect: Rect) {
    sheet.fill(rect, NIGHT);
    let (_, y) = rect.centre();
    sheet.art((rect.x + 80, y + 12), record(128));
    sheet.art((rect.x + 160, y - 60), notes(44));

    let chat = Rect::new(rect.x + 196, rect.y + 24, 272, 116);
    sheet.fill(chat, PANEL);
    let solved = text!(
        "quiz-solved-first",
        player = "Mina",
        seconds = "3.2",
        points = 7
    );
    let lines = [
        (Color::WHITE, text!("quiz-guide-chat-talk")),
        (Color::WHITE, text!("quiz-guide-chat-wrong")),
        (GREEN, solved),
    ];
    for (row, (color, line)) in (0..).zip(lines) {
        sheet.write(
            (chat.x + 8, chat.y + 18 + 32 * row),
            Font::Normal,
            color,
            &line,
        );
    }
    let input = Rect::new(chat.x, chat.bottom() + 8, chat.width, 28);
    sheet.fill(input, PANEL);
    sheet.outline(input, 1, GOLD);
    let typed = format!("{}_", sheet.say(&text!("quiz-guide-song")));
    sheet.text((input.x + 8, input.y + 6), Font::Normal, GOLD, typed);
}

/// The boss bar at each quarter of a round.
fn hints(sheet: &mut Sheet<'_, ()>, rect: Rect) {
    sheet.fill(rect, NIGHT);
    let hints = [
        text!("quiz-bar-no-hint"),
        Text::bilingual("○○ ○", "○○○○○○ ○○○○"),
        Text::bilingual("ㅈㅇ ㅂ", "L○○○○○ S○○○"),
        Text::bilingual("작ㅇ ㅂ — 모차르트", "L○t○l○ S○a○ — Mozart"),
    ];
    for (quarter, hint) in (0..).zip(hints) {
        let bar = Rect::new(rect.x + 24, rect.y + 34 + 46 * quarter, 300, 8);
        sheet.centred(
            (bar.centre().0, bar.y - 12),
            Font::Normal,
            Color::WHITE,
            &hint,
        );
        sheet.fill(bar, PANEL);
        let width = bar.width * (4 - quarter) / 4;
        sheet.fill(Rect { width, ..bar }, PURPLE);
        let points = text!("quiz-points", points = 5 - quarter);
        sheet.centred((rect.right() - 76, bar.y - 4), Font::Large, GOLD, &points);
    }
}

/// Lines of chat, and what becomes of each.
fn answers(sheet: &mut Sheet<'_, ()>, rect: Rect) {
    sheet.fill(rect, NIGHT);
    let song = format!("♪ {}", sheet.say(&text!("quiz-guide-song")));
    sheet.label((rect.centre().0, rect.y + 24), Font::Large, GOLD, song);
    let lines = [
        (["작은별", "LITTLE STAR!"], GREEN, "quiz-guide-right"),
        (["wkrdms quf", "littlestar"], GREEN, "quiz-guide-right"),
        (["작은 벌", "little stra"], GOLD, "quiz-guide-close"),
        (["나비야", "Jingle Bells"], GREY, "quiz-guide-wrong"),
    ];
    for (row, ([korean, english], color, outcome)) in (0..).zip(lines) {
        let input = Rect::new(rect.x + 40, rect.y + 52 + 36 * row, 180, 28);
        sheet.fill(input, PANEL);
        let typed = Text::bilingual(korean, english);
        sheet.write(
            (input.x + 8, input.y + 6),
            Font::Normal,
            Color::WHITE,
            &typed,
        );
        sheet.fill(Rect::new(input.right(), input.y, 4, input.height), color);
        sheet.write(
            (input.right() + 16, input.y + 6),
            Font::Normal,
            color,
            &text!(outcome),
        );
    }
}

/// Two teams around a record.
fn teams(sheet: &mut Sheet<'_, ()>, rect: Rect) {
    sheet.fill(rect, NIGHT);
    let (x, y) = rect.centre();
    sheet.art((x, y - 12), record(100));
    sheet.centred((x, y + 60), Font::Normal, GOLD, &text!("quiz-menu-second"));
    let sides = [
        (-156, "quiz-team-red", RED, 23),
        (156, "quiz-team-blue", BLUE, 19),
    ];
    for (offset, name, color, points) in sides {
        let panel = Rect::around((x + offset, y), 136, 160);
        let (x, _) = panel.centre();
        sheet.fill(panel, PANEL);
        sheet.outline(panel, 2, color);
        sheet.centred((x, panel.y + 22), Font::Normal, color, &text!(name));
        for left in [x - 52, x - 14, x + 24] {
            sheet.fill(Rect::new(left + 4, y - 28, 20, 20), Color::hex(0xD1B1A1));
            sheet.fill(Rect::new(left + 8, y - 20, 3, 3), PANEL);
            sheet.fill(Rect::new(left + 17, y - 20, 3, 3), PANEL);
            sheet.fill(Rect::new(left, y - 7, 28, 24), color);
        }
        let points = text!("quiz-points", points = points);
        sheet.centred((x, panel.bottom() - 32), Font::Large, Color::WHITE, &points);
    }
}

fn record(size: i32) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let radius = canvas.bounds().width as f32 / 2.0;
        let centre = (radius, radius);
        canvas.circle(Ink::Fill(Color::BLACK), centre, radius - 1.0);
        for groove in [0.55, 0.75, 0.95] {
            canvas.circle(
                Ink::Line(Color::hex(0x4C4C4C), 1.0),
                centre,
                radius * groove,
            );
        }
        canvas.circle(Ink::Fill(PURPLE), centre, radius * 0.36);
        canvas.circle(Ink::Fill(Color::WHITE), centre, radius * 0.07);
    }
    Art {
        name: "quiz/record",
        variant: 0,
        size: (size, size),
        paint,
    }
}

/// Two quavers under one beam.
fn notes(size: i32) -> Art {
    fn paint(canvas: &mut Canvas, _: u32) {
        let unit = canvas.bounds().width as f32 / 10.0;
        let at = |x: f32, y: f32| (x * unit, y * unit);
        for (x, y) in [(2.0, 8.4), (7.6, 7.4)] {
            canvas.oval(Ink::Fill(GOLD), at(x, y), at(1.8, 1.4));
            canvas.line(GOLD, 0.7 * unit, &[at(x + 1.4, y), at(x + 1.4, y - 6.6)]);
        }
        let beam = [at(3.1, 1.4), at(9.3, 0.3), at(9.3, 2.1), at(3.1, 3.2)];
        canvas.polygon(Ink::Fill(GOLD), &beam);
    }
    Art {
        name: "quiz/notes",
        variant: 0,
        size: (size, size),
        paint,
    }
}
