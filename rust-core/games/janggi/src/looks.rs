//! The janggi board, seen from its viewer's side. A move is two clicks.

use madang_engine::{Text, text};
use madang_render::{Art, Canvas, Color, Font, Rect};
use madang_table::{BOARD, Button, Looks, Seat, Sheet};

use super::formation::Formation;
use super::movement::{COLUMNS, ROWS, throne};
use super::piece::{Piece, Side};
use super::refusal::own_piece;
use super::{Janggi, points, tiles};
use madang_boards::{Layout, PASS, Point, Seen, check_turn, marks, wood};

impl Looks for Janggi {
    fn draw(view: &Seen<Self>, sheet: &mut Sheet<'_>) {
        let (game, position) = (&view.game, &view.game.position);
        let layout =
            Layout::new((COLUMNS, ROWS)).turned(view.viewer.map(Side::of) == Some(Side::Han));
        wood::slab(sheet);
        layout.rule(sheet, wood::LINE);
        layout.label(sheet, wood::LINE, |point| point.to_string());
        for cell in Side::BOTH.map(|side| layout.cell(throne(side))) {
            let size = (2 * cell.width + 1, 2 * cell.height + 1);
            sheet.art(
                cell.centre(),
                Art {
                    name: "janggi/palace",
                    variant: 0,
                    size,
                    paint: palace,
                },
            );
        }
        for (point, piece) in position.grid.occupied() {
            sheet.art(layout.centre(point), tiles::art(piece));
        }

        if let Some(last) = game.moves.last().filter(|last| !last.is_pass()) {
            for point in [last.from, last.to] {
                sheet.art(layout.centre(point), marks::corners(layout.cell(point)));
            }
        }
        let around = |point| {
            position
                .grid
                .at(point)
                .map(|piece| tiles::width(piece.role) + 8)
        };
        let general = position.general(position.mover);
        if let Some(diameter) = around(general).filter(|_| position.is_in_check()) {
            sheet.art(layout.centre(general), marks::alarm(diameter));
        }
        if let Some(from) = sheet
            .picked
            .first()
            .and_then(|spot| Point::parse(spot))
            .filter(|_| view.is_to_move())
        {
            sheet.outline(layout.cell(from).inset(-2), 2, marks::GREEN);
            for step in game
                .legal_moves()
                .filter(|step| step.from == from && !step.is_pass())
            {
                sheet.art(
                    layout.centre(step.to),
                    around(step.to).map_or_else(marks::dot, marks::target),
                );
            }
        }
        if let Some(side) = game.choosing.filter(|_| view.is_to_move()) {
            offer_formations(sheet, side);
        }
    }

    fn about_seat(view: &Seen<Self>, seat: Seat) -> Text {
        let side = Side::of(seat);
        text!(
            side.pick("janggi-cho", "janggi-han"),
            points = points(view.game.position.half_points(side))
        )
    }

    fn status(Seen { game, .. }: &Seen<Self>) -> Option<Text> {
        Some(text!(match game.choosing {
            Some(side) => side.pick("janggi-cho-chooses", "janggi-han-chooses"),
            None if game.position.is_bikjang() => "janggi-bikjang-offered",
            None if game.position.is_in_check() => "janggi-check",
            None if game.moves.last()?.is_pass() => "janggi-passed",
            None => return None,
        }))
    }

    /// The pass stays through the other side's turn, so that it does not blink with every move.
    fn buttons(view: &Seen<Self>, _: &[String]) -> Vec<Button> {
        let button = |spot: &str| Button {
            label: text!(format!("janggi-{spot}")),
            spot: spot.to_owned(),
        };
        match view.game.choosing {
            Some(_) if view.is_to_move() => Formation::ALL
                .map(|formation| button(formation.name().en))
                .into(),
            None if view.viewer.is_some() && view.game.ending.is_none() => vec![button(PASS.en)],
            _ => Vec::new(),
        }
    }

    fn pick(
        view: &Seen<Self>,
        picked: &mut Vec<String>,
        spot: &str,
    ) -> Result<Option<String>, Text> {
        let Some(point) = Point::parse(spot) else {
            return Ok(Some(spot.to_owned()));
        };
        check_turn(&view.game, view.viewer)?;
        if view.game.choosing.is_some() {
            return Err(text!("janggi-set-up-first"));
        }
        match (picked.first(), own_piece(&view.game.position, point)) {
            (Some(from), _) if from == spot => picked.clear(),
            (_, Ok(_)) => *picked = vec![spot.to_owned()],
            (Some(from), Err(_)) => return Ok(Some(format!("{from}{spot}"))),
            (None, Err(why)) => return Err(why),
        }
        Ok(None)
    }
}

fn palace(canvas: &mut Canvas, _: u32) {
    let (right, bottom) = (
        canvas.bounds().width as f32 - 0.5,
        canvas.bounds().height as f32 - 0.5,
    );
    canvas.line(wood::LINE, 1.1, &[(0.5, 0.5), (right, bottom)]);
    canvas.line(wood::LINE, 1.1, &[(right, 0.5), (0.5, bottom)]);
}

/// Over the middle of the board, so that both back rows stay in sight.
fn offer_formations(sheet: &mut Sheet<'_>, side: Side) {
    let card = Rect::around(BOARD.centre(), 352, 140);
    sheet.fill(card, Color::hex(0x251610));
    for (index, formation) in (0..).zip(Formation::ALL) {
        let choice = Rect::new(
            card.x + 4 + index % 2 * 174,
            card.y + 4 + index / 2 * 68,
            170,
            64,
        );
        sheet.fill(choice, wood::LINE);
        let name = sheet.say(&text!(format!("janggi-{}", formation.name().en)));
        sheet.label(
            (choice.centre().0, choice.y + 12),
            Font::Normal,
            Color::WHITE,
            name,
        );
        for (x, role) in [26, 61, 109, 144].into_iter().zip(formation.roles()) {
            sheet.art(
                (choice.x + x, choice.y + 41),
                tiles::art(Piece { side, role }),
            );
        }
        sheet.spot(choice, formation.name().en);
    }
}
