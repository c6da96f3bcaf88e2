//! The places on a screen that can be pointed at.

use std::fmt;
use std::str::FromStr;

use crate::art::Lean;
use crate::order::Order;
use crate::rules::Action;
use crate::terms::{Term, Turn};

/// Its name is what `--option point=` takes: `codex 3`, `left/2`, `seat 0` or `asset 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spot {
    Button(Order),
    /// Facing it leans the card that way, by so many steps.
    Lean(Turn, i32),
    /// A council member's, counted from 0.
    Seat(usize),
    /// One of the agency's, counted from 0.
    Asset(usize),
}

impl Spot {
    /// What a click on it asks for.
    pub(crate) fn order(self) -> Option<Order> {
        match self {
            Self::Button(order) => Some(order),
            Self::Lean(turn, _) => Some(Order::Act(Action::Sign(turn))),
            Self::Seat(_) | Self::Asset(_) => None,
        }
    }

    fn read(name: &str) -> Option<Self> {
        if let Some((turn, steps)) = name.split_once('/') {
            let steps = steps.parse::<i32>().ok()?.clamp(1, Lean::STEPS);
            return Some(Self::Lean(Turn::named(turn)?, steps));
        }
        match name.split_once(' ') {
            Some(("seat", index)) => index.parse().ok().map(Self::Seat),
            Some(("asset", index)) => index.parse().ok().map(Self::Asset),
            _ => Order::read(name.split(' ')).map(Self::Button),
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Button(order) => f.write_str(&order.words()),
            Self::Lean(turn, steps) => write!(f, "{}/{steps}", turn.word()),
            Self::Seat(index) => write!(f, "seat {index}"),
            Self::Asset(index) => write!(f, "asset {index}"),
        }
    }
}

impl FromStr for Spot {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Self::read(name).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::order::Page;
    use crate::records::Preference;

    #[test]
    fn every_spot_is_read_back_from_its_name() {
        let mut spots = vec![Spot::Button(Order::New), Spot::Seat(12), Spot::Asset(0)];
        for action in Action::ALL {
            spots.push(Spot::Button(Order::Act(action)));
        }
        for &page in Page::ALL {
            spots.push(Spot::Button(Order::Show(page, None)));
            spots.push(Spot::Button(Order::Show(page, Some(3))));
        }
        for &preference in Preference::ALL {
            spots.push(Spot::Button(Order::Switch(preference)));
        }
        for &turn in Turn::ALL {
            spots.push(Spot::Lean(turn, Lean::STEPS));
        }
        for spot in spots {
            assert_eq!(spot.to_string().parse(), Ok(spot));
        }
    }
}
