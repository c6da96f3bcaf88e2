//! The othello board, with `a1` at the top left as its players have it.

use madang_engine::{Sound, Text, text};
use madang_render::{Art, Canvas, Color, Ink, Rect};
use madang_table::{Button, Cue, Drawing, Input, Looks, Motion, Seat, Sheet};

use super::{Action, Event, LINES, Othello};
use madang_boards::{CAPTURE, Layout, Point, Seen, Stone, marks, wood};

const LAYOUT: Layout = Layout::new((LINES, LINES)).downward();
const FELT: Color = Color::hex(0x007C00);
const SEAM: Color = Color::hex(0x004100);
const DISC: i32 = 38;

impl Looks for Othello {
    type Spot = Action;
    type Draft = ();

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, Action>) {
        let view = drawing.view;
        let game = &view.game;
        wood::frame(sheet, LAYOUT.area());
        LAYOUT.label(sheet, Color::hex(0xF7E9A3), Action::Place);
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
                let is_unturned = drawing.motions.iter().any(|it| is_yet_to_turn(it, point));
                let stone = if is_unturned { !stone } else { stone };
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

    fn input(
        _: &Seen<Self>,
        (): &mut (),
        input: Input<'_, Action>,
    ) -> Result<Option<Action>, Text> {
        input.spot().map(Some)
    }

    fn present(event: &Event, names: &[Text]) -> Cue {
        let cue = match event {
            Event::Placed {
                seat,
                point,
                turned,
            } => Cue::line(text!(
                "othello-log-placed",
                player = names[seat.0].clone(),
                point = point.to_string(),
                discs = turned.len()
            ))
            .with_motion(CAPTURE),
            Event::Passed(seat) => {
                Cue::line(text!("othello-log-passed", player = names[seat.0].clone()))
            }
        };
        cue.with_sound(Sound::Move)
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

    fn buttons(view: &Seen<Self>, (): &()) -> Vec<Button<Action>> {
        if !(view.is_to_move() && view.game.must_pass()) {
            return Vec::new();
        }
        vec![Button {
            label: text!("othello-pass"),
            spot: Action::Pass,
        }]
    }
}

/// Discs turn one after another, outward from the one that was placed.
fn is_yet_to_turn(motion: &Motion<'_, Event>, disc: Point) -> bool {
    let Event::Placed { point, turned, .. } = motion.event else {
        return false;
    };
    let distance = |to: &Point| {
        to.column
            .abs_diff(point.column)
            .max(to.row.abs_diff(point.row))
    };
    let farthest = turned.iter().map(distance).max().unwrap_or(0);
    turned.contains(&disc) && motion.progress < f32::from(distance(&disc)) / f32::from(farthest + 1)
}

/// A disc, with its other face showing at the edge.
fn paint(canvas: &mut Canvas, variant: u32) {
    let stone = Stone::BOTH[variant as usize];
    let middle = DISC as f32 / 2.0 + 1.0;
    let radius = DISC as f32 / 2.0 - 1.0;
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
