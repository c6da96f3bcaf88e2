use crate::{pixels, server};

#[test]
fn the_practice_opponent_takes_the_empty_seat_and_there_is_no_clock() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "omok");
    scene.press("Ann", "omok start");
    scene.assert_told("Ann", "begins: Ann, Bot 1.");
    scene.pick("Ann", "h8");
    assert_eq!(scene.client("Ann").bar_text(), "Bot 1 to move");
    scene.seconds(1);
    assert_eq!(scene.client("Ann").bar_text(), "Your move");
}

#[test]
fn it_wins_against_someone_who_does_not_look() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "omok bots=1 seat=2");
    for point in "a1 c1 e1 g1 i1 k1 m1 o1 a3 a5 a7 a9".split(' ') {
        scene.seconds(1);
        scene.command("Ann", &format!("move {point}"));
    }
    scene.assert_told("Ann", "Bot 1 won! Black has five");
    assert_eq!(scene.results[0].standings.len(), 1);
}

#[test]
fn a_thought_about_a_move_that_was_taken_back_is_dropped() {
    for wait in 6..=10 {
        let mut scene = server(&["Ann"]);
        scene.command("Ann", "omok bots=1");
        let empty = pixels(&mut scene, "Ann");
        scene.command("Ann", "move a1");
        scene.ticks(wait);
        scene.command("Ann", "omok undo");
        scene.seconds(1);
        assert_eq!(pixels(&mut scene, "Ann"), empty);
    }
}

#[test]
fn a_buttons_word_can_be_typed_and_an_early_pass_does_not_lose_at_janggi() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "장기 봇");
    scene.assert_told("Ann", "Write bots= and then its value");
    scene.command("Ann", "장기 봇=1");
    for word in ["안상", "pass"] {
        scene.seconds(1);
        scene.command("Ann", &format!("수 {word}"));
        assert_eq!(
            scene.client("Ann").bar_text() == "Your move",
            word == "안상"
        );
    }
    scene.seconds(1);
    assert!(scene.results.is_empty());
}
