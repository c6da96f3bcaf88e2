//! The chessboard, seen from its viewer's side. A move is two clicks, and a promotion three.

use cozy_chess::{BitBoard, Board, Color as Side, Move, Piece, Square};
use madang_engine::{Text, text};
use madang_render::{Color, Font, Rect};
use madang_table::{BOARD, Button, Looks, Seat, Sheet};

use super::notation::{CLAIM, point, promotes};
use super::refusal::own_piece;
use super::{Chess, color_of, draws, moves, pieces};
use madang_boards::{Layout, Seen, check_turn, marks, wood};

const LIGHT: Color = Color::hex(0xF7E9A3);
const DARK: Color = Color::hex(0x976D4D);
const PICKED: Color = Color::hex(0x7FB238);
const PROMOTIONS: [Piece; 4] = [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];

impl Looks for Chess {
    fn draw(view: &Seen<Self>, sheet: &mut Sheet<'_>) {
        let (game, board) = (&view.game, &view.game.board);
        let layout = Layout::new((8, 8)).turned(view.viewer.map(color_of) == Some(Side::Black));
        let cell = |square| layout.cell(point(square));
        let picked = if view.is_to_move() {
            squares(sheet.picked)
        } else {
            Vec::new()
        };

        wood::frame(sheet, layout.area());
        layout.label(sheet, LIGHT, |point| point.to_string());
        for square in Square::ALL {
            let shade = if BitBoard::LIGHT_SQUARES.has(square) {
                LIGHT
            } else {
                DARK
            };
            sheet.fill(
                cell(square),
                if picked.first() == Some(&square) {
                    PICKED
                } else {
                    shade
                },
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
        for square in board.occupied() {
            if let Some((piece, side)) = board.piece_on(square).zip(board.color_on(square)) {
                sheet.art(cell(square).centre(), pieces::art(piece, side));
            }
        }

        match picked[..] {
            [from] => {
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
            [_, _] => offer_promotion(sheet, board.side_to_move()),
            _ => {}
        }
    }

    fn about_seat(view: &Seen<Self>, seat: Seat) -> Text {
        let (board, side) = (&view.game.board, color_of(seat));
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

    fn buttons(view: &Seen<Self>, _: &[String]) -> Vec<Button> {
        let claim = view.viewer.and_then(|seat| view.game.claim_by(seat));
        claim
            .map(|_| Button {
                label: text!("chess-claim"),
                spot: CLAIM.en.to_owned(),
            })
            .into_iter()
            .collect()
    }

    fn pick(
        view: &Seen<Self>,
        picked: &mut Vec<String>,
        spot: &str,
    ) -> Result<Option<String>, Text> {
        let Ok(to) = spot.parse::<Square>() else {
            return Ok(Some(if spot == CLAIM.en {
                spot.to_owned()
            } else {
                picked.concat() + spot
            }));
        };
        check_turn(&view.game, view.viewer)?;
        let board = &view.game.board;
        match squares(picked)[..] {
            [from] if from == to => picked.clear(),
            [from] => {
                let step = Move {
                    from,
                    to,
                    promotion: None,
                };
                if promotes(board, step)
                    && board.is_legal(Move {
                        promotion: Some(Piece::Queen),
                        ..step
                    })
                {
                    picked.push(spot.to_owned());
                } else if board.is_legal(step) || own_piece(board, to).is_err() {
                    return Ok(Some(step.to_string()));
                } else {
                    *picked = vec![spot.to_owned()];
                }
            }
            [] => *picked = own_piece(board, to).map(|_| vec![spot.to_owned()])?,
            _ => picked.clear(),
        }
        Ok(None)
    }
}

fn squares(picked: &[String]) -> Vec<Square> {
    picked.iter().filter_map(|spot| spot.parse().ok()).collect()
}

/// In pawns.
fn material(board: &Board, side: Side) -> i32 {
    let worth =
        |(piece, pawns): (Piece, i32)| board.colored_pieces(side, piece).len() as i32 * pawns;
    Piece::ALL.into_iter().zip([1, 3, 3, 5, 9]).map(worth).sum()
}

/// A click anywhere else on the board puts the pawn back.
fn offer_promotion(sheet: &mut Sheet<'_>, side: Side) {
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
        sheet.spot(choice, piece.to_string());
    }
}
