use madang_engine::{Gesture, Permissions, Pose};

use crate::{gather, server};

#[test]
fn each_gesture_is_shown_heard_and_counted_by_the_player_alone() {
    let mut scene = server(&["Ann", "Ben"]);
    scene.command("Ann", "madang practice");
    scene.ticks(5);
    assert_eq!(scene.watched(), ["Ann"]);
    scene.nod(&["Ann"]);
    scene.shake(&["Ann"]);
    scene.nod(&["Ann"]);
    scene.assert_told("Ann", "A nod: that says yes.");
    scene.assert_told("Ann", "A shake: that says no.");
    assert!(
        scene
            .client("Ann")
            .bar_text()
            .starts_with("Practice · Nods 2 · Shakes 1")
    );
    assert_eq!(scene.client("Ann").sounds.len(), 3);
    assert_eq!(scene.client("Ben").transcript(), "");
}

#[test]
fn the_trace_follows_the_head_across_the_seam_and_lights_up_a_gesture() {
    let mut scene = server(&["Ann"]);
    scene.pose("Ann").yaw = 179.0;
    scene.command("Ann", "madang practice");
    scene.ticks(4);
    assert_eq!(
        scene.client("Ann").action_bar,
        "↕ ▅▅▅▅▅▅▅▅▅▅▅▅▅▅  ↔ ▅▅▅▅▅▅▅▅▅▅▅▅▅▅"
    );
    scene.pose("Ann").yaw = -179.0;
    scene.swing(&["Ann"], Gesture::Nod, 0..4);
    assert_eq!(
        scene.client("Ann").action_bar,
        "↕ ██████▅▁▅█▅▁▅█  ↔ ▄▄▄▄▄▄▅▅▅▅▅▅▅▅"
    );
    let line = scene
        .client("Ann")
        .wire
        .iter()
        .rfind(|effect| effect.contains('↕'))
        .unwrap();
    assert!(
        line.contains(r#""color":"green""#) && !line.contains(r#""color":"red""#),
        "{line}"
    );
}

#[test]
fn a_still_head_is_redrawn_only_to_keep_it_from_fading() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "madang practice");
    scene.seconds(6);
    assert_eq!(
        scene
            .client("Ann")
            .wire
            .iter()
            .filter(|effect| effect.contains('↕'))
            .count(),
        5
    );
}

#[test]
fn a_near_miss_is_explained() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "madang practice");
    scene.ticks(5);
    scene.swing(&["Ann"], Gesture::Shake, 0..3);
    scene.seconds(2);
    scene.assert_told("Ann", "Almost a shake. It takes four swings");

    scene.pose("Ann").flags |= Pose::SPRINTING;
    scene.nod(&["Ann"]);
    scene.assert_told(
        "Ann",
        "Almost a nod. Nothing counts while you sprint or fight.",
    );
    assert!(
        scene
            .client("Ann")
            .bar_text()
            .starts_with("Practice · Nods 0 · Shakes 0")
    );
}

#[test]
fn it_all_comes_in_korean() {
    let mut scene = server(&[]);
    scene.join_as("Bora", "ko_kr", Permissions::PLAYER);
    scene.clear_chat();
    scene.command("Bora", "연습");
    scene.ticks(5);
    scene.swing(&["Bora"], Gesture::Nod, 0..2);
    scene.seconds(2);
    scene.shake(&["Bora"]);
    scene.command("Bora", "마당 감도 높음");
    scene.command("Bora", "연습 중단");
    insta::assert_snapshot!(scene.client("Bora").transcript());
}

#[test]
fn it_ends_by_button_by_command_or_by_itself_and_leaves_nothing_behind() {
    let ways: [fn(&mut madang_testkit::Scene); 3] = [
        |scene| scene.press("Ann", "madang practice stop"),
        |scene| scene.command("Ann", "madang practice"),
        |scene| scene.seconds(120),
    ];
    for end in ways {
        let mut scene = server(&["Ann"]);
        scene.command("Ann", "madang practice");
        scene.ticks(5);
        end(&mut scene);
        scene.assert_told("Ann", "Practice is over.");
        assert!(scene.watched().is_empty());
        assert_eq!(
            (
                scene.client("Ann").bar.clone(),
                scene.client("Ann").action_bar.as_str()
            ),
            (None, "")
        );

        scene.press("Ann", "madang practice stop");
        scene.assert_told("Ann", "You are not practising.");
    }
}

#[test]
fn a_mistyped_word_ends_nothing() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "madang practice");
    scene.command("Ann", "madang practice hard");
    scene.assert_told("Ann", "“hard” is not one of: stop.");
    assert_eq!(scene.watched(), ["Ann"]);
}

#[test]
fn it_goes_on_in_a_lobby_and_gives_way_to_the_game() {
    let names = ["Ann", "Ben", "Cat"];
    let mut scene = server(&names);
    gather(&mut scene, &names);
    scene.command("Ben", "madang practice");
    scene.nod(&["Ben"]);
    scene.assert_told("Ben", "A nod");

    scene.command("Ann", "riddle start");
    scene.assert_told("Ben", "from now on your gestures count");
    scene.command("Ben", "madang practice");
    scene.assert_told("Ben", "Practise after the game");
}

#[test]
fn leaving_the_server_ends_it() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "madang practice");
    scene.quit("Ann");
    scene.join("Ann");
    assert!(scene.watched().is_empty() && scene.client("Ann").bar.is_none());
}
