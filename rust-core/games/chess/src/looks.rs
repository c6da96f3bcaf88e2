//! The chessboard, seen from its viewer's side. A move is two clicks, and a promotion three.

use cozy_chess::{BitBoard, Color as Side, Move, Piece, Square};
use madang_engine::{Guide, Sound, Text, text};
use madang_render::{Color, Font, Rect};
use madang_table::{BOARD, Button, ButtonState, Cue, Drawing, Input, Looks, Seat, Sheet};

use super::notation::{Action, point, promotes, square};
use super::refusal::own_piece;
use super::spot::{Draft, Spot};
use super::{Chess, Event, color_of, draws, guide, material, moves, pieces};
use madang_boards::tray::Pile;
use madang_boards::{CAPTURE, Layout, Seen, check_turn, marks, tray, wood};

const LIGHT: Color = Color::hex(0xF7E9A3);
const DARK: Color = Color::hex(0x976D4D);
const PICKED: Color = Color::hex(0x7FB238);
const CAPTURED_SIZE: i32 = 25;
const PROMOTIONS: [Piece; 4] = [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];

impl Looks for Chess {
    type Spot = Spot;
    type Draft = Draft;

    const GUIDE: Option<&'static Guide> = Some(&guide::GUIDE);

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, Spot>) {
        let view = drawing.view;
        let game = &view.game;
        let board = &game.board;
        let near = view.viewer.map_or(Side::White, color_of);
        let layout = Layout::beside_tray((8, 8)).turned(near == Side::Black);
        let cell = |square| layout.cell(point(square));
        let held = match *drawing.draft {
            Draft::Empty => None,
            Draft::Holding(from) | Draft::Promoting { from, .. } => Some(from),
        };

        wood::frame(sheet, layout.area());
        layout.label(sheet, LIGHT, |point| Spot::Square(square(point)));
        tray::draw(sheet, &losses(game, !near), &losses(game, near));
        draw_squares(sheet, layout, held);
        for &point in game.last.iter().flatten() {
            sheet.art(layout.centre(point), marks::corners(layout.cell(point)));
        }
        if !board.checkers().is_empty() {
            sheet.art(
                cell(board.king(board.side_to_move())).centre(),
                marks::alarm(layout.stone() + 1),
            );
        }
        draw_pieces(drawing, layout, sheet);

        match *drawing.draft {
            Draft::Empty => {}
            Draft::Holding(from) => {
                let steps = moves(board).into_iter().filter(|step| step.from == from);
                for to in steps.fold(BitBoard::EMPTY, |targets, step| {
                    targets | game.written(step).to.bitboard()
                }) {
                    let mark = if board.occupied().has(to) {
                        marks::target(layout.stone() + 1)
                    } else {
                        marks::dot()
                    };
                    sheet.art(cell(to).centre(), mark);
                }
            }
            Draft::Promoting { .. } => offer_promotion(sheet, board.side_to_move()),
        }
    }

    fn input(
        view: &Seen<Self>,
        draft: &mut Draft,
        input: Input<'_, Spot>,
    ) -> Result<Option<Action>, Text> {
        match (input.spot()?, *draft) {
            (Spot::Claim, _) => Ok(Some(Action::Claim)),
            (Spot::Promotion(piece), Draft::Promoting { from, to }) => {
                Ok(Some(Action::Move(Move {
                    from,
                    to,
                    promotion: Some(piece),
                })))
            }
            (Spot::Promotion(_), _) => Err(text!("chess-no-promotion")),
            (Spot::Square(square), _) => {
                check_turn(&view.game, view.viewer)?;
                pick_square(&view.game, draft, square)
            }
        }
    }

    fn present(event: &Event, names: &[Text]) -> Cue {
        let cue = match event {
            Event::Moved {
                seat,
                written,
                capture,
            } => {
                let player = names[seat.0].clone();
                let played = written.as_str();
                match capture {
                    Some(capture) => {
                        let taken = text!(format!("chess-piece-{}", capture.taken));
                        Cue::line(text!(
                            "chess-log-took",
                            player = player,
                            played = played,
                            taken = taken
                        ))
                        .with_motion(CAPTURE)
                    }
                    None => Cue::line(text!("chess-log-moved", player = player, played = played)),
                }
            }
            Event::Claimed(seat) => {
                Cue::line(text!("chess-log-claimed", player = names[seat.0].clone()))
            }
        };
        cue.with_sound(Sound::Move)
    }

    fn about_seat(view: &Seen<Self>, seat: Seat) -> Text {
        let board = &view.game.board;
        let side = color_of(seat);
        let name = text!(if side == Side::White {
            "chess-white"
        } else {
            "chess-black"
        });
        let lead = material::worth(board, side) - material::worth(board, !side);
        if lead > 0 {
            name.and(Text::literal(format!("+{lead}")))
        } else {
            name
        }
    }

    fn status(Seen { game, .. }: &Seen<Self>) -> Option<Text> {
        let check = (!game.board.checkers().is_empty()).then(|| text!("chess-check"));
        let dead = draws::is_dead(&game.board).then(|| text!("chess-material"));
        Some(Text::join([check, dead].into_iter().flatten(), "\n"))
    }

    /// As on a score sheet: White's move after its number, and then Black's.
    fn move_list(Seen { game, .. }: &Seen<Self>, _: &[(Seat, String)]) -> Vec<Text> {
        let is_whites_turn = game.board.side_to_move() == Side::White;
        let has_black_begun = is_whites_turn != game.record.len().is_multiple_of(2);
        let gap = has_black_begun.then_some("…");
        let moves = gap
            .into_iter()
            .chain(game.record.iter().map(String::as_str));
        let write = |(index, played): (usize, &str)| match index % 2 {
            0 => Text::literal(format!("{}. {played}", index / 2 + 1)),
            _ => Text::literal(played),
        };
        moves.enumerate().map(write).collect()
    }

    /// A draw that has come about can be claimed out of turn.
    fn button_state(_: &Seen<Self>, _: &Spot) -> ButtonState {
        ButtonState::AnyTime
    }

    fn buttons(view: &Seen<Self>, _: &Draft) -> Vec<Button<Spot>> {
        let claim = view.viewer.and_then(|seat| view.game.claim_by(seat));
        claim
            .map(|_| Button {
                label: text!("chess-claim"),
                spot: Spot::Claim,
            })
            .into_iter()
            .collect()
    }
}

/// The squares, with that of a piece which has been picked up in green.
pub(super) fn draw_squares<S>(sheet: &mut Sheet<'_, S>, layout: Layout, held: Option<Square>) {
    for point in layout.points() {
        let shade = if held == Some(square(point)) {
            PICKED
        } else if BitBoard::LIGHT_SQUARES.has(square(point)) {
            LIGHT
        } else {
            DARK
        };
        sheet.fill(layout.cell(point), shade);
    }
}

/// The pieces that have been taken from a side, the best first.
fn losses(game: &Chess, side: Side) -> [Pile; 5] {
    let pile = |piece| Pile {
        art: pieces::art(piece, side, CAPTURED_SIZE),
        count: game.lost(side, piece),
    };
    [
        Piece::Queen,
        Piece::Rook,
        Piece::Bishop,
        Piece::Knight,
        Piece::Pawn,
    ]
    .map(pile)
}

/// During a capture, the piece that is taken stays until the other has slid onto it.
fn draw_pieces(drawing: &Drawing<'_, Chess>, layout: Layout, sheet: &mut Sheet<'_, Spot>) {
    let board = &drawing.view.game.board;
    let size = pieces::SIZE;
    let mut sliding = None;
    for motion in drawing.motions {
        if let Event::Moved {
            seat,
            capture: Some(capture),
            ..
        } = motion.event
            && let Ok(taken) = Piece::try_from(capture.taken)
        {
            sheet.art(
                layout.centre(capture.at),
                pieces::art(taken, !color_of(*seat), size),
            );
            let centre = motion.glide(layout.centre(capture.from), layout.centre(capture.to));
            sliding = Some((square(capture.to), centre));
        }
    }
    let standing = board
        .occupied()
        .into_iter()
        .filter(|&it| sliding.is_none_or(|(to, _)| it != to));
    for (square, centre) in standing
        .map(|it| (it, layout.centre(point(it))))
        .chain(sliding)
    {
        if let Some((piece, side)) = board.piece_on(square).zip(board.color_on(square)) {
            sheet.art(centre, pieces::art(piece, side, size));
        }
    }
}

/// A click on a square, by the side to move.
fn pick_square(game: &Chess, draft: &mut Draft, to: Square) -> Result<Option<Action>, Text> {
    let board = &game.board;
    *draft = match *draft {
        Draft::Empty => own_piece(board, to).map(|_| Draft::Holding(to))?,
        Draft::Holding(from) if from != to => {
            let step = Move {
                from,
                to,
                promotion: None,
            };
            let queening = Move {
                promotion: Some(Piece::Queen),
                ..step
            };
            if promotes(board, step) && board.is_legal(queening) {
                Draft::Promoting { from, to }
            } else if board.is_legal(step) {
                return Ok(Some(Action::Move(game.written(step))));
            } else if own_piece(board, to).is_ok() {
                Draft::Holding(to)
            } else {
                // The rules will say what is wrong with it.
                return Ok(Some(Action::Move(step)));
            }
        }
        Draft::Holding(_) | Draft::Promoting { .. } => Draft::Empty,
    };
    Ok(None)
}

/// A click anywhere else on the board puts the pawn back.
fn offer_promotion(sheet: &mut Sheet<'_, Spot>, side: Side) {
    let card = Rect::around(BOARD.centre(), 216, 84);
    sheet.fill(card, Color::hex(0x251610));
    sheet.outline(card, 2, LIGHT);
    let title = sheet.say(&text!("chess-promote-to"));
    sheet.label(
        (card.centre().0, card.y + 15),
        Font::Normal,
        Color::WHITE,
        title,
    );
    for (index, piece) in (0..).zip(PROMOTIONS) {
        let choice = Rect::new(card.x + 8 + index * 51, card.y + 28, 47, 48);
        sheet.fill(choice, LIGHT);
        sheet.art(choice.centre(), pieces::art(piece, side, pieces::SIZE));
        sheet.spot(choice, Spot::Promotion(piece));
    }
}
