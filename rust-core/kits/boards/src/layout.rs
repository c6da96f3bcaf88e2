//! Where a board's points are on the screen.

use std::fmt::Display;

use madang_render::{Color, Font, Rect};
use madang_table::{BOARD, Sheet};

use super::Point;

/// The most that the cells may cover, which leaves a margin for the coordinates.
const SPAN: i32 = 352;
const LARGEST_CELL: i32 = 44;

/// A board in the middle of the screen, with `a1` at the bottom left unless it is turned.
#[derive(Clone, Copy)]
pub struct Layout {
    columns: i8,
    rows: i8,
    /// Whether the columns run from the right.
    mirrored: bool,
    /// Whether the rows run from the top.
    downward: bool,
}

impl Layout {
    /// For so many columns and rows.
    pub const fn new((columns, rows): (i8, i8)) -> Self {
        Self {
            columns,
            rows,
            mirrored: false,
            downward: false,
        }
    }

    /// As the player on the far side sees it, if `is_far`.
    pub const fn turned(self, is_far: bool) -> Self {
        Self {
            mirrored: is_far,
            downward: is_far,
            ..self
        }
    }

    /// With the first row at the top.
    pub const fn downward(self) -> Self {
        Self {
            downward: true,
            ..self
        }
    }

    /// The width and height of a point's cell.
    fn pitch(self) -> (i32, i32) {
        let pitch = |lines: i8| (SPAN / i32::from(lines)).min(LARGEST_CELL);
        (pitch(self.columns), pitch(self.rows))
    }

    /// The diameter of stones that all but touch. It is odd, so that a stone is centred on a line
    /// one pixel wide.
    pub fn stone(self) -> i32 {
        (self.pitch().0 - 1) | 1
    }

    /// All the cells.
    pub fn area(self) -> Rect {
        let (width, height) = self.pitch();
        Rect::around(
            BOARD.centre(),
            width * i32::from(self.columns),
            height * i32::from(self.rows),
        )
    }

    /// The area around a point.
    pub fn cell(self, point: Point) -> Rect {
        let (width, height) = self.pitch();
        let area = self.area();
        let across = if self.mirrored {
            self.columns - 1 - point.column
        } else {
            point.column
        };
        let down = if self.downward {
            point.row
        } else {
            self.rows - 1 - point.row
        };
        Rect::new(
            area.x + i32::from(across) * width,
            area.y + i32::from(down) * height,
            width,
            height,
        )
    }

    /// The middle of a point's cell.
    pub fn centre(self, point: Point) -> (i32, i32) {
        self.cell(point).centre()
    }

    /// Rules the lines through the points, with a heavier one round the edge.
    pub fn rule<S>(self, sheet: &mut Sheet<'_, S>, color: Color) {
        let dot = |column, row| Rect::around(self.centre(Point::new(column, row)), 1, 1);
        let right = self.columns - 1;
        let top = self.rows - 1;
        for column in 1..right {
            sheet.fill(dot(column, 0).union(dot(column, top)), color);
        }
        for row in 1..top {
            sheet.fill(dot(0, row).union(dot(right, row)), color);
        }
        sheet.outline(dot(0, 0).union(dot(right, top)).inset(-1), 2, color);
    }

    /// Writes the coordinates on all four sides, and makes each point a spot, which must display
    /// as a letter and a number.
    pub fn label<S: Display>(
        self,
        sheet: &mut Sheet<'_, S>,
        color: Color,
        spot: impl Fn(Point) -> S,
    ) {
        let edge = self.area().inset(-8);
        for point in Point::all(self.columns, self.rows) {
            let name = spot(point).to_string();
            let (x, y) = self.centre(point);
            let (letter, number) = name.split_at(1);
            if point.row == 0 {
                sheet.label((x + 1, edge.y), Font::Small, color, letter);
                sheet.label((x + 1, edge.bottom() - 1), Font::Small, color, letter);
            }
            if point.column == 0 {
                sheet.label((edge.x + 1, y), Font::Small, color, number);
                sheet.label((edge.right(), y), Font::Small, color, number);
            }
            sheet.spot(self.cell(point), spot(point));
        }
    }
}
