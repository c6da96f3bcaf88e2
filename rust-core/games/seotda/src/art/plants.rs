//! Each month's plant, which both of its cards show.

use madang_render::{Canvas, Color, Ink};

use super::{BLACK, BLUE, GREEN, LACQUER, ORANGE, PAPER, PINK, Point, RED, WINE, YELLOW, ring};

pub(super) fn draw(canvas: &mut Canvas, month: u8) {
    let months = [
        pine,
        plum,
        cherry,
        wisteria,
        iris,
        peony,
        bush_clover,
        pampas,
        chrysanthemum,
        maple,
    ];
    months[usize::from(month - 1)](canvas);
}

pub(super) fn blossom(canvas: &mut Canvas, centre: Point, radius: f32, petal: Color, heart: Color) {
    for at in ring(centre, radius * 0.58, 5) {
        canvas.circle(Ink::Fill(petal), at, radius * 0.44);
    }
    canvas.circle(Ink::Fill(heart), centre, radius * 0.3);
}

fn pine(canvas: &mut Canvas) {
    for (x, top) in [(3.0, 24.0), (37.0, 36.0), (11.0, 42.0), (27.0, 49.0)] {
        for y in (0..6_u8).map(|tier| top + 7.0 * f32::from(tier)) {
            canvas.polygon(
                Ink::Fill(BLACK),
                &[(x, y), (x + 9.0, y + 11.0), (x - 9.0, y + 11.0)],
            );
            canvas.line(
                GREEN,
                1.2,
                &[(x - 3.5, y + 8.0), (x, y + 4.0), (x + 3.5, y + 8.0)],
            );
        }
    }
}

fn plum(canvas: &mut Canvas) {
    canvas.line(BLACK, 4.5, &[(2.0, 61.0), (13.0, 50.0), (9.0, 39.0)]);
    canvas.line(
        BLACK,
        2.6,
        &[(13.0, 50.0), (28.0, 46.0), (35.0, 31.0), (31.0, 6.0)],
    );
    canvas.line(BLACK, 2.0, &[(9.0, 39.0), (5.0, 20.0)]);
    for at in [
        (6.0, 23.0),
        (31.0, 8.0),
        (34.0, 41.0),
        (23.0, 53.0),
        (7.0, 44.0),
    ] {
        blossom(canvas, at, 5.8, RED, YELLOW);
    }
    for bud in [(36.0, 19.0), (20.0, 4.0), (35.0, 55.0)] {
        canvas.circle(Ink::Fill(RED), bud, 2.0);
    }
}

fn cherry(canvas: &mut Canvas) {
    canvas.line(
        BLACK,
        2.0,
        &[(41.0, 0.0), (22.0, 14.0), (6.0, 30.0), (8.0, 56.0)],
    );
    canvas.line(BLACK, 2.0, &[(30.0, 8.0), (35.0, 50.0)]);
    for at in [
        (19.0, 6.0),
        (33.0, 7.0),
        (7.0, 19.0),
        (20.0, 20.0),
        (33.0, 22.0),
        (7.0, 34.0),
        (33.0, 47.0),
        (9.0, 51.0),
    ] {
        blossom(canvas, at, 7.6, LACQUER, LACQUER);
        blossom(canvas, at, 6.6, PINK, PAPER);
    }
}

/// A stem with paired leaves, which point the way that it grows.
fn frond(canvas: &mut Canvas, color: Color, (x, y): Point, (tip_x, tip_y): Point) {
    canvas.line(BLACK, 1.0, &[(x, y), (tip_x, tip_y)]);
    let pairs = ((tip_y - y).abs() / 6.0) as u8;
    let way = (tip_y - y).signum();
    for along in (1..=pairs).map(|pair| f32::from(pair) / f32::from(pairs)) {
        let x = x + (tip_x - x) * along;
        let y = y + (tip_y - y) * along;
        for side in [-1.0, 1.0] {
            canvas.line(
                color,
                2.4,
                &[(x + 1.6 * side, y - way), (x + 3.8 * side, y + 1.5 * way)],
            );
        }
    }
}

fn wisteria(canvas: &mut Canvas) {
    canvas.line(BLACK, 2.5, &[(0.0, 3.0), (20.0, 1.0), (40.0, 4.0)]);
    for (from, to) in [
        ((8.0, 2.0), (6.0, 52.0)),
        ((20.0, 1.0), (20.0, 31.0)),
        ((31.0, 2.0), (34.0, 46.0)),
    ] {
        frond(canvas, BLACK, from, to);
    }
}

fn iris(canvas: &mut Canvas) {
    for (x, tip) in [
        (5.0, (1.0, 28.0)),
        (10.0, (9.0, 22.0)),
        (16.0, (20.0, 30.0)),
        (27.0, (30.0, 12.0)),
        (33.0, (39.0, 24.0)),
    ] {
        canvas.polygon(Ink::Fill(GREEN), &[(x - 2.6, 61.0), tip, (x + 3.0, 61.0)]);
    }
    for (x, y) in [(8.0, 24.0), (30.0, 11.0)] {
        canvas.oval(Ink::Fill(BLUE), (x, y - 4.5), (2.4, 5.0));
        for side in [-4.8, 4.8] {
            canvas.oval(Ink::Fill(BLUE), (x + side, y + 2.0), (3.6, 3.4));
        }
        canvas.oval(Ink::Fill(BLUE), (x, y + 5.0), (2.6, 4.0));
        canvas.circle(Ink::Fill(YELLOW), (x, y + 1.0), 1.8);
    }
}

fn peony(canvas: &mut Canvas) {
    for at in [
        (4.0, 55.0),
        (17.0, 58.0),
        (35.0, 57.0),
        (37.0, 33.0),
        (3.0, 33.0),
    ] {
        blossom(canvas, at, 8.0, BLACK, GREEN);
    }
    for (at, radius) in [((31.0, 47.0), 9.0), ((12.0, 44.0), 12.0)] {
        for petal in ring(at, radius * 0.68, 8) {
            canvas.circle(Ink::Fill(RED), petal, radius * 0.36);
        }
        blossom(canvas, at, radius * 0.68, WINE, WINE);
        blossom(canvas, at, radius * 0.54, RED, YELLOW);
    }
}

fn bush_clover(canvas: &mut Canvas) {
    frond(canvas, BLACK, (12.0, 62.0), (13.0, 44.0));
    frond(canvas, BLACK, (28.0, 62.0), (27.0, 44.0));
    for (from, to) in [
        ((4.0, 60.0), (6.0, 18.0)),
        ((20.0, 60.0), (21.0, 6.0)),
        ((36.0, 60.0), (34.0, 7.0)),
    ] {
        frond(canvas, RED, from, to);
    }
}

fn pampas(canvas: &mut Canvas) {
    canvas.oval(Ink::Fill(BLACK), (17.0, 62.0), (32.0, 26.0));
    for (x, y) in [
        (4.0, 50.0),
        (12.0, 47.0),
        (20.0, 47.0),
        (28.0, 50.0),
        (8.0, 58.0),
        (17.0, 57.0),
    ] {
        canvas.line(
            Color::hex(0x646464),
            1.0,
            &[(x, y), (x + 1.0, y - 4.0), (x + 3.5, y - 6.0)],
        );
    }
}

fn chrysanthemum(canvas: &mut Canvas) {
    canvas.line(
        BLACK,
        1.6,
        &[(8.0, 60.0), (8.0, 28.0), (29.0, 12.0), (35.0, 50.0)],
    );
    for at in [(4.0, 42.0), (36.0, 28.0), (14.0, 56.0)] {
        blossom(canvas, at, 5.5, GREEN, BLACK);
    }
    for (at, radius) in [((29.0, 11.0), 9.5), ((8.0, 25.0), 7.5), ((33.0, 52.0), 6.5)] {
        for petal in ring(at, radius * 0.76, 12) {
            canvas.circle(Ink::Fill(ORANGE), petal, radius * 0.3);
        }
        for petal in ring(at, radius * 0.76, 12) {
            canvas.line(YELLOW, radius * 0.28, &[at, petal]);
        }
        canvas.circle(Ink::Fill(RED), at, radius * 0.28);
    }
}

fn maple(canvas: &mut Canvas) {
    canvas.line(BLACK, 1.6, &[(41.0, 2.0), (22.0, 9.0), (5.0, 24.0)]);
    let leaves = [
        ((32.0, 8.0), RED),
        ((19.0, 9.0), ORANGE),
        ((6.0, 22.0), RED),
        ((35.0, 23.0), ORANGE),
        ((5.0, 53.0), ORANGE),
        ((35.0, 54.0), RED),
    ];
    for (at, color) in leaves {
        let tips = ring(at, 8.5, 7);
        let notches = ring(at, 3.8, 14).skip(1).step_by(2);
        let corners: Vec<_> = tips.zip(notches).flat_map(<[Point; 2]>::from).collect();
        canvas.polygon(Ink::Fill(color), &corners);
    }
}
