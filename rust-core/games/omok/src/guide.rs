//! The cover, and the pages of `/omok rules`.

use madang_boards::figure::{self, Stones, point};
use madang_boards::{Stone, marks};
use madang_engine::{Guide, Page};
use madang_render::Rect;
use madang_table::Sheet;

use super::rule::Rule;

pub(super) const GUIDE: Guide = Guide {
    minutes: 5,
    cover,
    pages: &[
        Page {
            id: "omok-guide-goal",
            picture: goal,
        },
        Page {
            id: "omok-guide-block",
            picture: block,
        },
        Page {
            id: "omok-guide-attack",
            picture: attack,
        },
        Page {
            id: "omok-guide-fouls",
            picture: fouls,
        },
    ],
};

fn cover(sheet: &mut Sheet<'_, ()>, area: Rect) {
    draw_won(sheet, area, "...OO../.XXXXX./..O.O../...X.O.");
}

fn goal(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let captions = ["omok-guide-across", "omok-guide-down", "omok-guide-aslant"];
    let boards = [
        "......./......./...O.../.XXXXX./..OO.../....O../......./.......",
        "......./...O.../..XO.../...OX../..XOX../...O.../...X.../.......",
        "......./.....X./...OX../..OX.../..XOO../.X...../......./.......",
    ];
    for (place, written) in figure::row(sheet, area, captions).into_iter().zip(boards) {
        draw_won(sheet, place, written);
    }
}

fn block(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let captions = [
        "omok-guide-three",
        "omok-guide-four",
        "omok-guide-open-four",
    ];
    let boards = [
        (
            "......../......../...O..../..XXX.../....O.../......../......../........",
            "b5 f5",
        ),
        (
            "......../......../...O..../.OXXXX../....O.../......../......../........",
            "g5",
        ),
        (
            "......../....O.../...O..../..XXXX../....O.../......../......../........",
            "b5 g5",
        ),
    ];
    for (place, (written, points)) in figure::row(sheet, area, captions).into_iter().zip(boards) {
        let board = Stones::draw(sheet, place, written);
        board.mark(sheet, |_| marks::dot(), points.split(' ').map(point));
    }
}

fn attack(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let [before, after] = figure::row(
        sheet,
        area,
        ["omok-guide-four-three", "omok-guide-too-late"],
    );
    let board = Stones::draw(
        sheet,
        before,
        "........./........./.OXXX..../...OOX.../....OX.../...O...../.........",
    );
    board.mark(sheet, |_| marks::dot(), [point("f5")]);
    let board = Stones::draw(
        sheet,
        after,
        "........./.....X.../.OXXXXO../...OOX.../....OX.../...O...../.........",
    );
    board.mark(sheet, marks::last, [point("f6")]);
}

fn fouls(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let captions = [
        "omok-guide-double-three",
        "omok-guide-double-four",
        "omok-guide-overline",
    ];
    let boards = [
        "......../......../......../..XX..../....X.../....X.../......../........",
        "......../......../OXXX..../....X.../....X.../....X.../....O.../........",
        "......../......../......../.XXX.XX./......../......../......../........",
    ];
    for (place, written) in figure::row(sheet, area, captions).into_iter().zip(boards) {
        let board = Stones::draw(sheet, place, written);
        let is_foul = |&at: &_| Rule::Renju.foul(&board.grid, at, Stone::Black).is_some();
        board.mark(sheet, marks::cross, board.grid.vacant().filter(is_foul));
    }
}

fn draw_won(sheet: &mut Sheet<'_, ()>, place: Rect, written: &str) {
    let board = Stones::draw(sheet, place, written);
    let mut stones = board.grid.occupied();
    let row = stones.find_map(|(at, stone)| Rule::Free.winning_row(&board.grid, at, stone));
    board.mark(sheet, marks::alarm, row.unwrap_or_default());
}
