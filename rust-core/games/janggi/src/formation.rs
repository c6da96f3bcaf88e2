//! The four ways to set up the horses and elephants.

use madang_engine::Name;
use serde::{Deserialize, Serialize};

use super::movement::{COLUMNS, ROWS};
use super::piece::{Piece, Role, Side};
use madang_boards::{Grid, Point};

/// What the `setup` option takes: each player's own choice, or one formation for both.
pub(super) const CHOICES: &[Name] = &[
    Name::new("choose", "선택"),
    Formation::Inner.name(),
    Formation::Outer.name(),
    Formation::Left.name(),
    Formation::Right.name(),
];

/// Named for where the elephants stand, as their owner sees them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Formation {
    Inner,
    Outer,
    Left,
    Right,
}

impl Formation {
    pub(super) const ALL: [Self; 4] = [Self::Inner, Self::Outer, Self::Left, Self::Right];

    pub(super) const fn name(self) -> Name {
        match self {
            Self::Inner => Name::new("inner", "마상상마"),
            Self::Outer => Name::new("outer", "상마마상"),
            Self::Left => Name::new("left", "상마상마"),
            Self::Right => Name::new("right", "마상마상"),
        }
    }

    pub(super) fn named(typed: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|formation| formation.name().is(typed))
    }

    /// From its owner's left to right.
    pub(super) fn roles(self) -> [Role; 4] {
        use Role::{Elephant, Horse};
        match self {
            Self::Inner => [Horse, Elephant, Elephant, Horse],
            Self::Outer => [Elephant, Horse, Horse, Elephant],
            Self::Left => [Elephant, Horse, Elephant, Horse],
            Self::Right => [Horse, Elephant, Horse, Elephant],
        }
    }

    pub(super) fn arrange(self, grid: &mut Grid<Piece>, side: Side) {
        for (column, role) in [1, 2, 6, 7].into_iter().zip(self.roles()) {
            let point = side.pick(
                Point::new(column, 0),
                Point::new(COLUMNS - 1 - column, ROWS - 1),
            );
            grid.put(point, Some(Piece { side, role }));
        }
    }
}
