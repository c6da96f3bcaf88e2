//! The chessboard, seen from its viewer's side. A move is two clicks, and a promotion three.

use cozy_chess::{BitBoard, Board, Color as Side, Move, Piece, Square};
use madang_engine::{Sound, Text, text};
use madang_render::{Color, Font, Rect};
use madang_table::{BOARD, Button, Cue, Drawing, Input, Looks, Seat, Sheet};

use super::notation::{Action, point, promotes, square};
use super::refusal::own_piece;
use super::spot::{Draft, Spot};
use super::{Chess, Event, color_of, draws, moves, pieces};
use madang_boards::{CAPTURE, Layout, Seen, check_turn, marks, wood};

const LIGHT: Color = Color::hex(0xF7E9A3);
const DARK: Color = Color::hex(0x976D4D);
const PICKED: Color = Color::hex(0x7FB238);
const PROMOTIONS: [Piece; 4] = [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];

impl Looks for Chess {
    type Spot = Spot;
    type Draft = Draft;

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, Spot>) {
        let view = drawing.view;
        let game = &view.game;
        let board = &game.board;
        let layout = Layout::new((8, 8)).turned(view.viewer.map(color_of) == Some(Side::Black));
        let cell = |square| layout.cell(point(square));
        let held = match *drawing.draft {
            Draft::Empty => None,
            Draft::Holding(from) | Draft::Promoting { from, .. } => Some(from),
        };

        wood::frame(sheet, layout.area());
        layout.label(sheet, LIGHT, |point| Spot::Square(square(point)));
        for square in Square::ALL {
            let shade = if BitBoard::LIGHT_SQUARES.has(square) {
                LIGHT
            } else {
                DARK
            };
            sheet.fill(
                cell(square),
                if held == Some(square) { PICKED } else { shade },
            );
        }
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
        let lead = material(board, side) - material(board, !side);
        if lead > 0 {
            name.and(Text::literal(format!("+{lead}")))
        } else {
            name
        }
    }

    fn status(Seen { game, .. }: &Seen<Self>) -> Option<Text> {
        let last = game
            .record
            .last()
            .map(|played| text!("chess-last-move", played = played.as_str()));
        let check = (!game.board.checkers().is_empty()).then(|| text!("chess-check"));
        let dead = draws::is_dead(&game.board).then(|| text!("chess-material"));
        Some(Text::join([last, check, dead].into_iter().flatten(), "\n"))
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

/// During a capture, the piece that is taken stays until the other has slid onto it.
fn draw_pieces(drawing: &Drawing<'_, Chess>, layout: Layout, sheet: &mut Sheet<'_, Spot>) {
    let board = &drawing.view.game.board;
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
                pieces::art(taken, !color_of(*seat)),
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
            sheet.art(centre, pieces::art(piece, side));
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

/// In pawns.
fn material(board: &Board, side: Side) -> i32 {
    let worth =
        |(piece, pawns): (Piece, i32)| board.colored_pieces(side, piece).len() as i32 * pawns;
    Piece::ALL.into_iter().zip([1, 3, 3, 5, 9]).map(worth).sum()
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
        sheet.art(choice.centre(), pieces::art(piece, side));
        sheet.spot(choice, Spot::Promotion(piece));
    }
}
