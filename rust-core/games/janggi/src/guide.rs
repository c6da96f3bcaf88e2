//! The cover, and the pages of `/janggi rules`.

use madang_boards::figure::{self, point};
use madang_boards::{Grid, Layout, Point, marks, wood};
use madang_engine::{Guide, Page, text};
use madang_render::{Color, Font, Rect};
use madang_table::Sheet;

use super::movement::{COLUMNS, ROWS, attacks, each_reach};
use super::piece::{Piece, Role, Side};
use super::script::Script;
use super::{board, fen, tiles};

pub(super) const GUIDE: Guide = Guide {
    minutes: 25,
    cover,
    pages: &[
        Page {
            id: "janggi-guide-goal",
            picture: goal,
        },
        Page {
            id: "janggi-guide-short-moves",
            picture: short_moves,
        },
        Page {
            id: "janggi-guide-long-moves",
            picture: long_moves,
        },
        Page {
            id: "janggi-guide-leaps",
            picture: leaps,
        },
        Page {
            id: "janggi-guide-ending",
            picture: ending,
        },
    ],
};

/// Seven lines by five of a board.
struct Figure {
    caption: &'static str,
    bottom_left: &'static str,
    /// Each as its letter in a FEN and its point. The moves of the first are shown.
    pieces: &'static str,
}

fn cover(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let script = Script::of(sheet.language());
    wood::slab(sheet, area);
    Layout::within(area, (5, 3)).rule(sheet, wood::LINE);
    let (x, y) = area.centre();
    for (side, x) in Side::BOTH.into_iter().zip([x - 23, x + 23]) {
        let role = Role::General;
        sheet.art((x, y), tiles::art(Piece { side, role }, script));
    }
}

fn goal(sheet: &mut Sheet<'_, ()>, area: Rect) {
    let script = Script::of(sheet.language());
    sheet.fill(area, figure::BACKGROUND);
    let place = Rect { width: 200, ..area };
    let layout = Layout::within(place.inset(4), (COLUMNS, ROWS));
    board::draw(sheet, place, layout);
    let start = fen::read(fen::START).expect("the start is a position");
    for (point, piece) in start.grid.occupied() {
        sheet.art(layout.centre(point), tiles::small(piece, script));
    }

    let mut y = area.y + 16;
    for role in [Role::General].into_iter().chain(Role::BY_WORTH) {
        let [cho, han] = Side::BOTH.map(|side| Piece { side, role });
        sheet.art((place.right() + 40, y), tiles::small(cho, script));
        sheet.art((place.right() + 64, y), tiles::small(han, script));
        let name = text!(format!("janggi-guide-piece-{}", role.letter()));
        sheet.write(
            (place.right() + 84, y - 8),
            Font::Normal,
            Color::WHITE,
            &name,
        );
        y += 28;
    }
}

fn short_moves(sheet: &mut Sheet<'_, ()>, area: Rect) {
    draw_row(
        sheet,
        area,
        [
            Figure {
                caption: "janggi-guide-palace",
                bottom_left: "b1",
                pieces: "Ke2 Ad1 Af1",
            },
            Figure {
                caption: "janggi-guide-soldier",
                bottom_left: "b3",
                pieces: "Pe5 pf5",
            },
        ],
    );
}

fn long_moves(sheet: &mut Sheet<'_, ()>, area: Rect) {
    draw_row(
        sheet,
        area,
        [
            Figure {
                caption: "janggi-guide-chariot",
                bottom_left: "b3",
                pieces: "Rd5 ng5",
            },
            Figure {
                caption: "janggi-guide-cannon",
                bottom_left: "b3",
                pieces: "Cc4 Pd4 ng4 cc5",
            },
        ],
    );
}

fn leaps(sheet: &mut Sheet<'_, ()>, area: Rect) {
    draw_row(
        sheet,
        area,
        [
            Figure {
                caption: "janggi-guide-horse",
                bottom_left: "b3",
                pieces: "Ne5 Pf5",
            },
            Figure {
                caption: "janggi-guide-elephant",
                bottom_left: "b3",
                pieces: "Be4 pg7",
            },
        ],
    );
}

fn ending(sheet: &mut Sheet<'_, ()>, area: Rect) {
    draw_row(
        sheet,
        area,
        [
            Figure {
                caption: "janggi-guide-check",
                bottom_left: "b1",
                pieces: "Ke1 re4",
            },
            Figure {
                caption: "janggi-guide-checkmate",
                bottom_left: "b1",
                pieces: "Ke1 rb1 rh2",
            },
        ],
    );
}

fn draw_row(sheet: &mut Sheet<'_, ()>, area: Rect, figures: [Figure; 2]) {
    let script = Script::of(sheet.language());
    let places = figure::row(sheet, area, figures.each_ref().map(|it| it.caption));
    for (place, figure) in places.into_iter().zip(figures) {
        let layout = Layout::within(place, (7, 5)).starting_at(point(figure.bottom_left));
        board::draw(sheet, place, layout);
        let pieces: Vec<_> = figure.pieces.split(' ').map(read).collect();
        let mut grid = Grid::new(COLUMNS, ROWS);
        for &(point, piece) in &pieces {
            grid.put(point, Some(piece));
        }
        let (from, held) = pieces[0];
        let destinations = destinations(layout, &grid, from, held);
        if matches!(held.role, Role::Horse | Role::Elephant) {
            for &to in &destinations {
                draw_leap(sheet, layout, from, to);
            }
        }
        for (point, piece) in pieces {
            sheet.art(layout.centre(point), tiles::art(piece, script));
        }
        if held.role == Role::General && attacks(&grid, !held.side, from) {
            sheet.art(
                layout.centre(from),
                marks::alarm(tiles::width(held.role) + 8),
            );
        }
        for to in destinations {
            sheet.art(layout.centre(to), board::destination(&grid, to));
        }
    }
}

fn destinations(layout: Layout, grid: &Grid<Piece>, from: Point, piece: Piece) -> Vec<Point> {
    let mut lifted = grid.clone();
    lifted.put(from, None);
    let mut points = Vec::new();
    each_reach(grid, from, piece, |to| {
        let is_own = grid.at(to).is_some_and(|other| other.side == piece.side);
        let is_check = piece.role == Role::General && attacks(&lifted, !piece.side, to);
        if layout.shows(to) && !is_own && !is_check {
            points.push(to);
        }
    });
    points
}

/// A dotted line along the way that a horse or an elephant goes.
fn draw_leap(sheet: &mut Sheet<'_, ()>, layout: Layout, from: Point, to: Point) {
    let across = to.column - from.column;
    let up = to.row - from.row;
    let bend = if across.abs() > up.abs() {
        from.step((across.signum(), 0))
    } else {
        from.step((0, up.signum()))
    };
    for ends in [[from, bend], [bend, to]] {
        let [(x, y), (last_x, last_y)] = ends.map(|point| layout.centre(point));
        let dots = (last_x - x).abs().max((last_y - y).abs()) / 5;
        for dot in 0..dots {
            let centre = (x + (last_x - x) * dot / dots, y + (last_y - y) * dot / dots);
            sheet.fill(Rect::around(centre, 3, 3), marks::GREEN);
        }
    }
}

fn read(written: &str) -> (Point, Piece) {
    let piece = written.chars().next().and_then(|it| it.try_into().ok());
    (point(&written[1..]), piece.expect("a figure names a piece"))
}
