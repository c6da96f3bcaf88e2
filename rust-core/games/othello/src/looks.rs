//! The othello board, with `a1` at the top left as its players have it.

use madang_engine::{Guide, Sound, Text, text};
use madang_render::Color;
use madang_table::{Button, Cue, Drawing, Input, Looks, Motion, Seat, Sheet};

use super::{Action, Event, LINES, Othello, felt, guide};
use madang_boards::{CAPTURE, Layout, Point, Seen, Stone, marks, numbered, wood};

impl Looks for Othello {
    type Spot = Action;
    type Draft = ();

    const GUIDE: Option<&'static Guide> = Some(&guide::GUIDE);

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, Action>) {
        let view = drawing.view;
        let game = &view.game;
        let layout = Layout::new((LINES, LINES)).downward();
        wood::frame(sheet, layout.area());
        layout.label(sheet, Color::hex(0xF7E9A3), Action::Place);
        felt::draw_squares(sheet, layout);
        for point in Point::all(LINES, LINES) {
            if let Some(stone) = game.discs.at(point) {
                let is_unturned = drawing.motions.iter().any(|it| is_yet_to_turn(it, point));
                let stone = if is_unturned { !stone } else { stone };
                felt::draw_disc(sheet, layout, point, stone);
            }
        }
        if let Some(&Action::Place(point)) =
            game.moves.iter().rfind(|&&action| action != Action::Pass)
        {
            sheet.art(layout.centre(point), marks::last(layout.stone()));
        }
        for action in game.discs.actions() {
            if let (Action::Place(point), true) = (action, view.is_to_move()) {
                sheet.art(layout.centre(point), marks::dot());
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

    fn move_list(view: &Seen<Self>, _: &[(Seat, String)]) -> Vec<Text> {
        numbered(view.game.moves.iter().map(|played| match played {
            Action::Place(point) => Text::literal(point.to_string()),
            Action::Pass => text!("othello-pass"),
        }))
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
