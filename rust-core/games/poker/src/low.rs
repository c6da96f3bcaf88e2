//! The rankings in which low cards win, with the ace lowest: the low half of a pot, and badugi.

use std::cmp::Reverse;

use madang_engine::{Text, text};
use serde::{Deserialize, Serialize};

use super::card::{Card, rank_name};
use super::high::Class;
use madang_betting::subsets;

/// What takes the low half.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LowRule {
    /// Five different ranks, none above 8. Straights and flushes do not count.
    Eight,
    /// The same with no qualifier. Pairs count against.
    Any,
    /// Straights and flushes count against too, and seats declare which half they play for.
    Korean,
}

/// The worth of up to five cards as a low. The greater wins.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Low(Reverse<(Class, Vec<u8>)>);

impl Low {
    pub(super) fn of(cards: &[Card], rule: LowRule) -> Option<Self> {
        let count = |rank| cards.iter().filter(|card| card.low_rank() == rank).count();
        let mut ranks: Vec<_> = cards.iter().map(|card| card.low_rank()).collect();
        ranks.sort_unstable_by_key(|&rank| Reverse((count(rank), rank)));
        let mut class = Class::of_groups(&ranks);
        let unpaired = class == Class::HighCard && cards.len() == 5;
        match rule {
            LowRule::Eight if !unpaired || ranks[0] > 8 => return None,
            LowRule::Korean if unpaired => {
                class = Class::of_unpaired(ranks[0] - ranks[4] == 4, cards)
            }
            _ => {}
        }
        Some(Self(Reverse((class, ranks))))
    }

    /// Its top card, unless a pair or worse spoils it.
    pub(super) fn top(&self) -> Option<u8> {
        let (class, ranks) = &self.0.0;
        (*class == Class::HighCard).then(|| ranks[0])
    }

    pub(super) fn ranks(&self) -> String {
        spell(&self.0.0.1)
    }
}

/// The worth of a badugi hand: its most cards of different ranks and suits, and then the lowest.
/// The greater wins.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Badugi {
    count: usize,
    ranks: Reverse<Vec<u8>>,
}

impl Badugi {
    /// Of at least one card, with the cards that play.
    pub(super) fn best(cards: &[Card]) -> (Self, Vec<Card>) {
        let clash = |one: &Card, other: &Card| one.rank == other.rank || one.suit == other.suit;
        let clean = |cards: &Vec<Card>| {
            (0..cards.len()).all(|at| !cards[..at].iter().any(|it| clash(it, &cards[at])))
        };
        let hands = (0..=cards.len())
            .flat_map(|count| subsets(cards, count))
            .filter(clean)
            .map(|cards| {
                let mut ranks: Vec<_> = cards.iter().map(|card| card.low_rank()).collect();
                ranks.sort_unstable_by_key(|&rank| Reverse(rank));
                (
                    Self {
                        count: ranks.len(),
                        ranks: Reverse(ranks),
                    },
                    cards,
                )
            });
        hands.max().expect("no cards at all are a hand")
    }

    pub(super) fn brief(&self) -> Text {
        match self.ranks.0[..] {
            [4, 3, 2, 1] => text!("poker-badugi-best"),
            [5, 3, 2, 1] => text!("poker-badugi-second"),
            [5, 4, 2, 1] => text!("poker-badugi-third"),
            _ => text!(
                "poker-badugi",
                count = self.count,
                rank = rank_name(self.ranks.0[0])
            ),
        }
    }

    pub(super) fn name(&self) -> Text {
        text!(
            "poker-with-ranks",
            name = self.brief(),
            ranks = self.ranks()
        )
    }

    pub(super) fn ranks(&self) -> String {
        spell(&self.ranks.0)
    }
}

fn spell(ranks: &[u8]) -> String {
    ranks
        .iter()
        .map(|&rank| rank_name(rank))
        .collect::<Vec<_>>()
        .join("-")
}
