//! The janggi board, seen from its viewer's side. A move is two clicks.

use madang_engine::{Sound, Text, text};
use madang_render::{Art, Canvas, Color, Font, Rect};
use madang_table::{BOARD, Button, Cue, Drawing, Input, Looks, Seat, Sheet};

use super::formation::Formation;
use super::movement::{COLUMNS, ROWS, throne};
use super::notation::{Action, Move};
use super::piece::{Piece, Role, Side};
use super::refusal::own_piece;
use super::spot::Spot;
use super::{Event, Janggi, points, tiles};
use madang_boards::{CAPTURE, Layout, Point, Seen, check_turn, marks, wood};

impl Looks for Janggi {
    type Spot = Spot;
    /// The piece that has been picked up.
    type Draft = Option<Point>;

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, Spot>) {
        let view = drawing.view;
        let game = &view.game;
        let position = &game.position;
        let layout =
            Layout::new((COLUMNS, ROWS)).turned(view.viewer.map(Side::of) == Some(Side::Han));
        wood::slab(sheet);
        layout.rule(sheet, wood::LINE);
        layout.label(sheet, wood::LINE, Spot::Point);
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
        draw_pieces(drawing, layout, sheet);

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
        if let Some(diameter) = around(general)
            && position.is_in_check()
        {
            sheet.art(layout.centre(general), marks::alarm(diameter));
        }
        if let Some(from) = *drawing.draft {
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
        if let Some(side) = game.choosing
            && view.is_to_move()
        {
            offer_formations(sheet, side);
        }
    }

    fn input(
        view: &Seen<Self>,
        held: &mut Option<Point>,
        input: Input<'_, Spot>,
    ) -> Result<Option<Action>, Text> {
        let position = &view.game.position;
        let point = match input.spot()? {
            Spot::Formation(formation) => return Ok(Some(Action::SetUp(formation))),
            Spot::Pass => return Ok(Some(Action::Move(position.pass()))),
            Spot::Point(point) => point,
        };
        check_turn(&view.game, view.viewer)?;
        if view.game.choosing.is_some() {
            return Err(text!("janggi-set-up-first"));
        }
        match (*held, own_piece(position, point)) {
            (Some(from), _) if from == point => *held = None,
            (_, Ok(_)) => *held = Some(point),
            (Some(from), Err(_)) => return Ok(Some(Action::Move(Move { from, to: point }))),
            (None, Err(why)) => return Err(why),
        }
        Ok(None)
    }

    fn present(event: &Event, names: &[Text]) -> Cue {
        let player = |side: Side| names[side.seat().0].clone();
        let cue = match *event {
            Event::SetUp(side, formation) => Cue::line(text!(
                "janggi-log-set-up",
                player = player(side),
                formation = label(Spot::Formation(formation))
            )),
            Event::Moved {
                piece,
                step,
                taken: None,
            } => Cue::line(text!(
                "janggi-log-moved",
                player = player(piece.side),
                piece = piece_name(piece),
                from = step.from.to_string(),
                to = step.to.to_string()
            )),
            Event::Moved {
                piece,
                step,
                taken: Some(taken),
            } => Cue::line(text!(
                "janggi-log-took",
                player = player(piece.side),
                piece = piece_name(piece),
                to = step.to.to_string(),
                taken = piece_name(taken)
            ))
            .with_motion(CAPTURE),
            Event::Passed(side) => Cue::line(text!("janggi-log-passed", player = player(side))),
        };
        cue.with_sound(Sound::Move)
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
    fn buttons(view: &Seen<Self>, _: &Option<Point>) -> Vec<Button<Spot>> {
        let button = |spot| Button {
            label: label(spot),
            spot,
        };
        match view.game.choosing {
            Some(_) if view.is_to_move() => Formation::ALL
                .map(|formation| button(Spot::Formation(formation)))
                .into(),
            None if view.viewer.is_some() && view.game.ending.is_none() => vec![button(Spot::Pass)],
            _ => Vec::new(),
        }
    }
}

/// What a formation or the pass is called.
fn label(spot: Spot) -> Text {
    text!(format!("janggi-{spot}"))
}

fn piece_name(Piece { side, role }: Piece) -> Text {
    text!(match role {
        Role::General => "janggi-general",
        Role::Guard => "janggi-guard",
        Role::Elephant => "janggi-elephant",
        Role::Horse => "janggi-horse",
        Role::Chariot => "janggi-chariot",
        Role::Cannon => "janggi-cannon",
        Role::Soldier => side.pick("janggi-cho-soldier", "janggi-han-soldier"),
    })
}

/// During a capture, the piece that is taken stays until the other has slid onto it.
fn draw_pieces(drawing: &Drawing<'_, Janggi>, layout: Layout, sheet: &mut Sheet<'_, Spot>) {
    let mut grid = drawing.view.game.position.grid.clone();
    let mut sliding = None;
    for motion in drawing.motions {
        if let Event::Moved { piece, step, taken } = *motion.event {
            grid.put(step.to, taken);
            let centre = motion.glide(layout.centre(step.from), layout.centre(step.to));
            sliding = Some((centre, piece));
        }
    }
    let standing = grid
        .occupied()
        .map(|(point, piece)| (layout.centre(point), piece));
    for (centre, piece) in standing.chain(sliding) {
        sheet.art(centre, tiles::art(piece));
    }
}

fn palace(canvas: &mut Canvas, _: u32) {
    let right = canvas.bounds().width as f32 - 0.5;
    let bottom = canvas.bounds().height as f32 - 0.5;
    canvas.line(wood::LINE, 1.1, &[(0.5, 0.5), (right, bottom)]);
    canvas.line(wood::LINE, 1.1, &[(right, 0.5), (0.5, bottom)]);
}

/// Over the middle of the board, so that both back rows stay in sight.
fn offer_formations(sheet: &mut Sheet<'_, Spot>, side: Side) {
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
        let name = sheet.say(&label(Spot::Formation(formation)));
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
        sheet.spot(choice, Spot::Formation(formation));
    }
}
