use madang_table::testing;

use crate::card::Card;
use crate::rank::{Hand, Rank, Special};
use crate::{Seotda, showdown};
use madang_betting::{BettingGame, Face};

const REDEAL: [usize; 0] = [];

fn winners(choices: &str, hands: &str) -> Vec<usize> {
    let hands: Vec<_> = hands.split(' ').map(str::to_owned).collect();
    let (parts, _) = showdown(
        &testing::setup::<BettingGame<Seotda>>(choices, 0),
        "",
        &hands,
    )
    .unwrap();
    parts[0].iter().map(|seat| seat.0).collect()
}

fn hand(typed: &str) -> Hand {
    let cards = madang_betting::read_cards(typed).unwrap();
    Hand::of(cards[0], cards[1], true)
}

#[test]
fn the_190_hands_give_the_known_counts() {
    let deck = Card::deck();
    let pairs = (0..deck.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let hands: Vec<_> = pairs
        .map(|(one, other)| Hand::of(deck[one], deck[other], true))
        .collect();
    let count = |low, high| {
        hands
            .iter()
            .filter(|hand| (low..=high).contains(&hand.rank))
            .count()
    };
    assert_eq!(hands.len(), 190);
    assert_eq!(count(Rank::Brights, Rank::GreatBrights), 3);
    assert_eq!(count(Rank::Pair(1), Rank::Pair(10)), 10);
    assert_eq!(count(Rank::Seryuk, Rank::Ali), 24);
    assert_eq!(count(Rank::Points(0), Rank::Points(9)), 153);
    let specials = [
        Special::Inspector,
        Special::PairCatcher,
        Special::Gusa,
        Special::FoolsGusa,
    ];
    assert_eq!(
        specials.map(|special| hands
            .iter()
            .filter(|hand| hand.special == Some(special))
            .count()),
        [1, 1, 3, 1]
    );
}

#[test]
fn hands_rank_from_the_top() {
    let order =
        "3a8a 1a8a 10a10b 9a9b 2a2b 1a1b 1a2b 1b4a 1a9b 1b10b 4b10a 4a6a 1a8b 3a5b 3b8a 2a8a";
    assert!(
        order
            .split(' ')
            .map(hand)
            .is_sorted_by(|one, next| one.rank > next.rank)
    );
    assert_eq!(hand("1a3a").rank, hand("1a8a").rank);
}

#[test]
fn the_pair_catcher_beats_pairs_up_to_nine_and_is_otherwise_nothing() {
    assert_eq!(winners("", "9a9b 3a7a 1a1b"), [1]);
    assert_eq!(winners("", "9a9b 3a7a 10a10b"), [2]);
    assert_eq!(winners("", "9a9b 3a7a 1a8a"), [2]);
    assert_eq!(winners("", "5a6a 3a7a"), [0]);
    assert_eq!(winners("", "2a8a 3a7a"), [0, 1]);
    assert_eq!(winners("", "9a9b 3a7b"), [0]);
}

#[test]
fn the_inspector_beats_the_lesser_brights_and_is_otherwise_one_point() {
    assert_eq!(winners("", "1a3a 4a7a 10a10b"), [1]);
    assert_eq!(winners("", "1a8a 4a7a"), [1]);
    assert_eq!(winners("", "3a8a 4a7a"), [0]);
    assert_eq!(winners("", "5a6a 4a7a 2a8a"), [0, 1]);
}

#[test]
fn gusa_forces_a_redeal_up_to_ali_and_the_fools_up_to_a_pair_of_nines() {
    assert_eq!(winners("", "4b9a 1a2a"), REDEAL);
    assert_eq!(winners("", "4b9a 2a8a"), REDEAL);
    assert_eq!(winners("", "4b9a 1a1b"), [1]);
    assert_eq!(winners("", "4a9a 8a8b"), REDEAL);
    assert_eq!(winners("", "4a9a 10a10b"), [1]);
    assert_eq!(winners("", "4a9a 8a8b 3a7a"), REDEAL);
    assert_eq!(winners("", "4b9a 8a8b 3a7a"), [2]);
}

#[test]
fn with_special_hands_off_they_are_only_their_points() {
    assert_eq!(winners("special=off", "9a9b 3a7a"), [0]);
    assert_eq!(winners("special=off", "1a3a 4a7a"), [0]);
    assert_eq!(winners("special=off", "4a9a 5a7a"), [0]);
}

#[test]
fn of_three_cards_the_best_two_play() {
    assert_eq!(winners("three", "10a10b1b 3a5a8a"), [1]);
}
