//! Points that are joined along the lines.

use madang_boards::{Grid, Point, Stone};

pub(super) fn neighbours(grid: &Grid<Stone>, point: Point) -> impl Iterator<Item = Point> {
    [(0, 1), (1, 0), (0, -1), (-1, 0)]
        .into_iter()
        .map(move |way| point.step(way))
        .filter(|&next| grid.contains(next))
}

/// The chain of stones, or the region of vacant points, that `start` is part of. It is found as it
/// is asked for, so looking for one liberty is cheap.
pub(super) fn joined(grid: &Grid<Stone>, start: Point) -> impl Iterator<Item = Point> {
    // A bit for each point, by row.
    let mut found = [0_u32; 19];
    let mut is_new = move |point: Point| {
        let row = &mut found[point.row as usize];
        std::mem::replace(row, *row | 1 << point.column) != *row
    };
    is_new(start);
    let mut first = Some(start);
    let mut waiting = Vec::new();
    let mut last = None;
    std::iter::from_fn(move || {
        if let Some(last) = last {
            waiting.extend(
                neighbours(grid, last)
                    .filter(|&next| grid.at(next) == grid.at(start) && is_new(next)),
            );
        }
        last = first.take().or_else(|| waiting.pop());
        last
    })
}

/// The liberties of the chain on `stone`. One may come more than once.
pub(super) fn liberties(grid: &Grid<Stone>, stone: Point) -> impl Iterator<Item = Point> {
    joined(grid, stone)
        .flat_map(|stone| neighbours(grid, stone))
        .filter(|&point| grid.at(point).is_none())
}

/// Whether the chain on `stone` has a liberty other than `point`.
pub(super) fn breathes_without(grid: &Grid<Stone>, stone: Point, point: Point) -> bool {
    liberties(grid, stone).any(|liberty| liberty != point)
}
