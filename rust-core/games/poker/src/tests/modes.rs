use std::collections::HashSet;

use super::TestTable;

#[test]
fn a_draw_replaces_the_cards_named_and_everyone_sees_how_many() {
    let mut table = TestTable::new("draw", &[500; 2], "2c As 3c Ks 4c Qs 5c Js 7d 9d Ts 6c 8h");
    table.play("check check");
    assert_eq!(table.refusal("draw:16"), "There is no card 6: you hold 5.");
    assert_eq!(
        table.play("교환:5,1 stand").hands(Some(1)),
        ["?????", "Ts3c4c5c6c"]
    );
    assert!(table.read(1).contains("|Stood pat|"));
    assert!(table.play("check").read(0).contains("|490|2|Check"));
}

#[test]
fn when_the_deck_runs_out_discards_are_shuffled_but_nobody_draws_back_their_own() {
    let cards = |hand: &str| {
        hand.as_bytes()
            .chunks(2)
            .map(<[u8]>::to_vec)
            .collect::<HashSet<_>>()
    };
    let mut table = TestTable::new("badugi", &[500; 8], "");
    for _ in 0..3 {
        table.play(&"check ".repeat(8));
        for _ in 0..8 {
            let seat = table.turn();
            let before = cards(&table.hands(Some(seat))[seat]);
            assert!(cards(&table.play("draw:1234").hands(Some(seat))[seat]).is_disjoint(&before));
        }
    }
    assert_eq!(
        cards(&table.play(&"check ".repeat(8)).hands(None).concat()).len(),
        32
    );
}

#[test]
fn seven_seats_all_get_their_seventh_card() {
    let mut table = TestTable::new("seven", &[500; 7], "");
    table
        .play(&"discard:1 ".repeat(7))
        .play(&"show:1 ".repeat(7))
        .play(&"check ".repeat(21));
    assert!(
        table
            .hands(None)
            .iter()
            .all(|hand| hand.len() == 11 && hand.matches('?').count() == 3)
    );
}

#[test]
fn without_the_choice_seven_card_begins_with_two_down_and_one_up() {
    let table = TestTable::new("seven choice=off", &[500; 2], "2c 3c 4c 5c Kd Ks");
    assert_eq!(
        (table.hands(None), table.turn()),
        (vec!["??Ks".to_owned(), "??Kd".to_owned()], 0)
    );
}
