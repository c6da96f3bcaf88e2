use std::collections::BTreeSet;

use madang_table::testing;

use crate::card::{Card, Suit};
use crate::high::{High, Ranking};
use crate::{Poker, showdown};
use madang_betting::{BettingGame, Face};

/// The winners, with the low ones after a `/`.
fn winners(choices: &str, board: &str, hands: &str) -> String {
    let hands: Vec<_> = hands.split(' ').map(str::to_owned).collect();
    let (parts, _) = showdown(
        &testing::setup::<BettingGame<Poker>>(choices, 0),
        board,
        &hands,
    )
    .unwrap();
    parts
        .iter()
        .map(|seats| {
            seats
                .iter()
                .map(|seat| seat.0.to_string())
                .collect::<String>()
        })
        .collect::<Vec<_>>()
        .join("/")
}

/// Calls `visit` with every five of `deck`.
fn each_five(deck: &[Card], taken: &mut Vec<Card>, visit: &mut impl FnMut(&[Card])) {
    if taken.len() == 5 {
        return visit(taken);
    }
    for (place, &card) in deck.iter().enumerate() {
        taken.push(card);
        each_five(&deck[place + 1..], taken, visit);
        taken.pop();
    }
}

/// Every different worth, best first: each five ranks, both in one suit and in several.
pub(super) fn worths() -> Vec<High> {
    let mut worths = BTreeSet::new();
    for ranks in (0..13_u32.pow(5))
        .map(|number| [0, 1, 2, 3, 4].map(|digit| (2 + number / 13_u32.pow(digit) % 13) as u8))
    {
        if ranks.is_sorted() && ranks[0] != ranks[4] {
            let suits = if ranks.is_sorted_by(|one, next| one < next) {
                0..2
            } else {
                1..2
            };
            for step in suits {
                let cards = [0, 1, 2, 3, 4].map(|place| Card {
                    rank: ranks[place],
                    suit: Suit::ALL[place * step % 4],
                });
                worths.insert(High::of(&cards, Ranking::International));
            }
        }
    }
    worths.into_iter().rev().collect()
}

#[test]
fn there_are_7462_different_worths() {
    let counts: Vec<_> = worths()
        .chunk_by(|one, next| one.class == next.class)
        .map(<[High]>::len)
        .collect();
    assert_eq!(counts, [10, 156, 156, 1277, 10, 858, 858, 2860, 1277]);
}

#[test]
#[ignore = "takes a minute unoptimised"]
fn all_2_598_960_hands_give_the_known_counts() {
    for ranking in [Ranking::International, Ranking::Korean] {
        let mut counts = [0; 9];
        each_five(&Card::deck(), &mut Vec::new(), &mut |five| {
            counts[High::of(five, ranking).class as usize] += 1
        });
        assert_eq!(
            counts,
            [
                1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40
            ]
        );
    }
}

#[test]
fn the_back_straight_is_lowest_or_in_korea_second_best() {
    assert_eq!(winners("draw", "", "As2d3h4c5s 2s3d4h5c6s"), "1");
    assert_eq!(
        winners("draw ranking=korean", "", "As2d3h4c5s 9sTdJhQcKs"),
        "0"
    );
    assert_eq!(
        winners("draw ranking=korean", "", "As2d3h4c5s TdJhQcKsAc"),
        "1"
    );
    assert_eq!(
        winners("draw ranking=korean", "", "Ac2c3c4c5c 9sTsJsQsKs"),
        "0"
    );
    assert_eq!(
        winners("seven", "", "As2d3h4c5s6d7h 9sTdJhQcKs2c2h"),
        "0",
        "it plays before a longer run"
    );
}

#[test]
fn korean_suits_run_spades_diamonds_hearts_clubs_and_come_after_kickers() {
    assert_eq!(winners("indian ranking=korean", "", "Ac Ah Ad As"), "3");
    assert_eq!(winners("indian ranking=korean", "", "Ac Ad Ah"), "1");
    assert_eq!(winners("indian ranking=korean", "", "Ah Ac Ks"), "0");
    assert_eq!(
        winners("draw ranking=korean", "", "KdKhAs9s2s KsKcAc9c2c"),
        "1"
    );
    assert_eq!(
        winners("draw ranking=korean", "", "KdKhAs9s3s KsKcAc9c2c"),
        "0"
    );
    assert_eq!(
        winners("holdem ranking=korean", "AsKsQsJsTs", "2c3c 2d3d"),
        "01",
        "the same five cards still tie"
    );
}

#[test]
fn omaha_plays_exactly_two_of_its_own() {
    assert_eq!(winners("omaha", "AsKsQs7s2d", "Js3c4c9h 2c2h8d9d"), "1");
}

#[test]
fn a_straight_spoils_only_a_korean_low() {
    let hands = "As2d3h4c5sKdKh Ac2c3d4h6sQdQh";
    assert_eq!(winners("seven-hilo", "", hands), "0/0");
    assert_eq!(winners("seven-hilo low=korean", "", hands), "0/1");
}

#[test]
fn any_four_in_badugi_beat_any_three() {
    assert_eq!(winners("badugi", "", "As2d3h4h KsQdJhTc"), "1");
    assert_eq!(winners("badugi", "", "As2d3h4c Ac2s3d4h 5sAd2h3c"), "01");
}
