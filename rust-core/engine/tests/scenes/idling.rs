//! Someone who has left their keyboard is noticed, and nobody waits for them.

use madang_testkit::Scene;

use crate::{start_relay, track};

const RUNNERS: [&str; 3] = ["Ann", "Bo", "Cy"];

fn relay() -> Scene {
    let mut scene = track(&RUNNERS);
    start_relay(&mut scene, &RUNNERS);
    scene.tick();
    scene
}

#[test]
fn a_missed_turn_marks_only_those_who_never_stirred() {
    let mut scene = relay();
    scene.pose("Ann").yaw += 4.0;
    scene.say("Bo", "thinking");
    scene.pose("Cy").yaw += 0.3;
    scene.seconds(61);

    scene.assert_told("Cy", "You are marked as away");
    scene.assert_told("Ann", "Cy is away");
    assert!(!scene.client("Cy").was_told("is away"));
    assert!(!scene.client("Ann").was_told("marked as away"));
    assert!(!scene.client("Bo").was_told("marked as away"));
}

#[test]
fn a_turn_of_the_head_brings_them_back_but_letting_go_of_the_mouse_does_not() {
    let mut scene = relay();
    scene.command("Cy", "relay away");
    scene.pose("Cy").pitch += 9.0;
    scene.seconds(10);
    assert!(!scene.client("Ann").was_told("Cy is back"));

    scene.pose("Cy").pitch += 9.0;
    scene.tick();
    scene.assert_told("Ann", "Cy is back");
    scene.assert_told("Cy", "no longer marked as away");
}

#[test]
fn a_ballot_does_not_count_the_idle() {
    let mut scene = relay();
    scene.command("Bo", "relay away");
    scene.command("Ann", "ask");
    scene.command("Cy", "relay away");
    scene.command("Ann", "yes");
    scene.seconds(6);

    scene.assert_told("Ann", "Passed");
    assert!(!scene.client("Bo").was_told("Faster?"));
}

#[test]
fn one_who_comes_back_by_voting_is_counted() {
    let mut scene = relay();
    scene.command("Cy", "relay away");
    scene.command("Ann", "ask");
    scene.command("Cy", "no");

    assert!(scene.client("Ann").bar_text().contains("✘ 1"));
}

#[test]
fn sitting_out_a_ballot_is_a_missed_turn() {
    let mut scene = relay();
    scene.command("Ann", "ask");
    scene.command("Ann", "yes");
    scene.seconds(31);

    scene.assert_told("Ann", "Bo is away");
    scene.assert_told("Ann", "Cy is away");
}

#[test]
fn a_ballot_among_nobody_but_the_idle_still_runs_out() {
    let mut scene = relay();
    scene.command("Ann", "ask");
    for name in RUNNERS {
        scene.command(name, "relay away");
    }
    scene.seconds(31);

    scene.assert_told("Ann", "Undecided");
}

#[test]
fn a_host_can_mark_only_someone_who_has_been_still() {
    let mut scene = relay();
    scene.seconds(25);
    scene.pose("Bo").yaw += 20.0;
    scene.command("Cy", "relay away Ann");
    scene.assert_told("Cy", "Only the host");
    scene.seconds(21);
    scene.pose("Bo").yaw += 20.0;
    scene.tick();

    scene.command("Ann", "relay away bo");
    scene.assert_told("Ann", "Bo has just moved");
    scene.command("Ann", "relay away Cy");
    scene.seconds(9);
    assert!(!scene.client("Bo").was_told("Cy is away"));
    scene.seconds(2);
    scene.assert_told("Bo", "Cy is away");
}

#[test]
fn one_who_was_only_thinking_is_warned_and_stays() {
    let mut scene = relay();
    scene.seconds(25);
    scene.command("Ann", "relay away Cy");
    scene.assert_told("Cy", "Are you there?");
    scene.pose("Cy").yaw += 3.0;
    scene.seconds(11);

    assert!(!scene.client("Bo").was_told("Cy is away"));
}

#[test]
fn going_away_over_and_over_floods_nobody() {
    relay().assert_no_flood("Cy", "Ann", &["relay away"], 4);
}

#[test]
fn whoever_comes_back_too_late_is_told() {
    let mut scene = relay();
    scene.quit("Cy");
    scene.seconds(61);
    scene.join("Cy");

    scene.assert_told("Cy", "your place in Relay was given up");
}

#[test]
fn whoever_comes_back_after_the_end_is_told() {
    let mut scene = relay();
    scene.quit("Cy");
    scene.console_command("relay stop");
    scene.join("Cy");

    scene.assert_told("Cy", "Relay ended while you were gone");
}
