use super::TestTable;

const DECK: &str = "Kh Tc As Qd Ts Ks Js Qs 7d 2c Th";

#[test]
fn a_stacked_deck_is_dealt_from_the_left_of_the_button_and_each_sees_its_own() {
    let table = TestTable::new("holdem", &[500; 3], DECK);
    assert_eq!(table.hands(Some(0)), ["AsKs", "??", "??"]);
    assert_eq!(table.hands(Some(1)), ["??", "KhQd", "??"]);
    assert_eq!(table.hands(None), ["??", "??", "??"]);
    assert!(table.read(2).contains("|One pair, 10"));
}

#[test]
fn a_folded_hand_is_never_shown_nor_one_that_wins_uncalled() {
    let mut table = TestTable::new("holdem", &[500; 3], DECK);
    assert_eq!(
        table
            .play("call fold check")
            .play(&"check ".repeat(6))
            .hands(None),
        ["AsKs", "", "TcTs"]
    );
    let mut table = TestTable::new("holdem", &[500; 3], DECK);
    assert_eq!(
        table.play("allin fold fold").hands(Some(1)),
        ["??", "KhQd", ""]
    );
}

#[test]
fn hands_are_turned_over_when_all_are_in_unless_there_is_still_a_draw() {
    assert_eq!(
        TestTable::new("holdem", &[500; 3], DECK)
            .play("allin fold call")
            .hands(None),
        ["AsKs", "", "TcTs"]
    );
    assert_eq!(
        TestTable::new("badugi", &[500; 2], "")
            .play("allin call")
            .hands(None),
        ["????", "????"]
    );
}

#[test]
fn in_indian_poker_a_seat_sees_every_card_but_its_own() {
    let mut table = TestTable::new("indian", &[500; 3], "Kh 2c As");
    assert_eq!(table.hands(Some(0)), ["?", "Kh", "2c"]);
    assert_eq!(table.hands(None), ["?", "?", "?"]);
    assert!(!table.read(0).contains("High card"));
    assert_eq!(
        table.play("min fold call").hands(Some(2)),
        ["As", "Kh", "?"]
    );
    assert_eq!(table.chips(), [530, 480, 490]);
}

#[test]
fn choices_take_effect_together() {
    let mut table = TestTable::new("seven", &[500; 2], "2c As 3c Ks 4c Qs 5c Js 9d 8d");
    table.attempt(0, "discard:1").unwrap();
    assert_eq!(
        table.attempt(0, "discard:2").unwrap_err(),
        "You have chosen. The others are still choosing."
    );
    assert_eq!(
        table.refusal("discard:5"),
        "There is no card 5: you hold 4."
    );
    assert_eq!(
        table.refusal("call"),
        "You cannot do that now. Discard one card, as in discard:2 for the second."
    );
    assert_eq!(table.play("discard:4 show:2").hands(None), ["???", "???"]);
    assert_eq!(table.play("show:1").hands(None), ["Ks??8d", "?3c?9d"]);
    assert_eq!(table.turn(), 0, "the best cards showing speak first");
}
