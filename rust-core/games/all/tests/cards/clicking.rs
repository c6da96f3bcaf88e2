use crate::{has_turn, table};

#[test]
fn a_hand_of_holdem_is_clicked_to_its_showdown() {
    let mut scene = table("poker hands=1", &["Ann", "Bob", "Cy"]);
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
    let mut scene = table("poker badugi", &["Ann", "Bob"]);
    ["Bob", "Ann"]
        .into_iter()
        .for_each(|name| scene.pick(name, "check"));
    assert!(scene.reading("Bob").contains("Stand pat"));
    ["card1", "card2", "card4", "card2"]
        .into_iter()
        .for_each(|spot| scene.pick("Bob", spot));
    assert!(scene.reading("Bob").contains("Draw 2"));
    scene.pick("Bob", "draw");
    assert!(scene.reading("Ann").contains("Drew 2"));
}

#[test]
fn a_card_is_shown_by_clicking_it_and_nobody_waits_for_a_turn() {
    let mut scene = table("seotda three", &["Ann", "Bob"]);
    scene.pick("Bob", "card2");
    assert!(scene.reading("Ann").contains("Ready"));
    scene.pick("Ann", "card1");
    assert!(has_turn(&mut scene, "Ann") && !has_turn(&mut scene, "Bob"));
}

#[test]
fn practice_opponents_play_a_sitting_out_while_a_player_only_runs_out_of_time() {
    let mut scene = table("seotda bots=3 hands=2 turn=1", &["Ann"]);
    scene.seconds(120);
    scene.assert_told("Ann", "Most chips after 2 hands.");
}
