//! What tells a month's two cards apart: a bright, an animal or a ribbon.

use madang_render::{Canvas, Color, Ink, Rect};

use super::{BLACK, BLUE, BROWN, Card, GREEN, ORANGE, PAPER, Point, RED, YELLOW, outlined};

/// What is behind the plant.
pub(super) fn sky(canvas: &mut Canvas, card: Card) {
    match (card.month, card.prime) {
        (1, true) => canvas.circle(Ink::Fill(RED), (28.0, 12.0), 11.0),
        (8, true) => {
            canvas.rect(Ink::Fill(RED), Rect::new(-1, -1, 42, 62), 0.0);
            canvas.circle(Ink::Fill(PAPER), (22.0, 21.0), 12.5);
        }
        _ => {}
    }
}

pub(super) fn draw(canvas: &mut Canvas, card: Card) {
    match (card.month, card.prime) {
        (1, true) => crane(canvas),
        (2, true) => warbler(canvas),
        (3, true) => curtain(canvas),
        (4, true) => cuckoo(canvas),
        (5, true) => bridge(canvas),
        (6, true) => {
            for at in [(27.0, 11.0), (12.0, 22.0)] {
                butterfly(canvas, at);
            }
        }
        (7, true) => boar(canvas),
        (8, true) => {}
        (9, true) => cup(canvas),
        (10, true) => deer(canvas),
        (8, false) => {
            for (at, color) in [
                ((27.0, 9.0), ORANGE),
                ((11.0, 21.0), YELLOW),
                ((29.0, 27.0), RED),
            ] {
                goose(canvas, at, color);
            }
        }
        (1..=3, _) => ribbon(canvas, RED, true),
        (6 | 9 | 10, _) => ribbon(canvas, BLUE, true),
        _ => ribbon(canvas, RED, false),
    }
}

fn ribbon(canvas: &mut Canvas, color: Color, gilded: bool) {
    let corners = [
        (19.0, 10.0),
        (29.0, 12.5),
        (25.0, 29.0),
        (25.0, 47.0),
        (14.5, 45.5),
        (14.5, 28.0),
    ];
    canvas.polygon(Ink::Line(PAPER, 4.0), &corners);
    outlined(canvas, color, &corners);
    if !gilded {
        return;
    }
    for (x, y) in [(22.5, 18.0), (20.0, 27.5), (19.8, 37.0)] {
        canvas.polygon(
            Ink::Fill(YELLOW),
            &[(x, y - 3.0), (x + 2.2, y), (x, y + 3.0), (x - 2.2, y)],
        );
    }
}

fn crane(canvas: &mut Canvas) {
    outlined(canvas, BLACK, &[(26.0, 36.0), (36.0, 45.0), (24.0, 45.0)]);
    for x in [18.0, 22.0] {
        canvas.line(ORANGE, 1.3, &[(x, 44.0), (x - 1.0, 57.0)]);
    }
    let neck = [(14.0, 37.0), (13.0, 30.0), (17.0, 24.0), (16.0, 19.0)];
    canvas.line(BLACK, 5.4, &neck);
    outlined(
        canvas,
        PAPER,
        &[
            (11.0, 37.0),
            (15.0, 32.0),
            (23.0, 32.0),
            (31.0, 41.0),
            (24.0, 46.0),
            (14.0, 44.0),
        ],
    );
    canvas.line(PAPER, 3.4, &neck);
    canvas.line(BLACK, 1.0, &[(17.0, 37.0), (20.0, 41.0), (27.0, 41.0)]);
    canvas.line(BLACK, 1.4, &[(14.0, 19.5), (7.0, 21.5)]);
    canvas.circle(Ink::Fill(RED), (15.5, 17.2), 2.0);
}

fn warbler(canvas: &mut Canvas) {
    let body = [
        (12.0, 20.0),
        (16.0, 16.0),
        (21.0, 18.0),
        (24.0, 25.0),
        (35.0, 35.0),
        (31.0, 37.0),
        (24.0, 33.0),
        (16.0, 32.0),
        (12.5, 27.0),
    ];
    canvas.line(BLACK, 1.2, &[(19.0, 32.0), (20.0, 47.0)]);
    outlined(canvas, YELLOW, &body);
    canvas.polygon(
        Ink::Fill(GREEN),
        &[
            (16.0, 16.0),
            (21.0, 18.0),
            (24.0, 25.0),
            (35.0, 35.0),
            (31.0, 36.0),
            (19.0, 28.0),
            (18.5, 21.0),
        ],
    );
    canvas.polygon(Ink::Fill(BLACK), &[(13.0, 18.5), (7.5, 18.0), (12.5, 22.0)]);
    canvas.circle(Ink::Fill(BLACK), (15.5, 20.5), 1.2);
}

fn curtain(canvas: &mut Canvas) {
    outlined(
        canvas,
        PAPER,
        &[
            (-1.0, 33.0),
            (20.0, 37.0),
            (41.0, 33.0),
            (41.0, 61.0),
            (-1.0, 61.0),
        ],
    );
    for (x, color) in [(0.0, RED), (11.0, BLUE), (22.0, RED), (33.0, BLUE)] {
        canvas.polygon(
            Ink::Fill(color),
            &[(x, 37.0), (x + 7.0, 37.0), (x + 7.0, 61.0), (x, 61.0)],
        );
    }
    let cord = [
        (-1.0, 35.0),
        (10.0, 38.0),
        (20.0, 39.0),
        (30.0, 38.0),
        (41.0, 35.0),
    ];
    canvas.line(BLACK, 6.0, &cord);
    canvas.line(YELLOW, 2.6, &cord);
}

fn cuckoo(canvas: &mut Canvas) {
    canvas.circle(Ink::Fill(PAPER), (22.0, 41.0), 15.5);
    canvas.circle(Ink::Fill(RED), (22.0, 41.0), 14.0);
    canvas.circle(Ink::Fill(PAPER), (27.0, 36.0), 11.5);
    outlined(
        canvas,
        BROWN,
        &[(17.0, 40.0), (22.0, 27.0), (34.0, 23.0), (26.0, 40.0)],
    );
    outlined(
        canvas,
        YELLOW,
        &[
            (5.0, 42.0),
            (11.0, 37.0),
            (24.0, 38.0),
            (37.0, 35.0),
            (36.0, 41.0),
            (22.0, 45.0),
            (12.0, 44.0),
        ],
    );
    outlined(
        canvas,
        BROWN,
        &[(17.0, 43.0), (25.0, 42.0), (31.0, 55.0), (22.0, 52.0)],
    );
    canvas.circle(Ink::Fill(BLACK), (11.5, 40.3), 1.2);
}

fn bridge(canvas: &mut Canvas) {
    for (x, y) in [(7.0, 50.0), (20.0, 44.0), (33.0, 52.0)] {
        canvas.line(BLACK, 2.6, &[(x, y - 4.0), (x, y + 9.0)]);
    }
    outlined(
        canvas,
        ORANGE,
        &[(-1.0, 44.0), (23.0, 33.0), (28.0, 40.0), (-1.0, 53.0)],
    );
    outlined(
        canvas,
        YELLOW,
        &[(15.0, 41.0), (22.0, 35.0), (41.0, 45.0), (41.0, 54.0)],
    );
    canvas.line(RED, 1.2, &[(19.0, 38.5), (41.0, 49.5)]);
}

fn butterfly(canvas: &mut Canvas, (x, y): Point) {
    for side in [-1.0, 1.0] {
        let wing = [
            (0.0, 0.0),
            (3.0, -5.5),
            (9.0, -6.5),
            (8.0, -0.5),
            (4.5, 1.0),
            (6.5, 5.0),
            (2.5, 6.0),
        ];
        outlined(
            canvas,
            YELLOW,
            &wing.map(|(across, down)| (x + side * across, y + down)),
        );
        canvas.circle(Ink::Fill(BLUE), (x + side * 5.2, y - 3.0), 1.5);
    }
    canvas.line(BLACK, 2.0, &[(x, y - 4.0), (x, y + 4.0)]);
}

fn boar(canvas: &mut Canvas) {
    let body = [
        (2.0, 41.0),
        (10.0, 33.0),
        (11.0, 27.0),
        (15.0, 30.0),
        (22.0, 27.0),
        (32.0, 29.0),
        (37.0, 36.0),
        (35.0, 43.0),
        (36.0, 51.0),
        (32.0, 51.0),
        (29.0, 45.0),
        (19.0, 46.0),
        (16.0, 52.0),
        (12.0, 52.0),
        (13.0, 45.0),
        (4.0, 46.0),
    ];
    canvas.polygon(Ink::Line(PAPER, 4.5), &body);
    outlined(canvas, ORANGE, &body);
    for x in [20.0, 25.0, 30.0] {
        canvas.line(BROWN, 1.8, &[(x, 30.0), (x + 2.0, 37.0)]);
    }
    canvas.line(PAPER, 1.6, &[(9.0, 44.0), (6.5, 42.0), (6.0, 38.0)]);
    canvas.circle(Ink::Fill(BLACK), (11.5, 37.0), 1.3);
}

fn goose(canvas: &mut Canvas, (x, y): Point, color: Color) {
    let shape = [
        (-9.5, 1.0),
        (-6.0, -1.0),
        (-2.0, -0.5),
        (2.0, -6.5),
        (7.5, -7.0),
        (4.0, 0.0),
        (8.5, 1.5),
        (3.5, 3.0),
        (5.0, 7.0),
        (-1.5, 3.0),
    ];
    outlined(
        canvas,
        color,
        &shape.map(|(across, down)| (x + across, y + down)),
    );
}

fn cup(canvas: &mut Canvas) {
    canvas.line(
        BLUE,
        2.2,
        &[(0.0, 56.0), (7.0, 53.0), (15.0, 57.0), (24.0, 54.0)],
    );
    outlined(
        canvas,
        RED,
        &[
            (6.0, 38.0),
            (34.0, 38.0),
            (30.0, 45.0),
            (24.0, 48.0),
            (25.0, 51.0),
            (15.0, 51.0),
            (16.0, 48.0),
            (10.0, 45.0),
        ],
    );
    for (color, radii) in [
        (BLACK, (15.0, 6.6)),
        (YELLOW, (14.0, 5.6)),
        (RED, (11.5, 3.8)),
    ] {
        canvas.oval(Ink::Fill(color), (20.0, 37.0), radii);
    }
    canvas.line(YELLOW, 1.2, &[(16.0, 37.0), (24.0, 37.0)]);
}

fn deer(canvas: &mut Canvas) {
    canvas.line(BLACK, 1.3, &[(17.0, 25.0), (14.0, 20.0), (14.5, 15.0)]);
    canvas.line(BLACK, 1.3, &[(18.0, 25.0), (21.0, 20.0), (25.0, 17.5)]);
    canvas.line(BLACK, 1.3, &[(21.0, 20.0), (20.0, 16.5)]);
    for leg in [
        [(13.0, 44.0), (12.0, 57.0)],
        [(16.5, 44.0), (17.0, 57.0)],
        [(27.0, 44.0), (25.0, 57.0)],
        [(30.5, 43.0), (30.0, 57.0)],
    ] {
        canvas.line(BLACK, 1.8, &leg);
    }
    let body = [
        (13.0, 25.0),
        (19.0, 24.0),
        (25.5, 28.5),
        (24.0, 30.5),
        (18.5, 30.0),
        (19.0, 35.0),
        (30.0, 35.0),
        (33.5, 38.0),
        (32.0, 46.0),
        (13.0, 47.0),
        (10.5, 40.0),
        (14.0, 28.5),
    ];
    outlined(canvas, ORANGE, &body);
    for spot in [(17.0, 40.0), (22.0, 38.5), (27.0, 39.5), (22.5, 43.0)] {
        canvas.circle(Ink::Fill(PAPER), spot, 1.1);
    }
    canvas.circle(Ink::Fill(BLACK), (18.8, 26.8), 1.0);
}
