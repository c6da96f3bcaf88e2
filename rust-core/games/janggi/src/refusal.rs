//! Why a move is not legal.

use madang_engine::{Text, text};

use super::movement::each_reach;
use super::notation::{Move, full_name};
use super::piece::{Piece, Role};
use super::position::Position;
use madang_boards::{Grid, Point};

/// The piece that the side to move has on `point`.
pub(super) fn own_piece(position: &Position, point: Point) -> Result<Piece, Text> {
    match position.grid.at(point) {
        Some(piece) if piece.side == position.mover => Ok(piece),
        Some(piece) => Err(about("janggi-not-yours", piece, point)),
        None => Err(text!("janggi-empty", point = full_name(point))),
    }
}

fn about(id: &'static str, piece: Piece, point: Point) -> Text {
    text!(id, piece = piece.name(), point = full_name(point))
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
    } else if let Ok(own) = own_piece(position, to) {
        about("janggi-own-piece", own, to)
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
