use madang_table::testing;

use super::TestTable;

#[test]
fn a_game_stored_in_version_1_plays_on_without_rebuys() {
    let mut table = TestTable::open(1, include_str!("stored-1.json"));
    assert_eq!(
        (table.turn(), table.legal().as_str()),
        (2, "fold call min half allin")
    );
    assert!(table.read(2).contains("|All in 140|"));
    assert_eq!(
        table.play("call call check check check check").chips(),
        [1000, 0, 400]
    );
    assert_eq!(
        table.play(".").hands(Some(0))[0],
        "As4d",
        "the dice go on as they would have"
    );
    assert_eq!(
        table.attempt(1, "rebuy").unwrap_err(),
        "You are out of this game."
    );
}

#[test]
fn a_seat_that_had_left_in_version_1_is_shown_as_having_left() {
    let stored = include_str!("stored-1.json")
        .replace(r#""out":[null,"#, r#""out":[1,"#)
        .replacen(r#""live":true"#, r#""live":false"#, 1);
    assert!(TestTable::open(1, &stored).read(2).contains("|Left|"));
}

#[test]
fn a_game_stored_in_version_2_opens() {
    let mut table = TestTable::new("holdem chips=500", &[500; 4], "");
    table.play("min").withdraw(3).admit(4);
    table.attempt(1, "sit-out").unwrap();
    table.attempt(2, "check-fold").unwrap();
    testing::opens(2, include_str!("stored-2.json"), &table.game);
}
