//! The cover, and the pages of `/baduk rules`.

use std::collections::BTreeSet;

use madang_boards::figure::{self, Stones, point};
use madang_boards::{Point, marks};
use madang_engine::{Guide, Page};
use madang_render::Rect;
use madang_table::Sheet;

use super::chain::liberties;
use super::count::{Count, Scoring};
use super::goban::{Goban, Ko};
use super::looks::draw_owner;

pub(super) const GUIDE: Guide = Guide {
    minutes: 40,
    cover,
    pages: &[
        Page {
            id: "baduk-guide-goal",
            picture: goal,
        },
        Page {
            id: "baduk-guide-capture",
            picture: capture,
        },
        Page {
            id: "baduk-guide-fouls",
            picture: fouls,
        },
        Page {
            id: "baduk-guide-life",
            picture: life,
        },
        Page {
            id: "baduk-guide-ending",
            picture: ending,
        },
    ],
};

/// Black has 18 points of territory and White 12.
const FINISHED: &str = "...XO../...XO../..XXO../..XOO../..XXO../...XOO./...XXO.";
/// The same, with a dead stone on each side.
const WITH_DEAD: &str = "...XO../.O.XO.X/..XXO../..XOO../..XXO../...XOO./...XXO.";

fn cover(sheet: &mut Sheet<'_, ()>, area: Rect) {
    Stones::draw(sheet, area, "..XO.../.X.XO.O/..XO.O./.X.XO..");
}

fn goal(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let [walls, counted] = figure::row(sheet, area, ["baduk-guide-walls", "baduk-guide-territory"]);
    Stones::draw(sheet, walls, FINISHED);
    draw_counted(sheet, counted, FINISHED, &BTreeSet::new());
}

fn capture(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let captions = [
        "baduk-guide-liberties",
        "baduk-guide-atari",
        "baduk-guide-taken",
    ];
    let [free, atari, taken] = figure::row(sheet, area, captions);
    for (place, written) in [
        (free, "...../...../..O../..O../...../....."),
        (atari, "...../..X../.XOX./.XO../..X../....."),
    ] {
        let board = Stones::draw(sheet, place, written);
        board.mark(sheet, |_| marks::dot(), liberties(&board.grid, point("c3")));
    }
    let board = Stones::draw(sheet, taken, "...../..X../.X.X./.X.X./..X../.....");
    board.mark(sheet, marks::last, [point("d3")]);
}

fn fouls(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let captions = [
        "baduk-guide-suicide",
        "baduk-guide-ko-before",
        "baduk-guide-ko-after",
    ];
    let [suicide, before, after] = figure::row(sheet, area, captions);
    let board = Stones::draw(sheet, suicide, "...../..O../.O.O./..O../...../.....");
    board.mark(sheet, marks::cross, [point("c4")]);
    let board = Stones::draw(sheet, before, "...../.XO../XO.O./.XO../...../.....");
    board.mark(sheet, |_| marks::dot(), [point("c4")]);
    let board = Stones::draw(sheet, after, "...../.XO../X.XO./.XO../...../.....");
    board.mark(sheet, marks::last, [point("c4")]);
    board.mark(sheet, marks::cross, [point("b4")]);
}

fn life(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let [one, two] = figure::row(sheet, area, ["baduk-guide-one-eye", "baduk-guide-two-eyes"]);
    let board = Stones::draw(sheet, one, "......./......./XXXX.../OOOX.../O.OX...");
    board.mark(sheet, |_| marks::dot(), [point("b1")]);
    let board = Stones::draw(sheet, two, "......./......./XXXXXX./OOOOOX./O.O.OX.");
    board.mark(sheet, marks::cross, ["b1", "d1"].map(point));
}

fn ending(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let [passed, counted] = figure::row(sheet, area, ["baduk-guide-passed", "baduk-guide-marked"]);
    Stones::draw(sheet, passed, WITH_DEAD);
    draw_counted(sheet, counted, WITH_DEAD, &["b6", "g6"].map(point).into());
}

fn draw_counted(sheet: &mut Sheet<'_, ()>, place: Rect, written: &str, dead: &BTreeSet<Point>) {
    let board = Stones::draw(sheet, place, written);
    let mut goban = Goban::new(board.grid.size().0, &[], Ko::Simple);
    goban.grid = board.grid.clone();
    let count = Count::new(&goban, dead, Scoring::Territory, 0);
    for (point, owner) in count.territory.occupied() {
        if !dead.contains(&point) {
            draw_owner(sheet, board.layout, point, owner);
        }
    }
    board.mark(sheet, marks::cross, dead.iter().copied());
}
