//! Where a board's points are on the screen.

use std::fmt::Display;

use madang_render::{Color, Font, Rect};
use madang_table::{BOARD, Pixel, Sheet};

use super::Point;

/// The most that the cells may cover, which leaves a margin for the coordinates.
const SPAN: i32 = 352;
/// The same across, for a board that leaves room for the [tray](crate::tray).
const SPAN_BESIDE_TRAY: i32 = 344;
const LARGEST_CELL: i32 = 44;

/// A board or a part of one, with its first point at the bottom left unless it is turned.
#[derive(Clone, Copy)]
pub struct Layout {
    first: Point,
    columns: i8,
    rows: i8,
    middle: Pixel,
    /// The width and height of a point's cell.
    pitch: (i32, i32),
    /// Whether the columns run from the right.
    mirrored: bool,
    /// Whether the rows run from the top.
    downward: bool,
    has_tray: bool,
}

impl Layout {
    /// So many columns and rows, in the middle of the screen.
    pub fn new(size: (i8, i8)) -> Self {
        Self::within(Rect::around(BOARD.centre(), SPAN, SPAN), size)
    }

    /// The same, with room on the right for the [tray](crate::tray).
    pub fn beside_tray((columns, rows): (i8, i8)) -> Self {
        let width = SPAN_BESIDE_TRAY / i32::from(columns);
        let (x, y) = BOARD.centre();
        Self {
            middle: (x - 6, y),
            pitch: (width, width.min(SPAN / i32::from(rows))),
            has_tray: true,
            ..Self::new((columns, rows))
        }
    }

    /// The largest square cells that fit in `rect`.
    pub fn within(rect: Rect, (columns, rows): (i8, i8)) -> Self {
        let pitch = (rect.width / i32::from(columns)).min(rect.height / i32::from(rows));
        let pitch = pitch.min(LARGEST_CELL);
        Self {
            first: Point::new(0, 0),
            columns,
            rows,
            middle: rect.centre(),
            pitch: (pitch, pitch),
            mirrored: false,
            downward: false,
            has_tray: false,
        }
    }

    /// As the part of a larger board that begins at `first`.
    pub const fn starting_at(self, first: Point) -> Self {
        Self { first, ..self }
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

    /// Every point that it shows.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let offset = (self.first.column, self.first.row);
        Point::all(self.columns, self.rows).map(move |point| point.step(offset))
    }

    /// Whether a point is one of those.
    pub fn shows(self, point: Point) -> bool {
        self.area().contains(self.centre(point))
    }

    /// The diameter of stones that all but touch. It is odd, so that a stone is centred on a line
    /// one pixel wide.
    pub fn stone(self) -> i32 {
        (self.pitch.0 - 1) | 1
    }

    /// All the cells.
    pub fn area(self) -> Rect {
        let (width, height) = self.pitch;
        Rect::around(
            self.middle,
            width * i32::from(self.columns),
            height * i32::from(self.rows),
        )
    }

    /// The area around a point.
    pub fn cell(self, point: Point) -> Rect {
        let (width, height) = self.pitch;
        let area = self.area();
        let point = point.step((-self.first.column, -self.first.row));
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
    pub fn centre(self, point: Point) -> Pixel {
        self.cell(point).centre()
    }

    /// Rules the lines through the points, with a heavier one round the edge.
    pub fn rule<S>(self, sheet: &mut Sheet<'_, S>, color: Color) {
        let dot = |column, row| Rect::around(self.centre(self.first.step((column, row))), 1, 1);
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

    /// Writes the coordinates, and makes each point a spot, which must display as a letter and a
    /// number.
    pub fn label<S: Display>(
        self,
        sheet: &mut Sheet<'_, S>,
        color: Color,
        spot: impl Fn(Point) -> S,
    ) {
        self.write_coordinates(sheet, color, |point| {
            let name = spot(point).to_string();
            let (letter, number) = name.split_at(1);
            (letter.to_owned(), number.to_owned())
        });
        self.add_spots(sheet, spot);
    }

    /// `names` gives those of a point's column and row.
    pub fn write_coordinates<S>(
        self,
        sheet: &mut Sheet<'_, S>,
        color: Color,
        names: impl Fn(Point) -> (String, String),
    ) {
        let edge = self.area().inset(-8);
        for column in 0..self.columns {
            let point = self.first.step((column, 0));
            let (x, _) = self.centre(point);
            let (name, _) = names(point);
            sheet.label((x + 1, edge.y), Font::Small, color, &name);
            sheet.label((x + 1, edge.bottom() - 1), Font::Small, color, name);
        }
        for row in 0..self.rows {
            let point = self.first.step((0, row));
            let (_, y) = self.centre(point);
            let (_, name) = names(point);
            sheet.label((edge.x + 1, y), Font::Small, color, &name);
            if !self.has_tray {
                sheet.label((edge.right(), y), Font::Small, color, name);
            }
        }
    }

    /// Makes each point a spot.
    pub fn add_spots<S: Display>(self, sheet: &mut Sheet<'_, S>, spot: impl Fn(Point) -> S) {
        for point in self.points() {
            sheet.spot(self.cell(point), spot(point));
        }
    }
}
