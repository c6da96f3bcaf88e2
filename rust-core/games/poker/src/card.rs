//! The 52 cards.

use std::fmt;

use madang_engine::Text;
use madang_render::Art;
use serde::{Deserialize, Serialize};

use super::art;
use madang_betting::{CardSize, Face};

pub(super) const ACE: u8 = 14;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Card {
    /// From 2 to [`ACE`].
    pub(super) rank: u8,
    pub(super) suit: Suit,
}

/// In the Korean order, lowest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Suit {
    Clubs,
    Hearts,
    Diamonds,
    Spades,
}

impl Suit {
    pub(super) const ALL: [Self; 4] = [Self::Clubs, Self::Hearts, Self::Diamonds, Self::Spades];

    pub(super) fn symbol(self) -> char {
        ['♣', '♥', '♦', '♠'][self as usize]
    }
}

impl Card {
    /// Its rank where the ace is 1.
    pub(super) fn low_rank(self) -> u8 {
        if self.rank == ACE { 1 } else { self.rank }
    }
}

/// As it is printed on a card. An ace may be 1 or 14.
pub(super) fn rank_name(rank: u8) -> &'static str {
    [
        "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
    ][usize::from(rank - 1) % 13]
}

impl Face for Card {
    const NOTATION: &'static str = "poker-not-a-card";

    fn deck() -> Vec<Self> {
        (2..=ACE)
            .flat_map(|rank| Suit::ALL.map(|suit| Self { rank, suit }))
            .collect()
    }

    fn label(self) -> Text {
        Text::literal(format!("{}{}", self.suit.symbol(), rank_name(self.rank)))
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
        let rank = if self.rank == 10 {
            "T"
        } else {
            rank_name(self.rank)
        };
        write!(f, "{rank}{}", ['c', 'h', 'd', 's'][self.suit as usize])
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
