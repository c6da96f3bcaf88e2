//! Small pictures of things, for meters, assets, scars and endings.

use madang_render::{Art, Canvas, Color, Transform};

use super::outline::{fill, stroke};
use super::{PANEL, TINTS, tint_number};
use crate::terms::{Term, terms};

terms! {
    /// A picture that content can ask for by name.
    Emblem {
        Coin = "coin", Eye = "eye", Person = "person", Shield = "shield", Mask = "mask",
        Flask = "flask", Hourglass = "hourglass", Flag = "flag", Siren = "siren", Dice = "dice",
        Paper = "paper", Moon = "moon", Calendar = "calendar", Train = "train", Wave = "wave",
        Speech = "speech", Umbrella = "umbrella", Cloud = "cloud", Door = "door", Flame = "flame",
        Cat = "cat", Phone = "phone", Screen = "screen", Key = "key", Gavel = "gavel",
        Bowl = "bowl", Clock = "clock", Camera = "camera", Shredder = "shredder", Bird = "bird",
        Lock = "lock", Star = "star", Heart = "heart", Globe = "globe", Book = "book",
        Stamp = "stamp", Chair = "chair", Bell = "bell",
    }
}

impl Emblem {
    pub(crate) fn art(self, size: i32, tint: Color) -> Art {
        Art {
            name: "director/emblem",
            variant: (self as u32) << 8 | tint_number(tint),
            size: (size, size),
            paint,
        }
    }

    /// On a grid of 24: what is filled, what is drawn as a line, and the lines that are cut out of
    /// both.
    #[rustfmt::skip]
    fn outlines(self) -> [&'static str; 3] {
        match self {
            Self::Coin => ["O12 12 10.5", "", "M6 8 L9 17 12 9 15 17 18 8 M5 12 L19 12"],
            Self::Eye => ["M0 12 Q12 -2 24 12 Q12 26 0 12 Z", "", "O12 12 3.2 O12 12 1"],
            Self::Person => ["O12 7 5 M2 23 Q2 13 12 13 Q22 13 22 23 Z", "", ""],
            Self::Shield => ["M12 1 L22 4 Q22 18 12 23 Q2 18 2 4 Z", "", "M7 13 L12 8 17 13"],
            Self::Mask => ["M0 6 Q6 4 12 8 Q18 4 24 6 Q24 19 17 19 Q14 19 12 16 Q10 19 7 19 Q0 19 0 6 Z", "", "E6.5 12 2 0.8 E17.5 12 2 0.8"],
            Self::Flask => ["M9 2 L15 2 15 9 22 21 21 23 3 23 2 21 9 9 Z", "M8 2 L16 2", "M8 15 L16 15"],
            Self::Hourglass => ["M5 3 L19 3 Q19 9 13 12 Q19 15 19 21 L5 21 Q5 15 11 12 Q5 9 5 3 Z", "M3 2 L21 2 M3 22 L21 22", "M9 6 L15 6"],
            Self::Flag => ["M5 2 Q10 0 14 3 Q18 5 23 3 L23 14 Q18 16 14 14 Q10 11 5 13 Z", "M4 2 L4 23", ""],
            Self::Siren => ["M6 18 Q5 7 12 7 Q19 7 18 18 Z R3 19 18 4", "M12 1 L12 3 M2 5 L4 7 M22 5 L20 7", "M10 12 L10 15"],
            Self::Dice => ["M4 2 L20 2 22 4 22 20 20 22 4 22 2 20 2 4 Z", "", "O7 7 1 O12 12 1 O17 17 1 O17 7 1 O7 17 1"],
            Self::Paper => ["M4 1 L15 1 21 7 21 23 4 23 Z", "", "M9 10 L16 18 M16 10 L9 18"],
            Self::Moon => ["M14 1 Q2 2 2 12 Q2 22 13 23 Q19 23 22 17 Q9 18 9 9 Q9 4 14 1 Z O19 7 1.6", "", ""],
            Self::Calendar => ["R2 4 20 18", "M7 2 L7 4 M17 2 L17 4", "M2 9 L22 9 M9 13 L15 19 M15 13 L9 19"],
            Self::Train => ["M4 5 Q4 1 8 1 L16 1 Q20 1 20 5 L20 19 4 19 Z", "M8 19 L5 23 M16 19 L19 23", "R7.5 5 9 5 O8 15 0.6 O16 15 0.6"],
            Self::Wave => ["M1 22 L1 15 Q5 3 14 3 Q20 3 21 9 Q14 6 13 12 Q14 17 23 16 L23 22 Z", "", "M5 16 Q7 9 11 7"],
            Self::Speech => ["M4 3 L20 3 23 6 23 14 20 17 11 17 5 23 6 17 4 17 1 14 1 6 Z", "", "O7 10 0.6 O12 10 0.6 O17 10 0.6"],
            Self::Umbrella => ["M1 13 Q2 2 12 2 Q22 2 23 13 Q19 10 16 13 Q12 10 8 13 Q5 10 1 13 Z", "M12 11 L12 20 Q12 23 9 22 L8 21", ""],
            Self::Cloud => ["O6 15 5 O12 10 6.5 O18 15 5 R6 15 12 5", "", "M10 10 L14 10 10 15 14 15"],
            Self::Door => ["R5 1 14 21", "M2 22 L22 22", "O15.5 13 0.7 M9 5 L15 5 15 8 9 8 Z"],
            Self::Flame => ["M12 0 Q13 6 18 10 Q23 16 18 21 Q12 25 6 21 Q1 15 7 8 L9 12 Q9 4 12 0 Z", "", "M12 15 Q8 20 12 20 Q16 20 12 15"],
            Self::Cat => ["M2 2 L9 7 15 7 22 2 22 15 Q22 22 12 22 Q2 22 2 15 Z", "", "M7.5 12 L7.5 14 M16.5 12 L16.5 14 M11 17 L12 18 13 17"],
            Self::Phone => ["M1 10 Q1 3 12 3 Q23 3 23 10 L17 10 17 7 7 7 7 10 Z M8 10 L16 10 22 22 2 22 Z", "", "O12 16.5 2.5"],
            Self::Screen => ["R1 2 22 16 R6 20 12 3", "", "M8 7 L8 9 M16 7 L16 9 M8 13 Q12 16 16 13"],
            Self::Key => ["O7 7 6", "M10 10 L21 21 M17 17 L20 14 M20 20 L22 18", "O6 6 1"],
            Self::Gavel => ["M10 1 L20 10 15 15 5 6 Z R11 20 12 3", "M11 10 L2 19", "M9 4 L7 7"],
            Self::Bowl => ["M1 12 L23 12 Q22 19 16 21 L16 23 8 23 8 21 Q2 19 1 12 Z", "M7 8 Q5 5 8 2 M12 8 Q10 5 13 2 M17 8 Q15 5 18 2", ""],
            Self::Clock => ["O12 12 11", "", "M12 5 L12 12 17 15"],
            Self::Camera => ["R1 7 22 14 M7 7 L9 3 15 3 17 7 Z", "", "O12 14 3.8"],
            Self::Shredder => ["R1 9 22 6 R6 1 12 6.5", "M6 17 L6 22 M10 17 L10 20 M14 17 L14 23 M18 17 L18 21", "M5 12 L19 12"],
            Self::Bird => ["O17 7 4 M20 6 L24 8 20 9 Z M0 10 L13 9 20 9 Q21 19 12 19 Q5 19 0 10 Z", "M11 19 L11 22 M15 19 L15 22", "O17.5 6.5 0.2 M8 13 Q12 17 15 13"],
            Self::Lock => ["R3 10 18 13", "M7 10 L7 7 Q7 2 12 2 Q17 2 17 7 L17 10", "M12 15 L12 19"],
            Self::Star => ["M12 0 L15 8 24 9 17 15 19 23 12 19 5 23 7 15 0 9 9 8 Z", "", ""],
            Self::Heart => ["M12 22 Q-3 11 2 5 Q7 -1 12 7 Q17 -1 22 5 Q27 11 12 22 Z", "", ""],
            Self::Globe => ["O12 12 11", "", "E12 12 4.5 11 M1 12 L23 12"],
            Self::Book => ["M1 3 Q7 2 11 5 L11 22 Q7 19 1 20 Z M23 3 Q17 2 13 5 L13 22 Q17 19 23 20 Z", "", "M4 8 L8 9 M16 9 L20 8 M4 13 L8 14"],
            Self::Stamp => ["O12 5 4.5 R10 8 4 6 R3 13 18 6", "M3 22 L21 22", ""],
            Self::Chair => ["M6 3 Q12 -1 18 3 L17 12 7 12 Z R3 13 18 3.5", "M12 16 L12 20 M5 22 L12 20 19 22", ""],
            Self::Bell => ["M2 19 Q6 15 6 9 Q6 3 12 3 Q18 3 18 9 Q18 15 22 19 Z O12 21 2.4 O12 2.5 1.6", "", ""],
        }
    }
}

fn paint(canvas: &mut Canvas, variant: u32) {
    let [filled, lines, cuts] = Emblem::ALL[variant as usize >> 8].outlines();
    let tint = TINTS[variant as usize & 0xFF];
    let scale = canvas.bounds().width as f32 / 24.0;
    canvas.transform = Transform::from_scale(scale, scale);
    fill(canvas, tint, filled);
    stroke(canvas, tint, 2.0, lines);
    stroke(canvas, PANEL, if scale < 2.0 { 2.0 } else { 1.5 }, cuts);
}
