//! The cover, and the pages of `/othello rules`.

use madang_boards::figure::{self, point};
use madang_boards::{Layout, marks};
use madang_engine::{Guide, Page};
use madang_render::Rect;
use madang_table::Sheet;

use super::discs::{Discs, LINES};
use super::{Action, felt};

pub(super) const GUIDE: Guide = Guide {
    minutes: 10,
    cover,
    pages: &[
        Page {
            id: "othello-guide-goal",
            picture: goal,
        },
        Page {
            id: "othello-guide-turning",
            picture: turning,
        },
        Page {
            id: "othello-guide-corners",
            picture: corners,
        },
        Page {
            id: "othello-guide-ending",
            picture: ending,
        },
    ],
};

const STUCK: &str = "OOOOOOOO/OOOXXXOO/OOOOXXOO/OXOOOXOO/OXXOOOOO/OOXXOOOO/OOOOOOX./OOOOOO..";
const FULL: &str = "XXXXXXXO/XXOOOXXO/XOXOXXOO/XOOXXOXO/XOXXOXXO/XXXOXXOO/XXOXXXXO/XXXXOOOO";

fn cover(sheet: &mut Sheet<'_, ()>, area: Rect) {
    sheet.fill(area, felt::SEAM);
    let layout = Layout::within(area, (5, 3)).starting_at(point("c3"));
    draw(
        sheet,
        layout.downward(),
        after("f5 d6 c3 d3 c4 f4 c5 b3 c2 e3"),
    );
}

fn goal(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let [start, moved] = figure::row(sheet, area, ["othello-guide-start", "othello-guide-first"]);
    draw(sheet, whole(start), Discs::START);
    for action in Discs::START.actions() {
        if let Action::Place(point) = action {
            sheet.art(whole(start).centre(point), marks::dot());
        }
    }
    draw_move(sheet, moved, Discs::START, "f5");
}

fn turning(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let discs = position("......../.X..X.../..O.O.../...OO.../.XOO.O../.....O../......../........");
    before_and_after(sheet, area, discs, "e5");
}

fn corners(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let discs = position(".OOOX.../.OXO..../..OXX.../..XXO.../...OXO../......../......../........");
    before_and_after(sheet, area, discs, "a1");
}

fn ending(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let [pass, end] = figure::row(sheet, area, ["othello-guide-pass", "othello-guide-count"]);
    draw(sheet, whole(pass), position(STUCK));
    draw(sheet, whole(end), position(FULL));
}

fn before_and_after(sheet: &mut Sheet<'_, ()>, area: Rect, discs: Discs, square: &str) {
    let [before, after] = figure::row(sheet, area, ["othello-guide-before", "othello-guide-after"]);
    draw(sheet, whole(before), discs);
    sheet.art(whole(before).centre(point(square)), marks::dot());
    draw_move(sheet, after, discs, square);
}

fn draw_move(sheet: &mut Sheet<'_, ()>, place: Rect, discs: Discs, square: &str) {
    let layout = whole(place);
    draw(sheet, layout, discs.played(Action::Place(point(square))));
    sheet.art(layout.centre(point(square)), marks::last(layout.stone()));
}

fn draw(sheet: &mut Sheet<'_, ()>, layout: Layout, discs: Discs) {
    felt::draw_squares(sheet, layout);
    for point in layout.points() {
        if let Some(stone) = discs.at(point) {
            felt::draw_disc(sheet, layout, point, stone);
        }
    }
}

fn whole(place: Rect) -> Layout {
    Layout::within(place, (LINES, LINES)).downward()
}

/// Rows from the top, with Black to move.
fn position(rows: &str) -> Discs {
    Discs::read(&format!("{} X", rows.replace('/', ""))).expect("a figure is a position")
}

fn after(moves: &str) -> Discs {
    let moves = moves.split(' ').map(point).map(Action::Place);
    moves.fold(Discs::START, Discs::played)
}

#[cfg(test)]
mod tests {
    use madang_boards::Stone;

    use super::*;

    #[test]
    fn the_last_page_shows_what_its_captions_say() {
        assert_eq!(position(STUCK).actions(), [Action::Pass]);
        assert_eq!(Stone::BOTH.map(|side| position(FULL).count(side)), [39, 25]);
    }
}
