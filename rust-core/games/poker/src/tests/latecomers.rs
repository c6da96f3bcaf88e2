use madang_table::testing::scene;

use super::{Game, TestTable};

#[test]
fn a_latecomer_sees_no_forehead_until_the_next_hand_deals_them_in() {
    let mut table = TestTable::new("indian chips=100", &[100; 2], "As 2c / 3c 4c 5c");
    table.admit(2);
    assert_eq!(table.hands(Some(2)), ["?", "?", ""]);
    assert!(table.read(0).contains("|Seat2|100||Next hand"));
    assert_eq!(
        table.attempt(2, "check").unwrap_err(),
        "You are not in this hand."
    );
    assert_eq!(
        table.play("check check .").hands(Some(2)),
        ["4c", "5c", "?"]
    );
}

/// Seat 2 comes late, and holds the ace in the second and last hand.
fn places_after(moves: &str) -> Option<Vec<u32>> {
    let mut table = TestTable::new("indian chips=100 hands=2", &[100; 2], "Ks 2c / As 4c 5c");
    table.admit(2).play("check check .").play(moves).play(".");
    table.places()
}

#[test]
fn a_latecomer_is_last_until_they_call_or_bet() {
    assert_eq!(places_after("check check check"), Some(vec![2, 1, 3]));
    assert_eq!(places_after("min fold fold"), Some(vec![3, 2, 1]));
}

#[test]
fn a_latecomer_does_not_win_because_the_others_leave() {
    let mut table = TestTable::new("indian", &[100; 2], "");
    table.admit(2).withdraw(0).play(".").withdraw(1);
    assert_eq!(table.places(), Some(vec![2, 1, 3]));
}

#[test]
fn a_latecomer_ends_the_wait_for_a_rebuy() {
    let mut table = TestTable::new("indian", &[100; 2], "As 2c");
    table.play("allin call .").admit(2);
    assert_eq!(table.hands(None), ["", "?", "?"]);
}

#[test]
fn leaving_and_joining_again_brings_no_new_chips() {
    let mut scene = scene::<Game>("holdem", 3);
    scene.command("Cy", "poker leave");
    scene.command("Cy", "poker join");
    scene.command("Cy", "move sit-out");
    let reading = scene.reading("Ann");
    assert!(
        reading.contains("Cy left") && !reading.contains("joins"),
        "{reading}"
    );
}

#[test]
fn one_who_joins_a_real_table_has_cards_from_the_next_hand_and_a_place_at_the_end() {
    let mut scene = scene::<Game>("indian hands=2", 2);
    scene.join("Cy");
    scene.command("Cy", "poker join");
    assert!(scene.reading("Cy").contains("You are dealt in from"));
    scene.command("Bob", "move fold");
    scene.seconds(4);
    for (name, typed) in [("Cy", "min"), ("Ann", "fold"), ("Bob", "fold")] {
        scene.command(name, &format!("move {typed}"));
    }
    scene.seconds(4);
    scene.assert_told("Ann", "Cy won!");
}
