//! The small boards in a game's guide.

use madang_engine::text;
use madang_render::{Art, Color, Font, Rect};
use madang_table::Sheet;

use crate::{Grid, Layout, Point, Stone, wood};

/// What lies behind the figures.
pub const BACKGROUND: Color = Color::hex(0x251610);
const GAP: i32 = 6;
const CAPTION_HEIGHT: i32 = 20;

/// Covers `area` and divides it among figures side by side, each above the message that is its
/// caption. Gives the place of each.
pub fn row<const N: usize>(
    sheet: &mut Sheet<'_, ()>,
    area: Rect,
    captions: [&'static str; N],
) -> [Rect; N] {
    sheet.fill(area, BACKGROUND);
    let step = (area.width + GAP) / N as i32;
    let mut place = Rect::new(area.x, area.y, step - GAP, area.height - CAPTION_HEIGHT);
    captions.map(|caption| {
        let figure = place;
        let centre = (figure.centre().0, figure.bottom() + CAPTION_HEIGHT / 2);
        sheet.centred(centre, Font::Normal, Color::WHITE, &text!(caption));
        place.x += step;
        figure
    })
}

/// A board of stones that has been drawn, and can be marked.
pub struct Stones {
    /// Where its points are.
    pub layout: Layout,
    /// What is on them.
    pub grid: Grid<Stone>,
}

impl Stones {
    /// Fills `place` with wood, and draws a board on it as [`Grid`] displays one.
    ///
    /// # Panics
    /// `written` is no board.
    pub fn draw(sheet: &mut Sheet<'_, ()>, place: Rect, written: &str) -> Self {
        let grid = Grid::<Stone>::parse(written).expect("a figure is a board");
        let layout = Layout::within(place.inset(2), grid.size());
        wood::slab(sheet, place);
        layout.rule(sheet, wood::LINE);
        for (point, stone) in grid.occupied() {
            sheet.art(layout.centre(point), stone.art(layout.stone()));
        }
        Self { layout, grid }
    }

    /// Puts a mark, which is given the size of a stone, on each of `points`.
    pub fn mark(
        &self,
        sheet: &mut Sheet<'_, ()>,
        mark: impl Fn(i32) -> Art,
        points: impl IntoIterator<Item = Point>,
    ) {
        for point in points {
            sheet.art(self.layout.centre(point), mark(self.layout.stone()));
        }
    }
}

/// The point of that name.
///
/// # Panics
/// There is none.
pub fn point(name: &str) -> Point {
    Point::parse(name).expect("a figure names a point")
}
