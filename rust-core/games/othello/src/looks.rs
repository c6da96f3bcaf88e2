//! The othello board, with `a1` at the top left as its players have it.

use madang_engine::{Text, text};
use madang_render::{Art, Canvas, Color, Ink, Rect};
use madang_table::{Button, Looks, Seat, Sheet};

use super::{Action, LINES, Othello};
use madang_boards::{Layout, PASS, Point, Seen, Stone, marks, wood};

const LAYOUT: Layout = Layout::new((LINES, LINES)).downward();
const FELT: Color = Color::hex(0x007C00);
const SEAM: Color = Color::hex(0x004100);
const DISC: i32 = 38;

impl Looks for Othello {
    fn draw(view: &Seen<Self>, sheet: &mut Sheet<'_>) {
        let game = &view.game;
        wood::frame(sheet, LAYOUT.area());
        LAYOUT.label(sheet, Color::hex(0xF7E9A3), |point| point.to_string());
        sheet.fill(LAYOUT.area(), SEAM);
        for point in Point::all(LINES, LINES) {
            sheet.fill(LAYOUT.cell(point).inset(1), FELT);
        }
        for (column, row) in [(2, 2), (2, 6), (6, 2), (6, 6)] {
            let Rect { x, y, .. } = LAYOUT.cell(Point::new(column, row));
            sheet.fill(Rect::around((x, y), 6, 6), SEAM);
        }
        for point in Point::all(LINES, LINES) {
            if let Some(stone) = game.discs.at(point) {
                let disc = Art {
                    name: "othello/disc",
                    variant: stone as u32,
                    size: (DISC + 2, DISC + 4),
                    paint,
                };
                sheet.art(LAYOUT.centre(point), disc);
            }
        }
        if let Some(&Action::Place(point)) =
            game.moves.iter().rfind(|&&action| action != Action::Pass)
        {
            sheet.art(LAYOUT.centre(point), marks::last(DISC));
        }
        for action in game.discs.actions() {
            if let (Action::Place(point), true) = (action, view.is_to_move()) {
                sheet.art(LAYOUT.centre(point), marks::dot());
            }
        }
    }

    fn about_seat(view: &Seen<Self>, seat: Seat) -> Text {
        let stone = Stone::of(seat);
        text!(
            stone.pick("othello-black", "othello-white"),
            discs = view.game.discs.count(stone)
        )
    }

    fn status(Seen { game, .. }: &Seen<Self>) -> Option<Text> {
        if game.must_pass() {
            Some(text!(
                game.discs
                    .mover
                    .pick("othello-black-must-pass", "othello-white-must-pass")
            ))
        } else {
            (game.moves.last() == Some(&Action::Pass)).then(|| text!("othello-passed"))
        }
    }

    fn buttons(view: &Seen<Self>, _: &[String]) -> Vec<Button> {
        let pass = || Button {
            label: text!("othello-pass"),
            spot: PASS.en.to_owned(),
        };
        (view.is_to_move() && view.game.must_pass())
            .then(pass)
            .into_iter()
            .collect()
    }
}

/// A disc, with its other face showing at the edge.
fn paint(canvas: &mut Canvas, variant: u32) {
    let stone = Stone::BOTH[variant as usize];
    let (middle, radius) = (DISC as f32 / 2.0 + 1.0, DISC as f32 / 2.0 - 1.0);
    let [edge, rim, face] = stone
        .pick(
            [0x868686, 0x4C4C4C, 0x151515],
            [0x0D0D0D, 0xC7C7C7, 0xFFFFFF],
        )
        .map(Color::hex);
    canvas.circle(Ink::Fill(SEAM), (middle + 1.0, middle + 3.0), radius + 0.5);
    canvas.circle(Ink::Fill(edge), (middle, middle + 2.0), radius);
    canvas.circle(Ink::Fill(face), (middle, middle), radius);
    canvas.circle(Ink::Line(rim, 1.0), (middle, middle), radius - 3.5);
}
