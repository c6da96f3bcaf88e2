use madang_betting::testing::guide_is_legible;

use crate::Seotda;
use crate::guide::{RANKS, SPECIALS, hand};

#[test]
fn every_page_can_be_read() {
    guide_is_legible::<Seotda>();
}

#[test]
fn the_hands_are_shown_in_order() {
    let ranks = RANKS.map(|typed| hand(typed).rank);
    assert!(ranks.is_sorted_by(|one, next| one > next));
}

#[test]
fn the_special_hands_do_what_is_said_of_them() {
    for (typed, other, result) in SPECIALS {
        let special = hand(typed).special.unwrap();
        let other = hand(other).rank;
        assert_eq!(special.catches(other), result.ends_with("beats"));
        assert_eq!(special.forces_redeal(other), result.ends_with("redeals"));
    }
}
