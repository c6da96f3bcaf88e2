//! The empty board, and the marks that show where a piece can go.

use madang_boards::{Grid, Layout, Point, marks, wood};
use madang_engine::Language;
use madang_render::{Art, Canvas, Rect};
use madang_table::Sheet;

use super::movement::throne;
use super::notation::digits;
use super::piece::{Piece, Side};
use super::tiles;

/// The wood, the lines and the palaces.
pub(super) fn draw<S>(sheet: &mut Sheet<'_, S>, area: Rect, layout: Layout) {
    wood::slab(sheet, area);
    layout.rule(sheet, wood::LINE);
    for throne in Side::BOTH.map(throne) {
        if layout.shows(throne) {
            let cell = layout.cell(throne);
            let palace = Art {
                name: "janggi/palace",
                variant: 0,
                size: (2 * cell.width + 1, 2 * cell.height + 1),
                paint: paint_palace,
            };
            sheet.art(cell.centre(), palace);
        }
    }
}

/// In the notation of the reader's language.
pub(super) fn write_coordinates<S>(sheet: &mut Sheet<'_, S>, layout: Layout) {
    let language = sheet.language();
    layout.write_coordinates(sheet, wood::LINE, |point| match language {
        Language::Korean => {
            let [row, column] = digits(point);
            (column.to_string(), row.to_string())
        }
        Language::English => (point.letter().to_string(), (point.row + 1).to_string()),
    });
}

/// The width of a ring round the piece on a point.
pub(super) fn ring(grid: &Grid<Piece>, point: Point) -> Option<i32> {
    Some(tiles::width(grid.at(point)?.role) + 8)
}

/// A dot on a vacant point, or a ring round a piece that can be taken.
pub(super) fn destination(grid: &Grid<Piece>, point: Point) -> Art {
    ring(grid, point).map_or_else(marks::dot, marks::target)
}

fn paint_palace(canvas: &mut Canvas, _: u32) {
    let right = canvas.bounds().width as f32 - 0.5;
    let bottom = canvas.bounds().height as f32 - 0.5;
    canvas.line(wood::LINE, 1.1, &[(0.5, 0.5), (right, bottom)]);
    canvas.line(wood::LINE, 1.1, &[(right, 0.5), (0.5, bottom)]);
}
