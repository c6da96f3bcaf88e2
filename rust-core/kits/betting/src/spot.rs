//! What can be clicked at a card table.

use std::fmt;
use std::str::FromStr;

use super::action::Action;

const CARD: &str = "card";
const DRAW: &str = "draw";

/// Something that can be clicked.
#[derive(Clone, PartialEq)]
pub enum Spot {
    /// A button that is a whole move.
    Move(Action),
    /// One of the viewer's cards, by its place in their hand.
    Card(usize),
    /// The button that exchanges the cards that have been picked.
    Draw,
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(action) => action.fmt(f),
            Self::Card(place) => write!(f, "{CARD}{}", place + 1),
            Self::Draw => f.write_str(DRAW),
        }
    }
}

impl FromStr for Spot {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        let spot = match name.strip_prefix(CARD) {
            Some(number) => {
                let number = number.parse::<usize>().ok();
                number
                    .and_then(|number| number.checked_sub(1))
                    .map(Self::Card)
            }
            None if name == DRAW => Some(Self::Draw),
            None => Action::parse(name).map(Self::Move),
        };
        spot.ok_or(())
    }
}
