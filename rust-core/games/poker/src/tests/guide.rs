use madang_betting::read_cards;
use madang_betting::testing::guide_is_legible;
use madang_engine::text;

use crate::Poker;
use crate::guide::RANKS;
use crate::high::{High, Ranking};

#[test]
fn every_page_can_be_read() {
    guide_is_legible::<Poker>();
}

#[test]
fn the_hands_shown_are_what_they_are_called_and_in_order() {
    let hands = RANKS.map(|(name, typed)| {
        let cards = read_cards(&typed.replace(['(', ')'], "")).unwrap();
        let hand = High::of(&cards, Ranking::International);
        assert_eq!(hand.brief(), text!(name));
        hand
    });
    assert!(hands.is_sorted_by(|one, next| one > next));
}
