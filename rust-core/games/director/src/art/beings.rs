//! Portraits of those on the payroll who are not people.

use madang_render::{Canvas, Color};

use super::outline::{fill, stroke};
use super::{AQUA, FAINT, FELT, GOLD, GREEN, NAVY, ORANGE, PANEL, PAPER, RAISED, RED, ROSE};

pub(super) fn cat(canvas: &mut Canvas) {
    fill(
        canvas,
        ORANGE,
        "M20 100 Q22 70 50 68 Q78 70 80 100 Z M21 46 L22 14 43 29 57 29 78 14 79 46 Z E50 52 31 25",
    );
    fill(canvas, ROSE, "M26 23 L37 31 27 37 Z M74 23 L63 31 73 37 Z");
    fill(canvas, PAPER, "E50 65 15 11 M38 78 L62 78 58 100 42 100 Z");
    stroke(
        canvas,
        Color::hex(0x9F5224),
        3.0,
        "M50 30 L50 39 M43 31 L44 37 M57 31 L56 37 M21 52 L27 53 M79 52 L73 53",
    );
    fill(
        canvas,
        GOLD,
        "M30 48 L44 48 Q43 56 37 56 Q31 56 30 48 Z M56 48 L70 48 Q69 56 63 56 Q57 56 56 48 Z",
    );
    stroke(
        canvas,
        PANEL,
        2.0,
        "M29 48 L45 48 M55 48 L71 48 M37 49 L37 53 M63 49 L63 53 M44 68 L50 63 56 68",
    );
    fill(canvas, ROSE, "M46 58 L54 58 50 63 Z");
    stroke(
        canvas,
        PAPER,
        1.2,
        "M33 63 L12 60 M33 67 L13 70 M67 63 L88 60 M67 67 L87 70",
    );
}

pub(super) fn computer(canvas: &mut Canvas) {
    fill(canvas, Color::hex(0xD5C98C), "R16 12 68 60 R10 78 80 22");
    fill(
        canvas,
        Color::hex(0x8F7748),
        "R36 72 28 6 R18 85 34 3 R18 92 34 3",
    );
    fill(
        canvas,
        FELT,
        "M26 18 L74 18 78 22 78 60 74 64 26 64 22 60 22 22 Z",
    );
    fill(
        canvas,
        GREEN,
        "R35 30 7 11 R58 30 7 11 R35 49 5 4 R40 52 20 4 R60 49 5 4 O70 89 3",
    );
    fill(canvas, RED, "O80 89 3");
}

pub(super) fn shadow(canvas: &mut Canvas) {
    fill(canvas, RAISED, "R0 0 100 100");
    stroke(
        canvas,
        Color::hex(0x8F7748),
        4.0,
        "M3 12 L97 12 M3 26 L97 26 M3 40 L97 40 M3 54 L97 54 M3 68 L97 68",
    );
    fill(
        canvas,
        Color::BLACK,
        "M8 100 Q10 78 40 72 L60 72 Q90 78 92 100 Z E50 47 21 27 E50 30 35 6 M32 29 L36 9 50 12 64 9 68 29 Z",
    );
    fill(canvas, PAPER, "R36 43 10 3 R54 43 10 3");
    stroke(canvas, RED, 7.0, "M73 44 Q81 58 66 70");
    stroke(
        canvas,
        RED,
        1.6,
        "M65 73 Q74 77 66 82 Q60 86 70 89 Q76 93 68 98",
    );
}

pub(super) fn stranger(canvas: &mut Canvas) {
    fill(
        canvas,
        Color::hex(0x8F7748),
        "M10 100 Q11 78 34 73 L66 73 Q89 78 90 100 Z",
    );
    fill(canvas, NAVY, "E50 42 26 32 M38 70 L62 70 50 94 Z");
    stroke(
        canvas,
        AQUA,
        1.4,
        "M50 42 Q58 36 54 48 Q44 56 40 42 Q42 26 58 30 Q70 40 62 56",
    );
    fill(
        canvas,
        PAPER,
        "O36 26 1.3 O62 20 1.1 O33 52 1.1 O49 64 1.4 O69 46 1 O50 80 1 R66 76 20 22",
    );
    stroke(canvas, FAINT, 1.0, "R66 76 20 22");
    stroke(canvas, RED, 2.2, "E76 87 4 6");
}
