//! Why a move is not legal.

use madang_engine::{Text, text};

use super::movement::each_reach;
use super::notation::Move;
use super::piece::{Piece, Role};
use super::position::Position;
use madang_boards::{Grid, Point};

/// The piece that the side to move has on `point`.
pub(super) fn own_piece(position: &Position, point: Point) -> Result<Piece, Text> {
    match position.grid.at(point) {
        Some(piece) if piece.side == position.mover => Ok(piece),
        Some(_) => Err(text!("janggi-not-yours", point = point.to_string())),
        None => Err(text!("janggi-empty", point = point.to_string())),
    }
}

pub(super) fn explain(position: &Position, step @ Move { from, to }: Move) -> Text {
    let grid = &position.grid;
    if let Some(point) = [from, to].into_iter().find(|&point| !grid.contains(point)) {
        return text!("janggi-off-board", point = point.to_string());
    }
    let piece = match own_piece(position, from) {
        Ok(piece) => piece,
        Err(why) => return why,
    };
    let reaches = |grid: &Grid<Piece>| {
        let mut found = false;
        each_reach(grid, from, piece, |point| found |= point == to);
        found
    };
    let (columns, rows) = grid.size();
    if step == position.pass() {
        text!("janggi-pass-in-check")
    } else if step.is_pass() || !reaches(grid) {
        match piece.role {
            Role::Cannon
                if !step.is_pass()
                    && grid.at(to).is_some_and(|piece| piece.role == Role::Cannon) =>
            {
                text!("janggi-cannon-takes-cannon")
            }
            _ if reaches(&Grid::new(columns, rows)) => text!("janggi-blocked"),
            role => text!(format!("janggi-moves-{}", role.letter())),
        }
    } else if own_piece(position, to).is_ok() {
        text!("janggi-own-piece", point = to.to_string())
    } else if position.is_bikjang() && position.played(step).is_bikjang() {
        text!("janggi-must-part")
    } else {
        text!(if position.is_in_check() {
            "janggi-in-check"
        } else {
            "janggi-into-check"
        })
    }
}
