//! How each piece moves.

use super::piece::{Piece, Role, Side};
use madang_boards::{Grid, Point};

pub(super) const COLUMNS: i8 = 9;
pub(super) const ROWS: i8 = 10;

type Way = (i8, i8);

const WAYS: [Way; 8] = [
    (0, 1),
    (1, 0),
    (0, -1),
    (-1, 0),
    (1, 1),
    (1, -1),
    (-1, -1),
    (-1, 1),
];
/// A horse or an elephant takes one step straight, and goes on along a diagonal that leads outward.
const LEAPS: [(Way, Way); 8] = [
    ((0, 1), (1, 1)),
    ((0, 1), (-1, 1)),
    ((0, -1), (1, -1)),
    ((0, -1), (-1, -1)),
    ((1, 0), (1, 1)),
    ((1, 0), (1, -1)),
    ((-1, 0), (-1, 1)),
    ((-1, 0), (-1, -1)),
];

/// The centre of a side's palace.
pub(super) fn throne(side: Side) -> Point {
    Point::new(4, side.pick(1, ROWS - 2))
}

pub(super) fn is_in_palace(point: Point, side: Side) -> bool {
    let throne = throne(side);
    (point.column - throne.column).abs() <= 1 && (point.row - throne.row).abs() <= 1
}

/// The next point along a line of the board. The only diagonal lines are those through a palace's
/// centre.
fn next(point: Point, way: Way) -> Option<Point> {
    let next = point.step(way);
    let is_throne = |point| point == throne(Side::Cho) || point == throne(Side::Han);
    let is_on_board = next.column >= 0 && next.column < COLUMNS && next.row >= 0 && next.row < ROWS;
    (is_on_board && (way.0 == 0 || way.1 == 0 || is_throne(point) || is_throne(next)))
        .then_some(next)
}

fn ray(from: Point, way: Way) -> impl Iterator<Item = Point> {
    std::iter::successors(next(from, way), move |&point| next(point, way))
}

fn pieces_along(grid: &Grid<Piece>, from: Point, way: Way) -> impl Iterator<Item = (Point, Piece)> {
    ray(from, way).filter_map(|point| Some((point, grid.at(point)?)))
}

/// Calls `reach` with every point that `piece` bears on from `from`, whoever stands there.
pub(super) fn each_reach(
    grid: &Grid<Piece>,
    from: Point,
    piece: Piece,
    mut reach: impl FnMut(Point),
) {
    match piece.role {
        Role::General | Role::Guard => {
            for to in WAYS
                .iter()
                .filter_map(|&way| next(from, way))
                .filter(|&to| is_in_palace(to, piece.side))
            {
                reach(to);
            }
        }
        Role::Soldier => {
            let ways = WAYS.iter().filter(|way| way.1 != -piece.side.forward());
            for to in ways.filter_map(|&way| next(from, way)) {
                reach(to);
            }
        }
        Role::Horse | Role::Elephant => {
            for (straight, diagonal) in LEAPS {
                let leg = from.step(straight);
                let knee = from.step(straight).step(diagonal);
                let to = if piece.role == Role::Horse {
                    knee
                } else {
                    knee.step(diagonal)
                };
                if grid.contains(to)
                    && grid.at(leg).is_none()
                    && (to == knee || grid.at(knee).is_none())
                {
                    reach(to);
                }
            }
        }
        Role::Chariot => {
            for way in WAYS {
                slide(grid, from, way, &mut reach);
            }
        }
        Role::Cannon => {
            let is_cannon = |point| {
                grid.at(point)
                    .is_some_and(|piece| piece.role == Role::Cannon)
            };
            for way in WAYS {
                if let Some((screen, _)) = pieces_along(grid, from, way)
                    .next()
                    .filter(|&(at, _)| !is_cannon(at))
                {
                    slide(grid, screen, way, |to| {
                        if !is_cannon(to) {
                            reach(to);
                        }
                    });
                }
            }
        }
    }
}

fn slide(grid: &Grid<Piece>, from: Point, way: Way, mut reach: impl FnMut(Point)) {
    for to in ray(from, way) {
        reach(to);
        if grid.at(to).is_some() {
            break;
        }
    }
}

/// Whether `side` could take the general on `general`. It looks outward from there, which is far
/// cheaper than moving every piece.
pub(super) fn attacks(grid: &Grid<Piece>, side: Side, general: Point) -> bool {
    let has = |point, role| grid.at(point) == Some(Piece { side, role });
    let along_line = |way: Way| {
        let mut pieces = pieces_along(grid, general, way);
        let Some((first, screen)) = pieces.next() else {
            return false;
        };
        has(first, Role::Chariot)
            || has(first, Role::Soldier) && first == general.step(way) && way.1 != side.forward()
            || screen.role != Role::Cannon
                && pieces
                    .next()
                    .is_some_and(|(second, _)| has(second, Role::Cannon))
    };
    let by_leap = |(straight, diagonal): (Way, Way)| {
        let near = general.step(diagonal);
        let far = general.step(diagonal).step(diagonal);
        let elephant = || has(far.step(straight), Role::Elephant) && grid.at(far).is_none();
        grid.at(near).is_none() && (has(near.step(straight), Role::Horse) || elephant())
    };
    WAYS.into_iter().any(along_line) || LEAPS.into_iter().any(by_leap)
}

/// Whether the general of `side` on `general` sees the other down an open file.
pub(super) fn faces(grid: &Grid<Piece>, side: Side, general: Point) -> bool {
    pieces_along(grid, general, (0, side.forward()))
        .next()
        .is_some_and(|(_, piece)| piece.role == Role::General)
}
