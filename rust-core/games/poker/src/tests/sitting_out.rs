use super::TestTable;

#[test]
fn a_seat_finishes_its_hand_and_then_pays_antes_without_cards_until_it_is_back() {
    let mut table = TestTable::new("indian", &[100; 3], "2c 3c As / 2c As / 2c 3c 4c");
    table.attempt(0, "sit-out").unwrap();
    assert_eq!(table.play("check check check").chips(), [120, 90, 90]);

    table.play(".");
    assert_eq!(table.hands(Some(0)), ["", "?", "?"], "nor sees a forehead");
    assert!(table.read(1).contains("|Seat0|110||Sitting out|"));
    table.attempt(0, "복귀").unwrap();
    assert_eq!(table.play("check check").chips(), [110, 110, 80]);
    assert_eq!(table.play(".").hands(None), ["?", "?", "?"]);
}

#[test]
fn the_blinds_pass_through_a_seat_that_sits_out() {
    let mut table = TestTable::new("holdem", &[100; 3], "");
    table.attempt(0, "sit-out").unwrap();
    assert_eq!(table.play("fold fold .").chips(), [80, 90, 100]);
    assert_eq!(table.play("call fold").chips(), [80, 120, 100]);
}

#[test]
fn two_must_play_on() {
    let mut table = TestTable::new("indian", &[100; 3], "");
    table.attempt(0, "sit-out").unwrap();
    assert_eq!(
        table.attempt(1, "sit-out").unwrap_err(),
        "You can sit out only while two others play on."
    );
    table.withdraw(2).play("check check .");
    assert_eq!(table.hands(None), ["?", "?", ""]);
    assert_eq!(
        table.attempt(0, "sit-in").unwrap_err(),
        "You are not sitting out."
    );
}
