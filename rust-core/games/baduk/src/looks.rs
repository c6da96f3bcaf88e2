//! The baduk board. Once play has stopped, it shows the dead stones and each side's territory.

use madang_engine::{Guide, Sound, Text, text};
use madang_render::Rect;
use madang_table::{BOARD, Button, Cue, Drawing, Input, Looks, Seat, Sheet};

use super::goban::Foul;
use super::notation::{Action, name};
use super::{Baduk, Event, Phase, guide, handicap, points};
use madang_boards::{CAPTURE, Layout, Point, Seen, Stone, marks, numbered, wood};

impl Looks for Baduk {
    type Spot = Action;
    type Draft = ();

    const GUIDE: Option<&'static Guide> = Some(&guide::GUIDE);

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, Action>) {
        let game = &drawing.view.game;
        let grid = &game.goban.grid;
        let layout = Layout::new(grid.size());
        wood::slab(sheet, BOARD);
        layout.rule(sheet, wood::LINE);
        layout.label(sheet, wood::LINE, Action::Play);
        for point in handicap::stars(game.goban.size()) {
            sheet.art(layout.centre(point), marks::star());
        }
        let size = layout.stone();
        for (point, stone) in grid.occupied() {
            sheet.art(layout.centre(point), stone.art(size));
        }

        if let Some(dead) = game.dead() {
            for (point, owner) in game
                .count(dead)
                .territory
                .occupied()
                .filter(|(point, _)| !dead.contains(point))
            {
                draw_owner(sheet, layout, point, owner);
            }
            for &point in dead {
                sheet.art(layout.centre(point), marks::cross(size));
            }
        } else {
            for point in grid
                .vacant()
                .filter(|&at| matches!(game.goban.judge(at), Err(Foul::Ko | Foul::Superko)))
            {
                sheet.art(layout.centre(point), marks::cross(size));
            }
            if let Some(&Some(point)) = game.moves.last() {
                sheet.art(layout.centre(point), marks::last(size));
            }
        }

        // Stones that were taken shrink away.
        for motion in drawing.motions {
            if let Event::Placed { seat, taken, .. } = motion.event {
                let size = (size as f32 * (1.0 - 0.8 * motion.progress)) as i32 | 1;
                for &point in taken {
                    sheet.art(layout.centre(point), (!Stone::of(*seat)).art(size));
                }
            }
        }
    }

    fn input(
        view: &Seen<Self>,
        (): &mut (),
        input: Input<'_, Action>,
    ) -> Result<Option<Action>, Text> {
        Ok(Some(match (input.spot()?, &view.game.phase) {
            (Action::Play(point), Phase::Marking(_)) => Action::Mark(point),
            (action, _) => action,
        }))
    }

    fn present(event: &Event, names: &[Text]) -> Cue {
        let about = |id, seat: &Seat| Cue::line(text!(id, player = names[seat.0].clone()));
        let cue = match event {
            Event::Placed { seat, point, taken } => {
                let cue = Cue::line(text!(
                    "baduk-log-placed",
                    player = names[seat.0].clone(),
                    point = name(*point),
                    stones = taken.len()
                ));
                if taken.is_empty() {
                    cue
                } else {
                    cue.with_motion(CAPTURE)
                }
            }
            Event::Passed(seat) => about("baduk-log-passed", seat),
            Event::Marked => Cue::default(),
            Event::Accepted(seat) => about("baduk-log-accepted", seat),
            Event::Resumed(seat) => about("baduk-log-resumed", seat),
        };
        cue.with_sound(Sound::Move)
    }

    fn about_seat(Seen { game, .. }: &Seen<Self>, seat: Seat) -> Text {
        let stone = Stone::of(seat);
        let side = text!(stone.pick("baduk-black", "baduk-white"));
        match game.dead() {
            Some(dead) => text!(
                "baduk-score",
                side = side,
                points = points(game.count(dead).scores[seat.0])
            ),
            None => text!(
                "baduk-prisoners",
                side = side,
                stones = game.goban.prisoners[seat.0]
            ),
        }
    }

    fn status(view @ Seen { game, .. }: &Seen<Self>) -> Option<Text> {
        Some(match &game.phase {
            Phase::Marking(_) if !view.is_to_move() => text!("baduk-being-marked"),
            Phase::Marking(marking) if !marking.may_mark() => text!("baduk-last-word"),
            Phase::Marking(marking) if marking.is_proposed() => text!("baduk-check-marks"),
            Phase::Marking(_) => text!("baduk-mark-dead"),
            _ if game
                .resumed
                .is_some_and(|moves| game.moves[moves..].iter().all(Option::is_none)) =>
            {
                text!("baduk-resumed")
            }
            _ if game.moves.last() == Some(&None) => text!("baduk-passed"),
            _ => text!("baduk-komi", points = points(game.komi)),
        })
    }

    fn move_list(view: &Seen<Self>, _: &[(Seat, String)]) -> Vec<Text> {
        numbered(view.game.moves.iter().map(|played| match *played {
            Some(point) => Text::literal(name(point)),
            None => text!("baduk-list-pass"),
        }))
    }

    /// The pass stays through the other side's turn, so that it does not blink with every move.
    fn buttons(view: &Seen<Self>, (): &()) -> Vec<Button<Action>> {
        let button = |id, spot| Button {
            label: text!(id),
            spot,
        };
        match &view.game.phase {
            Phase::Playing if view.viewer.is_some() => vec![button("baduk-pass", Action::Pass)],
            Phase::Marking(marking) if view.is_to_move() => vec![
                button(
                    if marking.is_proposed() {
                        "baduk-agree"
                    } else {
                        "baduk-done"
                    },
                    Action::Done,
                ),
                button("baduk-resume", Action::Resume),
            ],
            _ => Vec::new(),
        }
    }
}

/// A small square on a point of territory.
pub(super) fn draw_owner<S>(sheet: &mut Sheet<'_, S>, layout: Layout, point: Point, owner: Stone) {
    let side = (layout.stone() / 3) | 1;
    let square = Rect::around(layout.centre(point), side, side);
    sheet.fill(square.inset(-1), Stone::Black.color());
    sheet.fill(square, owner.color());
}
