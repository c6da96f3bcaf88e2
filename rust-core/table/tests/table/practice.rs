use crate::{pixels, server};

#[test]
fn a_bot_takes_the_empty_seat_and_there_is_no_clock() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "row");
    scene.press("Ann", "row start");
    assert!(scene.reading("Ann").contains("Bot 1"));
    scene.pick("Ann", "h8");
    assert_eq!(scene.client("Ann").bar_text(), "Bot 1 to move");
    scene.seconds(1);
    assert_eq!(scene.client("Ann").bar_text(), "Your move");
}

#[test]
fn it_wins_against_someone_who_does_not_look() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "row bots=1 seat=2");
    for point in "a1 a2 a3 a4 a5".split(' ') {
        scene.seconds(1);
        scene.command("Ann", &format!("move {point}"));
    }
    scene.assert_told("Ann", "Bot 1 won! Five on a row");
    assert_eq!(scene.results[0].standings.len(), 1);
}

#[test]
fn a_thought_about_a_move_that_was_taken_back_is_dropped() {
    for wait in 6..=10 {
        let mut scene = server(&["Ann"]);
        scene.command("Ann", "row bots=1");
        let empty = pixels(&mut scene, "Ann");
        scene.command("Ann", "move a1");
        scene.ticks(wait);
        scene.command("Ann", "row undo");
        scene.seconds(6);
        assert!(pixels(&mut scene, "Ann") == empty);
    }
}
