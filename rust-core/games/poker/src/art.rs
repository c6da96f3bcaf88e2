//! Playing cards and the poker table, in colours that a map has.

use madang_render::{Art, Canvas, Color, Font, Ink, PathBuilder, Rect, Transform};
use madang_table::BOARD;

use super::card::{Card, Suit, rank_name};
use madang_betting::CardSize;

const PAPER: Color = Color::hex(0xFFFCF5);
const BLACK: Color = Color::hex(0x191919);
const RED: Color = Color::hex(0xDC0000);
const BLUE: Color = Color::hex(0x334CB2);
const NAVY: Color = Color::hex(0x24357D);
const GOLD: Color = Color::hex(0xD7CD42);
const SKIN: Color = Color::hex(0xF7E9A3);

/// The corner pips, pixel by pixel, since at this size a smooth club and a smooth spade are the
/// same blot.
#[rustfmt::skip]
const PIPS: [[&str; 9]; 4] = [
    ["   ###   ", "   ###   ", "   ###   ", "### # ###", "#########", "### # ###", "    #    ", "    #    ", "   ###   "],
    [" ##   ## ", "#### ####", "#########", "#########", "#########", " ####### ", "  #####  ", "   ###   ", "    #    "],
    ["    #    ", "   ###   ", "  #####  ", " ####### ", "#########", " ####### ", "  #####  ", "   ###   ", "    #    "],
    ["    #    ", "   ###   ", "  #####  ", " ####### ", "#########", "#########", " ## # ## ", "    #    ", "   ###   "],
];

pub(super) const TABLE: Art = Art {
    name: "poker/table",
    variant: 0,
    size: (BOARD.width, BOARD.height),
    paint: |canvas, _| table(canvas),
};

pub(super) fn face(card: Card, size: CardSize) -> Art {
    let variant = u32::from(card.rank) * 4 + card.suit as u32;
    Art {
        name: "poker/card",
        variant,
        size: pixels(size),
        paint: paint_face,
    }
}

pub(super) fn back(size: CardSize) -> Art {
    Art {
        name: "poker/back",
        variant: 0,
        size: pixels(size),
        paint: |canvas, _| paint_back(canvas),
    }
}

fn pixels(size: CardSize) -> (i32, i32) {
    match size {
        CardSize::Small => (28, 40),
        CardSize::Medium => (35, 50),
        CardSize::Large => (46, 66),
    }
}

fn table(canvas: &mut Canvas) {
    canvas.shade(|x, y| {
        Color::hex(if (x + y) % 16 == 0 || (x - y) % 16 == 0 {
            0x301721
        } else {
            0x1F120D
        })
    });
    let rail = canvas.bounds().inset(12);
    canvas.rect(
        Ink::Fill(Color::BLACK),
        Rect {
            y: rail.y + 5,
            ..rail.inset(-2)
        },
        132.0,
    );
    let rings = [
        (0, 0x442D19),
        (2, 0x815631),
        (4, 0x6F4A2A),
        (11, 0x5B3C22),
        (14, 0xBA8524),
        (16, 0x0B4246),
        (20, 0x0A5F46),
    ];
    for (inset, color) in rings {
        canvas.rect(
            Ink::Fill(Color::hex(color)),
            rail.inset(inset),
            (130 - inset) as f32,
        );
    }
    canvas.rect(Ink::Line(Color::hex(0x0E7F5D), 2.0), rail.inset(40), 90.0);
}

fn blank(canvas: &mut Canvas) {
    canvas.rect(Ink::Fill(BLACK), canvas.bounds(), 4.0);
    canvas.rect(Ink::Fill(PAPER), canvas.bounds().inset(1), 3.0);
}

fn paint_back(canvas: &mut Canvas) {
    blank(canvas);
    let panel = canvas.bounds().inset(3);
    for (x, y) in
        (panel.x..panel.right()).flat_map(|x| (panel.y..panel.bottom()).map(move |y| (x, y)))
    {
        canvas.set(
            (x, y),
            if (x + y) % 6 == 0 || (x - y) % 6 == 0 {
                BLUE
            } else {
                NAVY
            },
        );
    }
    let x = canvas.bounds().width as f32 / 2.0;
    let y = canvas.bounds().height as f32 / 2.0;
    let reach = panel.width as f32 / 4.0;
    for (color, reach) in [
        (GOLD, reach + 1.5),
        (NAVY, reach - 0.5),
        (GOLD, reach - 3.5),
    ] {
        canvas.polygon(
            Ink::Fill(color),
            &[
                (x - reach, y),
                (x, y - 1.4 * reach),
                (x + reach, y),
                (x, y + 1.4 * reach),
            ],
        );
    }
}

fn paint_face(canvas: &mut Canvas, variant: u32) {
    let rank = (variant / 4) as u8;
    let suit = Suit::ALL[variant as usize % 4];
    let ink = if matches!(suit, Suit::Hearts | Suit::Diamonds) {
        RED
    } else {
        BLACK
    };
    let Rect { width, height, .. } = canvas.bounds();
    let name = rank_name(rank);
    blank(canvas);
    if width < 30 {
        // Such cards overlap, so all that matters is in the left 14 pixels.
        index(canvas, (3, 9), Font::Normal, ink, name);
        corner_pip(canvas, (3, 18), suit, ink);
        return pip(canvas, (19.5, 29.0), 12.0, suit, ink);
    }
    index(canvas, (4, 15), Font::Large, ink, name);
    let width = width as f32;
    let height = height as f32;
    if width > 40.0 {
        corner_pip(canvas, (4, 30), suit, ink);
    }
    match rank {
        11..=13 if width > 40.0 => courtier(canvas, (width - 17.0, height - 3.0), rank, ink),
        _ => pip(
            canvas,
            (width * 0.62, height * 0.72),
            width * 0.54,
            suit,
            ink,
        ),
    }
}

/// A rank in bold, by its left edge. The 1 of a 10 is a bare stroke, to keep it as narrow as the
/// rest.
fn index(canvas: &mut Canvas, (mut left, y): (i32, i32), font: Font, ink: Color, name: &str) {
    let scale = font.height() / Font::Normal.height();
    if name == "10" {
        canvas.rect(
            Ink::Fill(ink),
            Rect::new(left, y - 6 * scale, scale + 1, 11 * scale),
            0.0,
        );
        left += 2 * scale + 1;
    }
    let name = name.trim_start_matches('1');
    for bold in 0..2 {
        canvas.text((left + font.width(name) / 2 + bold, y), font, ink, name);
    }
}

fn corner_pip(canvas: &mut Canvas, (left, top): (i32, i32), suit: Suit, ink: Color) {
    for (y, row) in (top..).zip(PIPS[suit as usize]) {
        for (x, _) in (left..).zip(row.bytes()).filter(|(_, dot)| *dot == b'#') {
            canvas.set((x, y), ink);
        }
    }
}

/// Drawn in a square from -1 to 1.
fn pip(canvas: &mut Canvas, (x, y): (f32, f32), size: f32, suit: Suit, ink: Color) {
    let fill = Ink::Fill(ink);
    let scale = size / 2.0;
    let heart = |path: &mut PathBuilder, [tip, cleft, lobes]: [f32; 3]| {
        let waist = (tip + 2.0 * lobes) / 3.0;
        path.move_to(0.0, tip);
        path.cubic_to(
            -0.3,
            (tip + waist) / 2.0,
            -1.0,
            (tip + 3.0 * waist) / 4.0,
            -1.0,
            cleft,
        );
        path.cubic_to(-1.0, lobes * 1.15, -0.15, lobes * 1.15, 0.0, cleft);
        path.cubic_to(0.15, lobes * 1.15, 1.0, lobes * 1.15, 1.0, cleft);
        path.cubic_to(
            1.0,
            (tip + 3.0 * waist) / 4.0,
            0.3,
            (tip + waist) / 2.0,
            0.0,
            tip,
        );
    };
    canvas.transform = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
    match suit {
        Suit::Hearts => canvas.path(fill, |path| heart(path, [1.0, -0.42, -1.0])),
        Suit::Spades => canvas.path(fill, |path| heart(path, [-1.1, 0.22, 0.7])),
        Suit::Diamonds => {
            canvas.polygon(fill, &[(0.0, -1.1), (0.85, 0.0), (0.0, 1.1), (-0.85, 0.0)])
        }
        Suit::Clubs => {
            for at in [(0.0, -0.58), (-0.56, 0.2), (0.56, 0.2)] {
                canvas.circle(fill, at, 0.47);
            }
        }
    }
    if matches!(suit, Suit::Spades | Suit::Clubs) {
        canvas.polygon(
            fill,
            &[
                (-0.16, -0.2),
                (0.16, -0.2),
                (0.1, 0.6),
                (0.4, 1.05),
                (-0.4, 1.05),
                (-0.1, 0.6),
            ],
        );
    }
    canvas.transform = Transform::identity();
}

/// A jack, queen or king from the chest up, standing on a point.
fn courtier(canvas: &mut Canvas, (x, y): (f32, f32), rank: u8, ink: Color) {
    let robe = Ink::Fill(if ink == RED { RED } else { NAVY });
    let brass = Ink::Fill(Color::hex(0xBA8524));
    let hair = Ink::Fill(Color::hex(if rank == 13 { 0x999999 } else { 0x6F4A2A }));
    canvas.transform = Transform::from_translate(x, y);
    canvas.oval(
        hair,
        (0.0, if rank == 12 { -16.0 } else { -19.0 }),
        (9.0, if rank == 12 { 10.0 } else { 6.5 }),
    );
    canvas.polygon(
        robe,
        &[
            (-13.0, 0.0),
            (-11.0, -8.0),
            (-4.0, -11.0),
            (4.0, -11.0),
            (11.0, -8.0),
            (13.0, 0.0),
        ],
    );
    canvas.polygon(brass, &[(-6.0, -11.0), (6.0, -11.0), (0.0, -2.0)]);
    canvas.oval(Ink::Fill(SKIN), (0.0, -18.0), (6.0, 7.5));
    match rank {
        11 => {
            canvas.line(GOLD, 2.0, &[(3.0, -27.0), (8.0, -33.0), (12.0, -33.0)]);
            canvas.oval(robe, (-1.0, -25.0), (10.0, 4.0));
        }
        12 => canvas.polygon(
            brass,
            &[
                (-6.0, -23.0),
                (-7.0, -28.0),
                (-3.0, -26.0),
                (0.0, -32.0),
                (3.0, -26.0),
                (7.0, -28.0),
                (6.0, -23.0),
            ],
        ),
        _ => {
            canvas.polygon(
                hair,
                &[
                    (-6.0, -15.0),
                    (6.0, -15.0),
                    (4.0, -9.0),
                    (0.0, -6.0),
                    (-4.0, -9.0),
                ],
            );
            canvas.polygon(
                brass,
                &[
                    (-8.0, -23.0),
                    (-9.0, -33.0),
                    (-4.0, -28.0),
                    (0.0, -34.0),
                    (4.0, -28.0),
                    (9.0, -33.0),
                    (8.0, -23.0),
                ],
            );
        }
    }
    for eye in [-4, 2] {
        canvas.rect(Ink::Fill(BLACK), Rect::new(eye, -20, 2, 2), 0.0);
    }
    canvas.rect(Ink::Fill(RED), Rect::new(-1, -14, 2, 1), 0.0);
    canvas.transform = Transform::identity();
}
