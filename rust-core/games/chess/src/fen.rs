//! Positions as FEN, with castling rights as `KQkq` or as the rooks' files.

use cozy_chess::{Board, Color, FenParseError, File, Piece, Rank, Square};
use madang_engine::{Text, text};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

/// A board, and its count of half-moves without a capture or a pawn move. The two counts may be
/// left out.
pub(super) fn read(fen: &str) -> Result<(Board, u32), Text> {
    let fields: Vec<_> = fen.split_whitespace().collect();
    let (&[men, side, castling, en_passant], counts @ ([] | [_] | [_, _])) = fields
        .split_first_chunk()
        .ok_or_else(|| text!("chess-fen-fields"))?
    else {
        return Err(text!("chess-fen-fields"));
    };
    let quiet: u16 = counts
        .first()
        .unwrap_or(&"0")
        .parse()
        .map_err(|_| text!("chess-fen-counts"))?;
    let number = counts.get(1).unwrap_or(&"1");
    let with_rights = |castling: &str| {
        let fen = format!(
            "{men} {side} {castling} {en_passant} {} {number}",
            quiet.min(100)
        );
        Board::from_fen(&fen, true).map_err(explain)
    };
    // cozy-chess takes a board with ranks missing, and kings that touch.
    let bare = with_rights("-")?;
    let kings_touch =
        cozy_chess::get_king_moves(bare.king(Color::White)).has(bare.king(Color::Black));
    if men.split('/').count() != Rank::NUM || kings_touch {
        return Err(explain(FenParseError::InvalidBoard));
    }
    Ok((
        with_rights(
            &castling
                .chars()
                .map(|right| rook_file(&bare, right))
                .collect::<String>(),
        )?,
        quiet.into(),
    ))
}

/// `K` and `Q` stand for the outermost rook on that side of the king.
fn rook_file(board: &Board, right: char) -> char {
    let color = if right.is_ascii_uppercase() {
        Color::White
    } else {
        Color::Black
    };
    let rooks =
        board.colored_pieces(color, Piece::Rook) & Rank::First.relative_to(color).bitboard();
    let files = rooks.iter().map(Square::file);
    let king = board.king(color).file();
    let file = match right.to_ascii_lowercase() {
        'k' => files.filter(|&file| file > king).max(),
        'q' => files.filter(|&file| file < king).min(),
        _ => None,
    };
    file.map(char::from).map_or(right, |file| {
        if color == Color::White {
            file.to_ascii_uppercase()
        } else {
            file
        }
    })
}

fn explain(error: FenParseError) -> Text {
    text!(match error {
        FenParseError::InvalidBoard => "chess-fen-board",
        FenParseError::InvalidSideToMove => "chess-fen-side",
        FenParseError::InvalidCastlingRights => "chess-fen-castling",
        FenParseError::InvalidEnPassant => "chess-fen-en-passant",
        FenParseError::InvalidHalfMoveClock | FenParseError::InvalidFullmoveNumber =>
            "chess-fen-counts",
        FenParseError::MissingField | FenParseError::TooManyFields => "chess-fen-fields",
    })
}

pub(super) fn write(board: &Board, is_960: bool, quiet: u32) -> String {
    let fen = if is_960 {
        format!("{board:#}")
    } else {
        board.to_string()
    };
    format!(
        "{} {quiet} {}",
        fen.split(' ').take(4).collect::<Vec<_>>().join(" "),
        board.fullmove_number()
    )
}

/// What must be the same for a position to be repeated. An en passant square counts only if the
/// capture is legal.
pub(super) fn position(board: &Board) -> String {
    let square = board
        .en_passant()
        .map(|file| Square::new(file, Rank::Sixth.relative_to(board.side_to_move())));
    let takes = |step: &cozy_chess::Move| {
        Some(step.to) == square && board.pieces(Piece::Pawn).has(step.from)
    };
    let fields = if square.is_some() && super::moves(board).iter().any(takes) {
        4
    } else {
        3
    };
    format!("{board:#}")
        .split(' ')
        .take(fields)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Whether every king and rook that may still castle stands where ordinary chess puts it.
pub(super) fn castles_as_usual(board: &Board) -> bool {
    Color::ALL.into_iter().all(|color| {
        let rights = board.castle_rights(color);
        let is_home = board.king(color).file() == File::E;
        rights.short.is_none_or(|file| is_home && file == File::H)
            && rights.long.is_none_or(|file| is_home && file == File::A)
    })
}

pub(super) fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{board:#}"))
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    Board::from_fen(&String::deserialize(deserializer)?, true).map_err(D::Error::custom)
}
