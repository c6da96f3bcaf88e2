//! The green board and its discs.

use madang_boards::{Layout, Point, Stone};
use madang_render::{Art, Canvas, Color, Ink, Rect};
use madang_table::Sheet;

const FELT: Color = Color::hex(0x007C00);
pub(super) const SEAM: Color = Color::hex(0x004100);

pub(super) fn draw_squares<S>(sheet: &mut Sheet<'_, S>, layout: Layout) {
    sheet.fill(layout.area(), SEAM);
    for point in layout.points() {
        sheet.fill(layout.cell(point).inset(1), FELT);
    }
    for (column, row) in [(2, 2), (2, 6), (6, 2), (6, 6)] {
        let point = Point::new(column, row);
        if layout.shows(point) && layout.shows(point.step((-1, -1))) {
            let Rect { x, y, width, .. } = layout.cell(point);
            let side = width / 14 * 2;
            sheet.fill(Rect::around((x, y), side, side), SEAM);
        }
    }
}

pub(super) fn draw_disc<S>(sheet: &mut Sheet<'_, S>, layout: Layout, point: Point, stone: Stone) {
    let cell = layout.cell(point);
    let diameter = cell.width * 7 / 8;
    let disc = Art {
        name: "othello/disc",
        variant: stone as u32,
        size: (diameter + 2, diameter + 4),
        paint,
    };
    sheet.art(cell.centre(), disc);
}

/// A disc, with its other face showing at the edge.
fn paint(canvas: &mut Canvas, variant: u32) {
    let stone = Stone::BOTH[variant as usize];
    let middle = canvas.bounds().width as f32 / 2.0;
    let radius = middle - 2.0;
    let [edge, rim, face] = stone
        .pick(
            [0x868686, 0x4C4C4C, 0x151515],
            [0x0D0D0D, 0xC7C7C7, 0xFFFFFF],
        )
        .map(Color::hex);
    canvas.circle(Ink::Fill(SEAM), (middle + 1.0, middle + 3.0), radius + 0.5);
    canvas.circle(Ink::Fill(edge), (middle, middle + 2.0), radius);
    canvas.circle(Ink::Fill(face), (middle, middle), radius);
    canvas.circle(Ink::Line(rim, 1.0), (middle, middle), radius - 3.5);
}
