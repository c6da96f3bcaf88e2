//! The twenty cards: two of each month from January to October.

use std::fmt;

use madang_engine::{Text, text};
use madang_render::Art;
use serde::{Deserialize, Serialize};

use super::art;
use madang_betting::{CardSize, Face};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Card {
    pub(super) month: u8,
    /// Its month's better card, typed `a`: the bright or the animal.
    pub(super) prime: bool,
}

impl Card {
    pub(super) fn is_bright(self) -> bool {
        self.prime && matches!(self.month, 1 | 3 | 8)
    }
}

impl Face for Card {
    const NOTATION: &'static str = "seotda-not-a-card";

    fn deck() -> Vec<Self> {
        (1..=10)
            .flat_map(|month| [true, false].map(|prime| Self { month, prime }))
            .collect()
    }

    fn label(self) -> Text {
        // August has no ribbon: its second card is the geese.
        let id = match self {
            _ if self.is_bright() => "seotda-bright",
            Self { prime: true, .. } | Self { month: 8, .. } => "seotda-animal",
            _ => "seotda-ribbon",
        };
        text!(id, month = u32::from(self.month))
    }

    fn face(self, size: CardSize) -> Art {
        art::face(self, size)
    }

    fn back(size: CardSize) -> Art {
        art::back(size)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.month, if self.prime { 'a' } else { 'b' })
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

impl TryFrom<String> for Card {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name)
    }
}
