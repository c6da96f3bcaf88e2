//! Rules of thumb for the bot's choices of cards.

use super::card::{ACE, Card};
use super::high::{Class, High, Ranking};
use super::low::{Badugi, Low};
use madang_betting::{Claim, subsets};

/// In five-card draw: a made hand, its pairs, four to a flush or an open straight, or else its best
/// card.
pub(super) fn keep_for_high(cards: &[Card]) -> Vec<Card> {
    let high = High::of(cards, Ranking::International);
    match high.class {
        Class::HighCard => {
            let flush =
                subsets(cards, 4).find(|four| four.iter().all(|card| card.suit == four[0].suit));
            let run = high
                .ranks
                .windows(4)
                .find(|run| run[0] - run[3] == 3 && run[0] != ACE);
            flush.unwrap_or_else(|| with_ranks(cards, run.unwrap_or(&high.ranks[..1])))
        }
        Class::OnePair => with_ranks(cards, &high.ranks[..2]),
        Class::TwoPair | Class::ThreeOfAKind => with_ranks(cards, &high.ranks[..3]),
        _ => cards.to_vec(),
    }
}

/// Any four that play, or else the low ones among those that do.
pub(super) fn keep_for_badugi(cards: &[Card]) -> Vec<Card> {
    let mut playing = Badugi::best(cards).1;
    if playing.len() < cards.len() {
        playing.retain(|card| card.low_rank() <= 8);
    }
    playing
}

/// The place of the card with the least in common with the others.
pub(super) fn spare(cards: &[Card]) -> usize {
    let kinship = |one: Card, other: Card| match one.rank.abs_diff(other.rank) {
        0 => 8,
        gap => 2 * u8::from(one.suit == other.suit) + u8::from(gap <= 2),
    };
    let worth = |card: Card| {
        (
            cards.iter().map(|&other| kinship(card, other)).sum::<u8>(),
            card.rank,
        )
    };
    (0..cards.len())
        .min_by_key(|&place| worth(cards[place]))
        .unwrap_or(0)
}

pub(super) fn claim(high: High, low: Option<Low>) -> Claim {
    match low.and_then(|low| low.top()) {
        Some(..=7) if high.class >= Class::Flush => Claim::Swing,
        Some(..=8) if high.class < Class::Flush => Claim::Low,
        Some(_) if high.class < Class::TwoPair => Claim::Low,
        _ => Claim::High,
    }
}

fn with_ranks(cards: &[Card], ranks: &[u8]) -> Vec<Card> {
    cards
        .iter()
        .copied()
        .filter(|card| ranks.contains(&card.rank))
        .collect()
}
