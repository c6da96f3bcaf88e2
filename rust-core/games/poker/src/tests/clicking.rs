use madang_table::testing::{is_moving, scene};

use super::Game;

#[test]
fn a_hand_of_holdem_is_clicked_to_its_showdown() {
    let mut scene = scene::<Game>("hands=1", 3);
    scene.pick("Ann", "pot");
    assert!(scene.reading("Cy").contains("Raise 70"));
    scene.pick("Cy", "call");
    scene.assert_told("Cy", "It is not your turn.");
    scene.pick("Bob", "fold");
    scene.command("Cy", "move raise:100");
    scene.assert_told("Cy", "That bet comes to 100, and the minimum is 120.");
    scene.pick("Cy", "allin");
    scene.pick("Ann", "call");
    scene.seconds(6);
    assert!(scene.reading("Bob").contains("Pot 4010"));
    assert!(
        !scene.client("Bob").was_told("Most chips"),
        "the showdown is still up"
    );
    scene.seconds(6);
    assert!(scene.reading("Bob").contains("Rematch"));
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
