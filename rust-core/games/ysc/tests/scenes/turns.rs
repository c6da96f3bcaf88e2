use crate::{PLAYERS, assert_turn, others, playing};

#[test]
fn everyone_but_the_target_sees_the_word_for_the_whole_turn() {
    let mut scene = playing();
    for _ in 0..119 {
        for other in others("Ann") {
            assert_eq!(scene.client(other).title_text(), "Einstein");
        }
        assert_eq!(scene.client("Ann").title_text(), "???");
        assert_eq!(scene.deaf(), [""; 0]);
        scene.seconds(1);
    }
    assert_eq!(scene.client("Zed").title, None);
}

#[test]
fn the_target_passes_by_nodding_once_the_first_two_seconds_are_over() {
    let mut scene = playing();
    scene.seconds(1);
    scene.nod(&["Ann"]);
    assert_turn(&mut scene, "Ann");
    scene.shake(&["Ann"]);
    scene.nod(&["Bo"]);
    assert_turn(&mut scene, "Ann");

    scene.nod(&["Ann"]);
    assert_turn(&mut scene, "Bo");
    assert_eq!(scene.client("Ann").title_text(), "유재석");
    assert_eq!(scene.client("Bo").title_text(), "???");
}

#[test]
fn only_the_target_can_pass_or_guess() {
    let mut scene = playing();
    for line in ["pass", "정답"] {
        scene.clear_chat();
        scene.command("Bo", line);
        scene.assert_told("Bo", "It is not your turn.");
        scene.command("Zed", line);
        scene.assert_told("Zed", "You are not playing");
    }
    scene.command("Ann", "넘기기");
    assert_turn(&mut scene, "Bo");
}

#[test]
fn a_button_of_an_earlier_turn_says_so() {
    let mut scene = playing();
    let old = scene.button("Ann", "pass");
    for name in PLAYERS {
        scene.press(name, "pass");
    }
    scene.click("Ann", &old);
    scene.assert_told("Ann", "That button's moment has passed.");
    assert_turn(&mut scene, "Ann");
}

#[test]
fn three_turns_in_a_row_that_run_out_count_as_giving_up() {
    let mut scene = playing();
    for idles in [true, true, false, true, true, true] {
        assert!(!scene.client("Bo").was_told("Ann gave up"));
        assert_turn(&mut scene, "Ann");
        if idles {
            // She is at her keyboard, and thinking.
            scene.pose("Ann").yaw += 20.0;
            scene.seconds(120)
        } else {
            scene.command("Ann", "pass")
        }
        for name in others("Ann") {
            scene.command(name, "pass");
        }
    }
    scene.assert_told("Bo", "Ann gave up");
    scene.assert_told("Ann", "Your word was “Einstein”.");
    assert_turn(&mut scene, "Bo");
}

#[test]
fn a_word_too_long_for_a_title_is_in_the_bar_too() {
    let mut scene = super::playing_with(["The Chamber of Secrets", "a", "b", "c"]);
    assert_eq!(
        scene.client("Bo").bar_text(),
        "Ann is asking · The Chamber of Secrets · 120 s"
    );
    scene.assert_never_sent("Ann", "Chamber");
}
