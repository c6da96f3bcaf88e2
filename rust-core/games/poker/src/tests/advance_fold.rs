use madang_table::testing::scene;

use super::{Game, TestTable};

#[test]
fn it_folds_to_a_bet_as_soon_as_the_turn_comes() {
    let mut table = TestTable::new("indian", &[100; 4], "");
    table.attempt(2, "check-fold").unwrap();
    table.attempt(3, "다이예약").unwrap();
    assert_eq!(table.play("min").hands(None), ["?", "?", "", ""]);
    assert_eq!(table.turn(), 0);
}

#[test]
fn it_checks_if_it_can_and_is_then_spent() {
    let mut table = TestTable::new("indian", &[100; 3], "");
    table.attempt(2, "check-fold").unwrap();
    assert_eq!(table.play("check").turn(), 0);
    assert_eq!(table.play("min call").turn(), 2);
}

#[test]
fn it_can_be_unset_and_does_not_outlast_its_round() {
    let mut table = TestTable::new("holdem", &[100; 2], "");
    table.attempt(1, "check-fold").unwrap();
    table.attempt(1, "cancel").unwrap();
    assert_eq!(table.play("call").turn(), 1);

    table.attempt(0, "check-fold").unwrap();
    assert_eq!(table.play("check min").turn(), 0);
}

#[test]
fn it_is_played_when_the_turn_comes_by_someone_leaving() {
    let mut table = TestTable::new("holdem", &[100; 4], "");
    table.attempt(0, "check-fold").unwrap();
    assert_eq!(table.withdraw(3).turn(), 1);
}

#[test]
fn nobody_else_is_sent_anything_when_it_is_set_or_unset() {
    let sent_to_others = |clicks: &[&str]| {
        let mut scene = scene::<Game>("holdem", 3);
        scene.seconds(1);
        let end = scene.now() + madang_engine::Ticks::seconds(10);
        for &spot in clicks {
            scene.pick("Cy", spot);
            let is_set = scene.reading("Cy").contains("check, or else fold");
            assert_eq!(is_set, spot == "check-fold");
            scene.ticks(10);
        }
        scene.ticks((end - scene.now()).0);
        ["Ann", "Bob"].map(|name| scene.client(name).wire.clone())
    };
    let clicked = sent_to_others(&["check-fold", "cancel", "check-fold"]);
    assert_eq!(clicked, sent_to_others(&[]));
}
