//! A face, put together from its [`Look`] on a grid of 100.

use madang_render::{Art, Canvas, Color};

use super::look::Part;
use super::outline::{fill, stroke};
use super::{BRASS, GOLD, Lean, Look, PANEL, PAPER, RED, SKY, beings};

/// Each with its shade.
const SKINS: [(u32, u32); 2] = [(0xD8AF93, 0xBA967E), (0xBA967E, 0x987B67)];
const HAIRS: [u32; 4] = [0x191919, 0x4C3223, 0xC7C7C7, 0x9F5224];
/// Each with the wall behind it.
const CLOTHS: [(u32, u32); 8] = [
    (0x24357D, 0xA4A8B8),
    (0x353535, 0x7FA796),
    (0x4C522A, 0xD5C98C),
    (0x993333, 0xD5C98C),
    (0xBA8524, 0x4C7F99),
    (0x167E86, 0xF7E9A3),
    (0x7A4958, 0x7FA796),
    (0x664C33, 0x6699D8),
];

const SHOULDERS: &str = "M10 100 Q11 80 36 75 L64 75 Q89 80 90 100 Z";

impl Look {
    /// A square photograph, `side` pixels wide.
    pub(crate) fn portrait(self, side: i32, lean: Lean) -> Art {
        // The margin is room for the corners to swing into.
        let size = side + side / 8 * 2;
        Art {
            name: "director/portrait",
            variant: lean.pack(self.0),
            size: (size, size),
            paint,
        }
    }
}

fn paint(canvas: &mut Canvas, variant: u32) {
    let look = Look(Lean::unpack(canvas, variant));
    let scale = canvas.bounds().width as f32 / 125.0;
    canvas.transform = canvas
        .transform
        .pre_scale(scale, scale)
        .pre_translate(-50.0, -50.0);
    let (cloth, wall) = CLOTHS[look.index(Part::Cloth)];
    fill(canvas, Color::hex(wall), "R0 0 100 100");
    fill(canvas, PAPER.faded(25), "O50 48 44");
    match look.word(Part::Head) {
        "cat" => beings::cat(canvas),
        "computer" => beings::computer(canvas),
        "shadow" => beings::shadow(canvas),
        "stranger" => beings::stranger(canvas),
        _ => human(canvas, look, Color::hex(cloth)),
    }
    for word in look.extras() {
        extra(canvas, look, word);
    }
    stroke(canvas, PANEL, 1.2 / scale, "R0 0 100 100");
}

fn human(canvas: &mut Canvas, look: Look, cloth: Color) {
    let (skin, shade) = SKINS[look.index(Part::Skin)];
    let hair = Color::hex(HAIRS[look.index(Part::Hair)]);
    let (behind, fringe) = hairstyle(look.word(Part::Head));
    fill(canvas, hair, behind);
    outfit(canvas, look.word(Part::Outfit), cloth);
    fill(
        canvas,
        Color::hex(shade),
        "M42 62 L58 62 58 76 50 83 42 76 Z E28 48 4 6 E72 48 4 6",
    );
    fill(
        canvas,
        Color::hex(skin),
        "M29 38 Q29 17 50 17 Q71 17 71 38 L71 50 Q69 71 50 72 Q31 71 29 50 Z",
    );
    stroke(canvas, Color::hex(shade), 2.0, "M50 48 L48 55 51 56");
    fill(canvas, hair, fringe);

    let (brows, mouth) = match look.word(Part::Mood) {
        "smiling" => (
            "M36 39 Q40 36 45 38 M55 38 Q60 36 64 39",
            "M42 60 Q50 68 58 60",
        ),
        "stern" => ("M35 38 L45 42 M55 42 L65 38", "M44 64 Q50 61 56 64"),
        "worried" => (
            "M36 41 L45 37 M55 37 L64 41",
            "M44 64 Q47 61 50 63 Q53 65 56 62",
        ),
        _ => ("M36 40 L45 40 M55 40 L64 40", "M45 63 L55 63"),
    };
    stroke(canvas, Color::hex(0x392923), 2.2, brows);
    stroke(canvas, Color::hex(0x8E3C2E), 2.2, mouth);
    fill(canvas, PANEL, "E41 47 2.3 2.9 E59 47 2.3 2.9");
}

/// What lies behind the head, and what lies on it.
fn hairstyle(style: &str) -> (&'static str, &'static str) {
    const CURTAINS: &str = "M27 46 Q23 13 50 13 Q77 13 73 46 Q66 34 50 24 Q34 34 27 46 Z";
    match style {
        "bob" => (
            "M22 68 Q15 11 50 11 Q85 11 78 68 Z",
            "M26 48 Q24 13 50 13 Q76 13 74 48 L68 34 32 34 Z",
        ),
        "bun" => ("O50 12 10", CURTAINS),
        "long" => ("M19 88 Q16 10 50 10 Q84 10 81 88 Z", CURTAINS),
        "crop" => ("", "M28 42 L28 20 Q50 10 72 20 L72 42 68 29 32 29 Z"),
        "bald" => ("E28 40 5 9 E72 40 5 9", ""),
        "perm" => (
            "O25 46 9 O75 46 9 O25 33 10 O75 33 10",
            "O33 23 10 O44 18 10 O56 18 10 O67 23 10 O30 33 5 O70 33 5",
        ),
        "messy" => (
            "",
            "M27 46 L19 30 26 28 22 15 35 17 39 6 49 13 59 5 64 16 77 14 74 27 81 31 73 46 67 31 59 35 53 28 44 35 40 29 32 34 Z",
        ),
        "slick" => (
            "",
            "M27 44 Q22 20 36 14 Q56 3 70 15 Q77 24 73 44 L67 27 Q50 22 33 28 Z",
        ),
        _ => (
            "",
            "M27 46 Q21 12 50 12 Q79 12 73 46 L68 32 Q52 35 40 25 Q34 31 31 36 Z",
        ),
    }
}

fn outfit(canvas: &mut Canvas, outfit: &str, cloth: Color) {
    const FRONT: &str = "M37 75 L63 75 56 100 44 100 Z";
    fill(
        canvas,
        if matches!(outfit, "lab-coat" | "apron") {
            PAPER
        } else {
            cloth
        },
        SHOULDERS,
    );
    match outfit {
        "lab-coat" => {
            fill(canvas, cloth, FRONT);
            stroke(
                canvas,
                Color::hex(0xA4A8B8),
                1.6,
                "M36 76 L31 86 42 98 M64 76 L69 86 58 98",
            );
            stroke(canvas, RED, 2.0, "M74 90 L74 97");
        }
        "vest" => {
            fill(
                canvas,
                Color::hex(0x2E3030),
                "M26 78 L39 75 50 88 61 75 74 78 76 100 24 100 Z",
            );
            fill(canvas, BRASS, "R30 89 11 4 R59 89 11 4");
        }
        "cardigan" => {
            fill(canvas, PAPER, "M36 75 L64 75 60 87 50 84 40 87 Z");
            fill(canvas, GOLD, "O50 90 1.6 O50 96 1.6");
        }
        "hanbok" => {
            stroke(canvas, PAPER, 5.0, "M61 76 L43 96 M39 76 L50 87");
            stroke(canvas, GOLD, 4.0, "M17 90 L25 97 M83 90 L75 97");
            stroke(canvas, SKY, 4.0, "M22 84 L30 92 M78 84 L70 92");
        }
        "apron" => fill(
            canvas,
            cloth,
            "M30 77 L36 75 38 88 62 88 64 75 70 77 72 100 28 100 Z",
        ),
        _ => {
            fill(canvas, PAPER, FRONT);
            fill(canvas, RED, "M47 83 L53 83 52 87 55 100 45 100 48 87 Z");
        }
    }
}

fn extra(canvas: &mut Canvas, look: Look, word: &str) {
    let hair = Color::hex(HAIRS[look.index(Part::Hair)]);
    let cloth = Color::hex(CLOTHS[look.index(Part::Cloth)].0);
    match word {
        "glasses" => stroke(
            canvas,
            PANEL,
            1.6,
            "O40 47 7 O60 47 7 M47 46 L53 46 M29 45 L33 46 M71 45 L67 46",
        ),
        "shades" => fill(
            canvas,
            PANEL,
            "M29 42 L71 42 68 53 55 53 52 46 48 46 45 53 32 53 Z",
        ),
        "moustache" => fill(
            canvas,
            hair,
            "M39 62 Q43 55 50 58 Q57 55 61 62 Q50 60 39 62 Z",
        ),
        "beard" => fill(
            canvas,
            hair,
            "M29 52 Q36 66 42 66 L58 66 Q64 66 71 52 Q72 74 50 82 Q28 74 29 52 Z",
        ),
        "wrinkles" => stroke(
            canvas,
            Color::hex(0x987B67),
            1.4,
            "M41 56 L38 63 M59 56 L62 63 M37 53 L42 53 M58 53 L63 53",
        ),
        "earrings" => fill(canvas, GOLD, "O27 57 3 O73 57 3"),
        "beret" => {
            fill(canvas, cloth, "M27 31 Q22 8 54 8 Q88 12 80 34 L70 29 Z");
            fill(canvas, GOLD, "O39 21 3.5");
        }
        "cap" => {
            fill(canvas, cloth, "M27 32 Q26 9 50 9 Q74 9 73 32 Z");
            fill(canvas, PANEL, "M22 35 Q50 23 78 35 Q50 33 22 35 Z");
            fill(canvas, GOLD, "R45 17 10 6");
        }
        "headband" => {
            fill(
                canvas,
                RED,
                "M27 27 L73 27 73 35 27 35 Z M72 30 L86 23 84 32 88 42 Z",
            );
            stroke(
                canvas,
                PAPER,
                2.0,
                "M40 31 L45 31 M49 31 L51 31 M55 31 L60 31",
            );
        }
        "tall-hat" => {
            fill(canvas, RED, "E50 26 40 6 M35 25 L38 4 62 4 65 25 Z");
            stroke(canvas, GOLD, 2.5, "M37 19 L63 19 M62 16 Q76 12 80 3");
        }
        _ => {
            stroke(canvas, SKY, 2.0, "M39 77 L47 91 M61 77 L53 91");
            fill(canvas, GOLD, "R43 90 14 9");
        }
    }
}
