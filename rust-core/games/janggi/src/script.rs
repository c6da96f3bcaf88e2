//! What is written on the pieces.

use madang_engine::{Language, Name};
use serde::{Deserialize, Serialize};

use super::piece::{Piece, Role, Side};

/// What the `letters` option takes: each reader's own script, or one for all.
pub(super) const CHOICES: &[Name] = &[
    Name::new("auto", "자동"),
    Name::new("hangul", "한글"),
    Name::new("hanja", "한자"),
];

/// The side of the square that the strokes are drawn in.
pub(super) const SQUARE: f32 = 20.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Script {
    Hangul,
    Hanja,
}

impl Script {
    pub(super) const BOTH: [Self; 2] = [Self::Hangul, Self::Hanja];

    /// For a reader at a table that has chosen none. Those who read neither get the usual set.
    pub(super) fn of(language: Language) -> Self {
        match language {
            Language::Korean => Self::Hangul,
            Language::English => Self::Hanja,
        }
    }

    pub(super) fn character(self, Piece { side, role }: Piece) -> &'static str {
        let both = match role {
            Role::General => side.pick(["초", "楚"], ["한", "漢"]),
            Role::Guard => ["사", "士"],
            Role::Elephant => ["상", "象"],
            Role::Horse => ["마", "馬"],
            Role::Chariot => ["차", "車"],
            Role::Cannon => ["포", "包"],
            Role::Soldier => side.pick(["졸", "卒"], ["병", "兵"]),
        };
        both[self as usize]
    }

    /// The same character as lines, since no font is of the size for a piece on the board.
    pub(super) fn strokes(self, piece: Piece) -> &'static str {
        match self {
            Self::Hangul => hangul(piece),
            Self::Hanja => hanja(piece),
        }
    }
}

fn hangul(Piece { side, role }: Piece) -> &'static str {
    match (role, side) {
        (Role::General, Side::Cho) => {
            "M8 0 12 0 M3.5 3.3 16.5 3.3 M10 3.3 Q9 9 2.5 11.5 M10 4.5 Q11.5 9 17.5 11.5 \
             M10 13 10 18.3 M0.5 18.3 19.5 18.3"
        }
        (Role::General, Side::Han) => {
            "M4.5 0 8.5 0 M1 3.3 12 3.3 E6.5 9 3.7 2.8 M15.8 0 15.8 14.5 M15.8 7.5 19.5 7.5 \
             M5 15 5 19.2 17 19.2"
        }
        (Role::Guard, _) => {
            "M6.5 2 Q6.5 11 0.5 16.5 M6.5 7 Q7.5 12 11.5 15.5 M15.9 0 15.9 20 M15.9 10 20 10"
        }
        (Role::Elephant, _) => {
            "M6.5 1 Q6 7 1 10 M6.3 4 Q7.5 7.5 11.5 9.5 M16 0 16 11 M16 6 19.5 6 E10.5 16.5 6 3.5"
        }
        (Role::Horse, _) => "R2 3 9 12 M16 0 16 20 M16 9 20 9",
        (Role::Chariot, _) => {
            "M4.5 2 8.5 2 M1 6 12 6 M6.5 6 Q6.5 12.5 0.5 17 M6.5 9.5 Q8 13.5 12 16.5 \
             M16 0 16 20 M16 10 20 10"
        }
        (Role::Cannon, _) => "M3 2 17 2 M7 2 7 11 M13 2 13 11 M3 11 17 11 M10 14 10 18 M1 18 19 18",
        (Role::Soldier, Side::Cho) => {
            "M4.5 -0.6 15.5 -0.6 M10 -0.6 Q8.5 3 3.5 4.3 M10 -0.6 Q11.5 3 16.5 4.3 M10 5.5 10 8.2 \
             M0.5 8.2 19.5 8.2 M4.5 12.9 15.9 12.9 15.9 16.5 4.7 16.5 4.7 20 16 20"
        }
        (Role::Soldier, Side::Han) => {
            "M2.9 0.5 2.9 10 10 10 10 0.5 M2.9 5.3 10 5.3 M13 2.9 17 2.9 M13 7.6 17 7.6 \
             M17 0 17 12 E11 17 5.7 3.2"
        }
    }
}

fn hanja(Piece { side, role }: Piece) -> &'static str {
    match (role, side) {
        // 楚
        (Role::General, Side::Cho) => {
            "M1.5 3 9 3 M5.3 0 5.3 8.5 M5.3 3.5 1 7.5 M5.3 4 8.5 6.5 M11 3 19 3 M14.7 0 14.7 8.5 M14.7 3.5 10.8 7.3 \
             M14.7 3.5 19 7.5 M2 11 18 11 16.8 13 M10 11 10 18.3 M10 15 15 15 M5.5 13.4 Q4.5 17.5 1.5 19.7 \
             M5 15.5 Q8 19.5 19 19.3"
        }
        // 漢
        (Role::General, Side::Han) => {
            "M1.5 1.5 3.5 3.5 M0.5 6.5 2.6 8.3 M0.8 18.5 3.6 12 M6.5 2 19.5 2 M10 0 10 4.6 16 4.6 16 0 \
             M8 7.3 18 7.3 18 10.3 8 10.3 Z M7.5 13 18.5 13 M6.3 15.8 19.7 15.8 M13 5 13 14.5 Q12 18.5 6.5 20 \
             M13 15.8 Q15 19 19.5 20"
        }
        // 士
        (Role::Guard, _) => "M0 8 20 8 M10 0 10 18 M3.5 18 16.5 18",
        // 象
        (Role::Elephant, _) => {
            "M8 -0.5 3 4.5 M7 1.5 13.5 1.5 11.5 4.5 M4.5 4.5 16.5 4.5 16.5 8.5 4.5 8.5 Z M10.5 4.5 9.5 8.5 2 12.3 \
             M8.5 9.8 Q13 14 10.5 20 L8 19.5 M9.5 12 2.5 15.7 M11 14.7 1.5 19.3 M17 10.8 13 13.3 \
             M12 11.5 Q14.5 17 19 18.5"
        }
        // 馬
        (Role::Horse, _) => {
            "M17 1 5 1 5 13 18 13 Q18 18 16.8 19.7 L15 19.3 M11 1 11 13 M5 5 16 5 M5 9 16 9 M3 16 1.5 19.3 \
             M6 16 6.3 18.8 M9.4 16 10 18.3 M12.8 15.8 13.5 17"
        }
        // 車
        (Role::Chariot, _) => {
            "M3 2 17 2 M4 6 16 6 16 13 4 13 Z M4 9.5 16 9.5 M1 17 19 17 M10 -0.5 10 20.5"
        }
        // 包
        (Role::Cannon, _) => {
            "M7 0 Q5.5 4.5 1.5 8 M6 4 17 4 Q17 12.5 15.8 14.3 L14 14 M5 8 12 8 12 12 5 12 \
             M5 8 5 17 Q5 19 8 19 L17 19 Q19 19 19 16.5"
        }
        // 卒
        (Role::Soldier, Side::Cho) => {
            "M10 -0.5 10 3 M2 3.3 18 3.3 M6.5 6 2 11.5 M5.8 7.5 8.3 10.3 M14 6 11.5 10.3 M13.5 7.5 18 11.3 \
             M0 15.3 20 15.3 M10 12.5 10 21"
        }
        // 兵
        (Role::Soldier, Side::Han) => {
            "M15 0.3 4.7 2.5 4.7 14 M4.7 7.3 17 7.3 M12.7 7.3 12.7 14 M0 14 20 14 M7.3 17 3 20.3 M12.7 17 17 20.3"
        }
    }
}
