use std::collections::BTreeSet;

use madang_table::testing::{is_moving, scene};
use madang_table::{ButtonState, Looks, Rules, Seat};

use super::{Game, TestTable};

#[test]
fn a_hand_of_holdem_is_clicked_to_its_showdown() {
    let mut scene = scene::<Game>("hands=1", 3);
    scene.pick("Ann", "pot");
    assert!(scene.reading("Cy").contains("Raise 70"));
    scene.pick("Cy", "call");
    assert!(!scene.reading("Cy").contains("Cy: Call"));
    scene.pick("Bob", "fold");
    scene.command("Cy", "move raise:100");
    scene.assert_told("Cy", "That bet comes to 100, and the minimum is 120.");
    scene.pick("Cy", "allin");
    scene.pick("Ann", "call");
    scene.seconds(6);
    assert!(scene.reading("Bob").contains("Pot 4010"));
    assert!(
        !scene.client("Bob").was_told("By net result"),
        "the showdown is still up"
    );
    scene.seconds(6);
    assert!(scene.reading("Bob").contains("Rematch"));
}

#[test]
fn each_button_shows_the_amount_that_the_log_then_gives() {
    let mut scene = scene::<Game>("holdem chips=500", 3);
    for (name, spot, button, logged) in [
        ("Ann", "call", "Call 20", "Ann: Call 20"),
        ("Bob", "call", "Call 10", "Bob: Call 10"),
        ("Cy", "half", "Half 50", "Cy: Raise 50"),
        ("Ann", "min", "Min 80", "Ann: Raise 80"),
        ("Bob", "pot", "Pot 290", "Bob: Raise 290"),
        ("Cy", "call", "Call 240", "Cy: Call 240"),
        ("Ann", "allin", "All in 500", "Ann: All in 500"),
        ("Bob", "allin", "All in 210", "Bob: All in 210"),
    ] {
        let reading = scene.reading(name);
        assert!(reading.contains(button), "{button}: {reading}");
        scene.pick(name, spot);
        let reading = scene.reading(name);
        assert!(reading.contains(logged), "{logged}: {reading}");
    }
}

#[test]
fn only_the_buttons_that_would_work_are_live() {
    let table = TestTable::new("omaha", &[500; 3], "");
    let state = |seat, spot: &str| {
        Game::button_state(&table.game.view(Some(Seat(seat))), &spot.parse().unwrap())
    };
    assert_eq!(state(0, "pot"), ButtonState::InTurn);
    assert_eq!(state(0, "allin"), ButtonState::Disabled);
    assert_eq!(state(1, "call"), ButtonState::InTurn);
    assert_eq!(state(1, "check-fold"), ButtonState::Switch { is_on: false });
}

#[test]
fn a_player_clicks_to_sit_out_and_to_come_back() {
    let mut scene = scene::<Game>("holdem", 3);
    scene.pick("Ann", "sit-out");
    scene.pick("Ann", "fold");
    assert!(scene.reading("Bob").contains("Sitting out"));
    scene.seconds(1);
    scene.pick("Ann", "sit-in");
    assert!(scene.reading("Bob").contains("Ann is back in"));
}

#[test]
fn no_move_takes_the_place_of_sitting_out_or_rebuying_as_a_hand_ends_or_begins() {
    let last_button = |table: &TestTable| {
        let buttons = Game::buttons(&table.game.view(Some(Seat(0))), &BTreeSet::new());
        buttons.last().unwrap().spot.to_string()
    };
    let mut table = TestTable::new("indian", &[100; 2], "As 2c");
    assert_eq!(last_button(table.play("allin")), "sit-out");
    assert_eq!(last_button(table.play("call")), "rebuy");
    assert_eq!(last_button(table.play(".")), "rebuy");
    assert_eq!(last_button(table.play("rebuy")), "sit-out");
}

#[test]
fn cards_are_picked_and_put_back_before_a_draw() {
    let mut scene = scene::<Game>("badugi", 2);
    for name in ["Bob", "Ann"] {
        scene.pick(name, "check");
    }
    assert!(scene.reading("Bob").contains("Stand pat"));
    for spot in ["card1", "card2", "card4", "card2"] {
        scene.pick("Bob", spot);
    }
    assert!(scene.reading("Bob").contains("Draw 2"));
    scene.pick("Bob", "draw");
    assert!(scene.reading("Ann").contains("Drew 2"));
}

#[test]
fn the_log_tells_each_move_and_who_won_with_what_and_chat_does_not() {
    let mut scene = scene::<Game>("indian position=As 5c", 2);
    scene.command("Bob", "move min");
    assert!(scene.reading("Ann").contains("Bob: Bet 10"));
    scene.command("Ann", "move call");
    let reading = scene.reading("Ann");
    assert!(reading.contains(" wins 40: High card A"), "{reading}");
    assert!(!scene.client("Ann").was_told("wins"));
}

#[test]
fn a_hand_that_nobody_called_is_not_named() {
    let mut scene = scene::<Game>("holdem", 2);
    scene.command("Ann", "move fold");
    assert!(scene.reading("Ann").contains("Bob wins 20 uncalled"));
}

#[test]
fn the_log_follows_a_leavers_raise_until_the_rest_of_it_goes_back() {
    let mut scene = scene::<Game>("holdem", 3);
    scene.command("Ann", "move raise:500");
    scene.command("Ann", "poker leave");
    let reading = scene.reading("Bob");
    assert!(reading.contains("Ann left; their bet"), "{reading}");
    assert!(reading.contains("Left") && !reading.contains("Out"));

    scene.command("Bob", "move fold");
    let reading = scene.reading("Bob");
    assert!(reading.contains("Ann gets 480 back"), "{reading}");
    assert!(reading.contains("Cy wins 50 uncalled"), "{reading}");
}

#[test]
fn cards_are_seen_to_be_dealt_and_a_pot_to_be_paid() {
    let mut scene = scene::<Game>("holdem", 2);
    assert!(is_moving(&mut scene, "Bob"));
    scene.command("Ann", "move call");
    assert!(!is_moving(&mut scene, "Bob"));
    scene.command("Bob", "move check");
    assert!(is_moving(&mut scene, "Bob"));
    scene.command("Bob", "move fold");
    assert!(is_moving(&mut scene, "Bob"));
}
