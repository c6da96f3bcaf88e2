//! Why a move is not legal.

use cozy_chess::{
    BitBoard, Board, File, Move, Piece, Rank, Square, get_between_rays, get_bishop_rays,
    get_king_moves, get_knight_moves, get_pawn_attacks, get_pawn_quiets, get_rook_rays,
};
use madang_engine::{Text, text};

use super::Chess;
use super::notation::promotes;

/// The piece that the side to move has on `square`.
pub(super) fn own_piece(board: &Board, square: Square) -> Result<Piece, Text> {
    match board.piece_on(square) {
        Some(piece) if board.colors(board.side_to_move()).has(square) => Ok(piece),
        Some(_) => Err(text!("chess-not-yours", square = square.to_string())),
        None => Err(text!("chess-empty", square = square.to_string())),
    }
}

pub(super) fn explain(game: &Chess, step: Move) -> Text {
    let board = &game.board;
    let color = game.board.side_to_move();
    let piece = match own_piece(board, step.from) {
        Ok(piece) => piece,
        Err(why) => return why,
    };
    if piece == Piece::King
        && let Some(why) = castling(game, step)
    {
        return why;
    }
    let is_blocked = !(get_between_rays(step.from, step.to) & board.occupied()).is_empty();
    let pushes_into_piece =
        piece == Piece::Pawn && step.from.file() == step.to.file() && board.occupied().has(step.to);
    if !reach(board, piece, step.from).has(step.to) {
        text!(format!("chess-moves-{piece}"))
    } else if board.colors(color).has(step.to) {
        text!("chess-own-piece", square = step.to.to_string())
    } else if is_blocked || pushes_into_piece {
        text!("chess-blocked")
    } else if board.is_legal(Move {
        promotion: promotes(board, step).then_some(Piece::Queen),
        ..step
    }) {
        text!(if promotes(board, step) {
            "chess-choose-promotion"
        } else {
            "chess-no-promotion"
        })
    } else if piece == Piece::King {
        text!("chess-into-check", square = step.to.to_string())
    } else {
        text!(if board.checkers().is_empty() {
            "chess-pinned"
        } else {
            "chess-in-check"
        })
    }
}

/// Where a piece could go if nothing were in its way and its king were safe.
fn reach(board: &Board, piece: Piece, from: Square) -> BitBoard {
    let color = board.side_to_move();
    match piece {
        Piece::Pawn => {
            let passed = board
                .en_passant()
                .map(|file| Square::new(file, Rank::Sixth.relative_to(color)).bitboard());
            let prey = board.occupied() | passed.unwrap_or(BitBoard::EMPTY);
            get_pawn_quiets(from, color, BitBoard::EMPTY) | (get_pawn_attacks(from, color) & prey)
        }
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_rays(from),
        Piece::Rook => get_rook_rays(from),
        Piece::Queen => get_bishop_rays(from) | get_rook_rays(from),
        Piece::King => get_king_moves(from),
    }
}

/// Why the king may not castle, if that is what its move is meant as.
fn castling(
    game: &Chess,
    Move {
        from,
        to,
        promotion,
    }: Move,
) -> Option<Text> {
    let board = &game.board;
    let color = game.board.side_to_move();
    let home = Rank::First.relative_to(color);
    let onto_rook = board.colored_pieces(color, Piece::Rook).has(to);
    let by_steps =
        matches!(to.file(), File::C | File::G) && !get_king_moves(from).has(to) && from != to;
    if from.rank() != home || to.rank() != home || promotion.is_some() || !(onto_rook || by_steps) {
        return None;
    }
    let rights = board.castle_rights(color);
    let (rook, ends) = if to > from {
        (rights.short, [File::G, File::F])
    } else {
        (rights.long, [File::C, File::D])
    };
    let Some(rook) = rook.map(|file| Square::new(file, home)) else {
        return Some(text!("chess-castling-lost"));
    };
    let [king_end, rook_end] = ends.map(|file| Square::new(file, home));
    let way = get_between_rays(from, king_end) | get_between_rays(rook, rook_end);
    let way = (way | king_end.bitboard() | rook_end.bitboard()) - from.bitboard() - rook.bitboard();
    Some(text!(if board.is_legal(Move {
        from,
        to: rook,
        promotion
    }) {
        "chess-castle-onto-rook"
    } else if !(way & board.occupied()).is_empty() {
        "chess-castling-blocked"
    } else {
        "chess-castling-attacked"
    }))
}
