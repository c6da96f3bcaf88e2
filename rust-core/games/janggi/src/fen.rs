//! Positions as FEN: rows 10 down to 1, Cho in capitals, and `w` when Cho is to move.

use madang_engine::{Text, text};

use super::movement::{COLUMNS, ROWS, attacks, is_in_palace};
use super::piece::{Piece, Role, Side};
use super::position::Position;
use madang_boards::Grid;

pub(super) const START: &str =
    "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1";

/// The fields after the side to move are checked, and otherwise not used.
pub(super) fn read(fen: &str) -> Result<Position, Text> {
    let fields: Vec<_> = fen.split_whitespace().collect();
    let is_spare = |field: &&str| *field == "-" || field.parse::<u32>().is_ok();
    let (rows, mover) = match fields[..] {
        [rows, side @ ("w" | "b"), ref rest @ ..]
            if rest.len() <= 4 && rest.iter().all(is_spare) =>
        {
            (rows, if side == "w" { Side::Cho } else { Side::Han })
        }
        _ => return Err(text!("janggi-fen-fields")),
    };
    let spelt = |letter: char| {
        letter
            .to_digit(10)
            .map_or_else(|| letter.to_string(), |gap| ".".repeat(gap as usize))
    };
    let grid = Grid::<Piece>::parse(&rows.chars().map(spelt).collect::<String>());
    let grid = grid
        .filter(|grid| grid.size() == (COLUMNS, ROWS))
        .ok_or_else(|| text!("janggi-fen-board"))?;

    let generals = |side| {
        grid.occupied()
            .filter(|&(_, piece)| {
                piece
                    == Piece {
                        side,
                        role: Role::General,
                    }
            })
            .count()
    };
    let has_strayed = |(point, Piece { side, role })| {
        matches!(role, Role::General | Role::Guard) && !is_in_palace(point, side)
    };
    if Side::BOTH.map(generals) != [1, 1] || grid.occupied().any(has_strayed) {
        return Err(text!("janggi-fen-palace"));
    }
    let position = Position::new(grid, mover);
    if attacks(&position.grid, mover, position.general(!mover)) {
        return Err(text!("janggi-fen-check"));
    }
    Ok(position)
}
