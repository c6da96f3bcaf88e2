//! The baduk board. Once play has stopped, it shows the dead stones and each side's territory.

use madang_engine::{Text, text};
use madang_render::Rect;
use madang_table::{Button, Looks, Seat, Sheet};

use super::goban::Foul;
use super::notation::{Action, DONE, RESUME, name};
use super::{Baduk, Phase, handicap, points};
use madang_boards::{Layout, PASS, Seen, Stone, marks, wood};

impl Looks for Baduk {
    fn draw(Seen { game, .. }: &Seen<Self>, sheet: &mut Sheet<'_>) {
        let grid = &game.goban.grid;
        let layout = Layout::new(grid.size());
        wood::slab(sheet);
        layout.rule(sheet, wood::LINE);
        layout.label(sheet, wood::LINE, name);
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
                let side = (size / 3) | 1;
                let square = Rect::around(layout.centre(point), side, side);
                sheet.fill(square.inset(-1), Stone::Black.color());
                sheet.fill(square, owner.color());
            }
            dead.iter()
                .for_each(|&point| sheet.art(layout.centre(point), marks::cross(size)));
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

    /// The pass stays through the other side's turn, so that it does not blink with every move.
    fn buttons(view: &Seen<Self>, _: &[String]) -> Vec<Button> {
        let button = |id, spot: &str| Button {
            label: text!(id),
            spot: spot.to_owned(),
        };
        match &view.game.phase {
            Phase::Playing if view.viewer.is_some() => vec![button("baduk-pass", PASS.en)],
            Phase::Marking(marking) if view.is_to_move() => vec![
                button(
                    if marking.is_proposed() {
                        "baduk-agree"
                    } else {
                        "baduk-done"
                    },
                    DONE.en,
                ),
                button("baduk-resume", RESUME.en),
            ],
            _ => Vec::new(),
        }
    }

    fn pick(view: &Seen<Self>, _: &mut Vec<String>, spot: &str) -> Result<Option<String>, Text> {
        Ok(Some(match (Action::read(spot), &view.game.phase) {
            (Some(Action::Play(point)), Phase::Marking(_)) => Action::Mark(point).to_string(),
            _ => spot.to_owned(),
        }))
    }
}
