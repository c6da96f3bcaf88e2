//! The two sides and their pieces.

use std::ops::Not;

use madang_engine::{Text, text};
use madang_table::Seat;
use serde::{Deserialize, Serialize};

/// Cho has the first seat, the first move and the first rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Side {
    Cho,
    Han,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Cho, Self::Han];

    pub(super) fn of(seat: Seat) -> Self {
        Self::BOTH[seat.0]
    }

    pub(super) fn seat(self) -> Seat {
        Seat(self as usize)
    }

    /// Whichever of the two belongs to this side.
    pub(super) fn pick<T>(self, cho: T, han: T) -> T {
        match self {
            Self::Cho => cho,
            Self::Han => han,
        }
    }

    /// The way that its rows count toward the other side.
    pub(super) fn forward(self) -> i8 {
        self.pick(1, -1)
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        self.pick(Self::Han, Self::Cho)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Role {
    General,
    Guard,
    Elephant,
    Horse,
    Chariot,
    Cannon,
    Soldier,
}

impl Role {
    pub(super) const ALL: [Self; 7] = [
        Self::General,
        Self::Guard,
        Self::Elephant,
        Self::Horse,
        Self::Chariot,
        Self::Cannon,
        Self::Soldier,
    ];

    /// Those that can be taken, the best first.
    pub(super) const BY_WORTH: [Self; 6] = [
        Self::Chariot,
        Self::Cannon,
        Self::Horse,
        Self::Elephant,
        Self::Guard,
        Self::Soldier,
    ];

    /// How many each side begins with.
    pub(super) fn count(self) -> usize {
        match self {
            Self::General => 1,
            Self::Soldier => 5,
            _ => 2,
        }
    }

    /// Its letter in a FEN.
    pub(super) fn letter(self) -> char {
        ['k', 'a', 'b', 'n', 'r', 'c', 'p'][self as usize]
    }

    /// What it counts for when the points decide.
    pub(super) fn points(self) -> i32 {
        [0, 3, 3, 5, 13, 7, 2][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Piece {
    pub(super) side: Side,
    pub(super) role: Role,
}

impl Piece {
    pub(super) fn name(self) -> Text {
        text!(match self.role {
            Role::General => "janggi-general",
            Role::Guard => "janggi-guard",
            Role::Elephant => "janggi-elephant",
            Role::Horse => "janggi-horse",
            Role::Chariot => "janggi-chariot",
            Role::Cannon => "janggi-cannon",
            Role::Soldier => self.side.pick("janggi-cho-soldier", "janggi-han-soldier"),
        })
    }
}

impl From<Piece> for char {
    fn from(Piece { side, role }: Piece) -> Self {
        side.pick(role.letter().to_ascii_uppercase(), role.letter())
    }
}

impl TryFrom<char> for Piece {
    type Error = ();

    /// Some programs write `e` for the elephant and `h` for the horse.
    fn try_from(letter: char) -> Result<Self, ()> {
        let role = match letter.to_ascii_lowercase() {
            'e' => Role::Elephant,
            'h' => Role::Horse,
            letter => Role::ALL
                .into_iter()
                .find(|role| role.letter() == letter)
                .ok_or(())?,
        };
        Ok(Self {
            side: if letter.is_ascii_uppercase() {
                Side::Cho
            } else {
                Side::Han
            },
            role,
        })
    }
}
