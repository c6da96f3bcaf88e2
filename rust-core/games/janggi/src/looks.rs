//! The janggi board, seen from its viewer's side. A move is two clicks.

use madang_engine::{Guide, Sound, Text, text};
use madang_render::{Color, Font, Rect};
use madang_table::{BOARD, Button, Cue, Drawing, Input, Looks, Seat, Sheet};

use super::formation::Formation;
use super::movement::{COLUMNS, ROWS};
use super::notation::{Action, Move, short_name};
use super::piece::{Piece, Role, Side};
use super::position::Position;
use super::refusal::own_piece;
use super::script::Script;
use super::spot::Spot;
use super::{Event, Janggi, board, guide, points, tiles};
use madang_boards::tray::Pile;
use madang_boards::{CAPTURE, Layout, Point, Seen, check_turn, marks, numbered, tray, wood};

impl Looks for Janggi {
    type Spot = Spot;
    /// The piece that has been picked up.
    type Draft = Option<Point>;

    const GUIDE: Option<&'static Guide> = Some(&guide::GUIDE);

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, Spot>) {
        let view = drawing.view;
        let game = &view.game;
        let position = &game.position;
        let near = view.viewer.map_or(Side::Cho, Side::of);
        let layout = Layout::beside_tray((COLUMNS, ROWS)).turned(near == Side::Han);
        let script = game.script.unwrap_or(Script::of(sheet.language()));
        board::draw(sheet, BOARD, layout);
        board::write_coordinates(sheet, layout);
        layout.add_spots(sheet, Spot::Point);
        let [taken, lost] = [!near, near].map(|side| losses(position, side, script));
        tray::draw(sheet, &taken, &lost);
        draw_pieces(drawing, layout, script, sheet);

        if let Some(last) = game.moves.last().filter(|last| !last.is_pass()) {
            for point in [last.from, last.to] {
                sheet.art(layout.centre(point), marks::corners(layout.cell(point)));
            }
        }
        let general = position.general(position.mover);
        if let Some(diameter) = board::ring(&position.grid, general)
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
                    board::destination(&position.grid, step.to),
                );
            }
        }
        if let Some(side) = game.choosing
            && view.is_to_move()
        {
            offer_formations(sheet, side, script);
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
            Event::Moved { piece, step, taken } => {
                let moved = text!(
                    "janggi-log-moved",
                    player = player(piece.side),
                    piece = piece.name(),
                    from = short_name(step.from),
                    to = short_name(step.to)
                );
                match taken {
                    Some(taken) => {
                        let line = text!("janggi-log-took", moved = moved, taken = taken.name());
                        Cue::line(line).with_motion(CAPTURE)
                    }
                    None => Cue::line(moved),
                }
            }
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

    fn move_list(view: &Seen<Self>, _: &[(Seat, String)]) -> Vec<Text> {
        numbered(view.game.moves.iter().map(|step| {
            if step.is_pass() {
                label(Spot::Pass)
            } else {
                Text::join([step.from, step.to].map(short_name), "-")
            }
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

/// The pieces that have been taken from a side, the best first.
fn losses(position: &Position, side: Side, script: Script) -> [Pile; 6] {
    Role::BY_WORTH.map(|role| {
        let piece = Piece { side, role };
        Pile {
            art: tiles::small(piece, script),
            count: position.lost(piece),
        }
    })
}

/// During a capture, the piece that is taken stays until the other has slid onto it.
fn draw_pieces(
    drawing: &Drawing<'_, Janggi>,
    layout: Layout,
    script: Script,
    sheet: &mut Sheet<'_, Spot>,
) {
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
        sheet.art(centre, tiles::art(piece, script));
    }
}

/// Over the middle of the board, so that both back rows stay in sight.
fn offer_formations(sheet: &mut Sheet<'_, Spot>, side: Side, script: Script) {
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
                tiles::art(Piece { side, role }, script),
            );
        }
        sheet.spot(choice, Spot::Formation(formation));
    }
}
