//! The ranking of high hands.

use std::cmp::Reverse;

use madang_engine::{Text, text};
use serde::{Deserialize, Serialize};

use super::card::{ACE, Card, Suit, rank_name};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ranking {
    International,
    /// A-2-3-4-5 is the second-best straight, and suits break ties.
    Korean,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    HighCard,
    OnePair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
}

impl Class {
    /// By its pairs alone, from ranks that are grouped with the largest group first.
    pub(super) fn of_groups(ranks: &[u8]) -> Self {
        let mut groups = ranks.chunk_by(u8::eq).map(<[u8]>::len);
        match (groups.next(), groups.next()) {
            (Some(4), _) => Self::FourOfAKind,
            (Some(3), Some(2)) => Self::FullHouse,
            (Some(3), _) => Self::ThreeOfAKind,
            (Some(2), Some(2)) => Self::TwoPair,
            (Some(2), _) => Self::OnePair,
            _ => Self::HighCard,
        }
    }

    /// Of five cards of different ranks.
    pub(super) fn of_unpaired(straight: bool, cards: &[Card]) -> Self {
        match (
            straight,
            cards.iter().all(|card| card.suit == cards[0].suit),
        ) {
            (true, true) => Self::StraightFlush,
            (true, false) => Self::Straight,
            (false, true) => Self::Flush,
            (false, false) => Self::HighCard,
        }
    }

    fn id(self) -> &'static str {
        [
            "high-card",
            "pair",
            "two-pair",
            "trips",
            "straight",
            "flush",
            "full-house",
            "quads",
            "straight-flush",
        ][self as usize]
    }
}

/// The worth of one to five cards. The greater wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct High {
    pub(super) class: Class,
    /// In order of weight, and 0 for a missing card.
    pub(super) ranks: [u8; 5],
    /// Of the same cards, where suits count.
    suits: Option<[Suit; 5]>,
}

/// A-2-3-4-5 with its ace high sorts just under A-K-Q-J-10, which is where the Korean ranking has
/// it.
const BACK_STRAIGHT: [u8; 5] = [ACE, 5, 4, 3, 2];

impl High {
    pub(super) fn of(cards: &[Card], ranking: Ranking) -> Self {
        let mut counts = [0_u8; ACE as usize + 1];
        for card in cards.iter() {
            counts[usize::from(card.rank)] += 1;
        }
        let mut sorted = [Card {
            rank: 0,
            suit: Suit::Clubs,
        }; 5];
        sorted[..cards.len()].copy_from_slice(cards);
        sorted.sort_unstable_by_key(|&card| Reverse((counts[usize::from(card.rank)], card)));

        let mut ranks = sorted.map(|card| card.rank);
        let mut class = Class::of_groups(&ranks[..cards.len()]);
        if class == Class::HighCard && cards.len() == 5 {
            class = Class::of_unpaired(ranks[0] - ranks[4] == 4 || ranks == BACK_STRAIGHT, cards);
        }
        if ranks == BACK_STRAIGHT && ranking == Ranking::International {
            ranks = [5, 4, 3, 2, 1];
        }
        Self {
            class,
            ranks,
            suits: (ranking == Ranking::Korean).then(|| sorted.map(|card| card.suit)),
        }
    }

    /// Its class, or the name that this very hand has.
    pub(super) fn brief(self) -> Text {
        text!(format!(
            "poker-{}",
            self.nickname().unwrap_or(self.class.id())
        ))
    }

    pub(super) fn name(self) -> Text {
        let second = match self.class {
            Class::TwoPair | Class::FullHouse => self.ranks[3],
            _ => self.ranks[0],
        };
        let name = match self.nickname() {
            Some(_) => self.brief(),
            None => text!(
                format!("poker-{}-of", self.class.id()),
                rank = rank_name(self.ranks[0]),
                second = rank_name(second)
            ),
        };
        match self.suits {
            Some([suit, ..]) => name.and(Text::literal(suit.symbol())),
            None => name,
        }
    }

    fn nickname(self) -> Option<&'static str> {
        match (self.class, self.ranks) {
            (Class::StraightFlush, BACK_STRAIGHT) => Some("back-straight-flush"),
            (Class::StraightFlush, [ACE, ..]) => Some("royal-flush"),
            (Class::Straight, BACK_STRAIGHT) => Some("back-straight"),
            (Class::Straight, [ACE, ..]) if self.suits.is_some() => Some("mountain"),
            _ => None,
        }
    }
}
