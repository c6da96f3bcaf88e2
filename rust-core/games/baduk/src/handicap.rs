//! Star points, and the fixed handicaps of the Go Text Protocol.

use madang_engine::{Text, text};

use madang_boards::Point;

fn most(size: i8) -> u32 {
    match size {
        ..7 => 1,
        _ if size == 7 || size % 2 == 0 => 4,
        _ => 9,
    }
}

/// Where Black's stones go. A handicap of one is the first move, with no komi to speak of.
pub(super) fn points(size: i8, stones: u32) -> Result<Vec<Point>, Text> {
    if stones > most(size) {
        return Err(text!(
            "baduk-too-many-stones",
            size = i32::from(size),
            most = most(size)
        ));
    }
    let near = if size < 12 { 2 } else { 3 };
    let middle = size / 2;
    let far = size - 1 - near;
    let corners = [(near, near), (far, far), (near, far), (far, near)];
    let sides = [(near, middle), (far, middle), (middle, near), (middle, far)];
    let has_centre = stones > 4 && stones % 2 == 1;
    let around = if stones < 2 {
        0
    } else {
        stones as usize - usize::from(has_centre)
    };
    let points = corners
        .into_iter()
        .chain(sides)
        .take(around)
        .chain(has_centre.then_some((middle, middle)));
    Ok(points
        .map(|(column, row)| Point::new(column, row))
        .collect())
}

pub(super) fn stars(size: i8) -> Vec<Point> {
    points(size, most(size).min(if size < 15 { 5 } else { 9 })).unwrap_or_default()
}
