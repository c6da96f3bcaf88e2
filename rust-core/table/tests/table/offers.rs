use madang_testkit::Scene;

use crate::{FIVE, assert_shown, duel, pixels, play};

fn agree(scene: &mut Scene, name: &str) {
    scene.nod(&[name]);
    scene.seconds(5);
}

#[test]
fn a_nod_accepts_a_draw() {
    let mut scene = duel("");
    scene.pick("Ann", "table-draw");
    scene.assert_told("Bo", "Ann offers a draw.");
    agree(&mut scene, "Bo");
    scene.assert_told("Ann", "It is a draw. By agreement");
    assert!(
        scene.results[0]
            .standings
            .iter()
            .all(|standing| standing.place == 1 && !standing.won)
    );
}

#[test]
fn a_shake_declines_and_nobody_can_pester() {
    let mut scene = duel("");
    scene.command("Ann", "row draw");
    scene.shake(&["Bo"]);
    assert_shown(&mut scene, "Ann", "Your offer was not accepted.");
    scene.command("Ann", "row draw");
    scene.assert_told("Ann", "You can ask again after the next move.");
    assert!(scene.results.is_empty());
}

#[test]
fn a_move_withdraws_an_offer() {
    let mut scene = duel("");
    scene.command("Bo", "row draw");
    play(&mut scene, "h8");
    agree(&mut scene, "Ann");
    assert!(scene.results.is_empty());
}

#[test]
fn a_take_back_undoes_ones_own_move_and_the_answer_to_it() {
    let mut scene = duel("turn=0");
    scene.command("Ann", "row undo");
    scene.assert_told("Ann", "You have no move that can be taken back.");
    play(&mut scene, "h8 h9");
    let before = pixels(&mut scene, "Bo");
    play(&mut scene, "a1 a2");
    scene.command("Ann", "한줄 무르기");
    agree(&mut scene, "Bo");
    assert_shown(&mut scene, "Bo", "Ann took back their move.");
    scene.seconds(6);
    assert!(pixels(&mut scene, "Bo") == before);
}

#[test]
fn a_rematch_changes_sides() {
    let mut scene = duel("duel");
    scene.command("Ann", "row rematch");
    scene.assert_told("Ann", "The game is not over yet.");
    play(&mut scene, FIVE);
    scene.command("Bo", "row rematch");
    scene.pick("Ann", "table-rematch");
    assert!(scene.client("Bo").bar_text().starts_with("Your move"));
}

#[test]
fn the_leave_button_takes_the_screen_away() {
    let mut scene = duel("");
    play(&mut scene, FIVE);
    scene.pick("Ann", "table-leave");
    assert!(scene.client("Ann").maps.is_none() && scene.client("Bo").maps.is_some());
}

#[test]
fn asking_for_the_rematch_that_is_on_offer_is_a_vote_for_it() {
    let mut scene = madang_table::testing::scene::<crate::toys::row::Row>("party", 3);
    scene.command("Bob", "row resign");
    scene.command("Cy", "row resign");
    scene.clear_chat();
    for name in ["Ann", "Bob", "Cy"] {
        scene.command(name, "row rematch");
    }
    scene.seconds(5);
    assert!(scene.client("Cy").bar.is_some());
}
