//! The cover, and the pages of `/chess rules`.

use cozy_chess::{Board, Square};
use madang_boards::figure;
use madang_boards::{Layout, marks};
use madang_engine::{Guide, Page};
use madang_render::Rect;
use madang_table::Sheet;

use super::looks::draw_squares;
use super::notation::{point, square};
use super::{fen, moves, pieces};

pub(super) const GUIDE: Guide = Guide {
    minutes: 20,
    cover,
    pages: &[
        Page {
            id: "chess-guide-goal",
            picture: goal,
        },
        Page {
            id: "chess-guide-long-moves",
            picture: long_moves,
        },
        Page {
            id: "chess-guide-short-moves",
            picture: short_moves,
        },
        Page {
            id: "chess-guide-check",
            picture: check,
        },
        Page {
            id: "chess-guide-special-moves",
            picture: special_moves,
        },
    ],
};

/// Five squares by five of a position. A king that would only distract stands outside them.
struct Figure {
    caption: &'static str,
    fen: &'static str,
    bottom_left: Square,
    /// The piece whose moves are shown.
    held: Option<Square>,
}

impl Figure {
    /// The moves of the piece on c3.
    const fn moves(caption: &'static str, fen: &'static str) -> Self {
        Self {
            caption,
            fen,
            bottom_left: Square::A1,
            held: Some(Square::C3),
        }
    }

    /// The top right corner.
    const fn corner(caption: &'static str, fen: &'static str, held: Option<Square>) -> Self {
        Self {
            caption,
            fen,
            bottom_left: Square::D4,
            held,
        }
    }
}

fn cover(sheet: &mut Sheet<'_, ()>, area: Rect) {
    sheet.fill(area, figure::BACKGROUND);
    let board = read("8/8/8/1knbr3/1PNQR3/8/8/7K b - -");
    let layout = Layout::within(area, (4, 2)).starting_at(point(Square::B4));
    draw(sheet, layout, &board, None);
}

fn goal(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let [start, held] = figure::row(sheet, area, ["chess-guide-start", "chess-guide-held"]);
    let board = Board::startpos();
    draw(sheet, Layout::within(start, (8, 8)), &board, None);
    draw(
        sheet,
        Layout::within(held, (8, 8)),
        &board,
        Some(Square::E2),
    );
}

fn long_moves(sheet: &mut Sheet<'_, ()>, area: Rect) {
    draw_row(
        sheet,
        area,
        [
            Figure::moves("chess-guide-rook", "7k/8/7K/2p5/8/2R5/8/8 w - -"),
            Figure::moves("chess-guide-bishop", "6k1/8/7K/4p3/8/2B5/8/8 w - -"),
            Figure::moves("chess-guide-queen", "6k1/8/7K/2p5/8/2Q5/8/8 w - -"),
        ],
    );
}

fn short_moves(sheet: &mut Sheet<'_, ()>, area: Rect) {
    draw_row(
        sheet,
        area,
        [
            Figure::moves("chess-guide-king", "7k/8/8/8/8/2K5/8/8 w - -"),
            Figure::moves("chess-guide-knight", "7k/8/7K/3p4/2PP4/2N5/8/8 w - -"),
            Figure {
                held: Some(Square::C2),
                ..Figure::moves("chess-guide-pawn", "7k/8/7K/8/8/3p4/2P5/8 w - -")
            },
        ],
    );
}

fn check(sheet: &mut Sheet<'_, ()>, area: Rect) {
    draw_row(
        sheet,
        area,
        [
            Figure::corner(
                "chess-guide-in-check",
                "4R1k1/5pp1/8/8/8/8/8/K7 b - -",
                Some(Square::G8),
            ),
            Figure::corner(
                "chess-guide-checkmate",
                "4R1k1/5ppp/8/8/8/8/8/K7 b - -",
                None,
            ),
            Figure::corner("chess-guide-stalemate", "7k/5Q2/8/5K2/8/8/8/8 b - -", None),
        ],
    );
}

fn special_moves(sheet: &mut Sheet<'_, ()>, area: Rect) {
    draw_row(
        sheet,
        area,
        [
            Figure {
                caption: "chess-guide-castled",
                fen: "k7/8/8/8/8/8/5PPP/5RK1 w - -",
                bottom_left: Square::D1,
                held: None,
            },
            Figure::corner(
                "chess-guide-promotion",
                "8/5P2/8/8/8/8/8/K1k5 w - -",
                Some(Square::F7),
            ),
            Figure::corner(
                "chess-guide-en-passant",
                "8/8/8/5Pp1/8/8/8/K1k5 w - g6",
                Some(Square::F5),
            ),
        ],
    );
}

fn draw_row(sheet: &mut Sheet<'_, ()>, area: Rect, figures: [Figure; 3]) {
    let places = figure::row(sheet, area, figures.each_ref().map(|it| it.caption));
    for (place, figure) in places.into_iter().zip(figures) {
        let layout = Layout::within(place, (5, 5)).starting_at(point(figure.bottom_left));
        draw(sheet, layout, &read(figure.fen), figure.held);
    }
}

fn draw(sheet: &mut Sheet<'_, ()>, layout: Layout, board: &Board, held: Option<Square>) {
    draw_squares(sheet, layout, held);
    let moves = moves(board);
    for point in layout.points() {
        let square = square(point);
        let cell = layout.cell(point);
        if square == board.king(board.side_to_move()) && !board.checkers().is_empty() {
            sheet.art(cell.centre(), marks::alarm(cell.width));
        }
        let man = board.piece_on(square).zip(board.color_on(square));
        if let Some((piece, side)) = man {
            sheet.art(cell.centre(), pieces::art(piece, side, cell.width));
        }
        if moves
            .iter()
            .any(|step| Some(step.from) == held && step.to == square)
        {
            let mark = man.map_or_else(marks::dot, |_| marks::target(cell.width));
            sheet.art(cell.centre(), mark);
        }
    }
}

fn read(written: &str) -> Board {
    let (board, _) = fen::read(written).expect("a figure is a position");
    board
}
