//! The menu never stays in the way.

use madang_engine::Pose;
use madang_testkit::Scene;

use super::{ask, click_on, has_screen, server};

/// Ann has the menu before her, and it has her mouse.
fn browsing() -> Scene {
    let mut scene = server(&["Ann", "Bo"]);
    ask(&mut scene, "Ann", "games");
    scene.look_at("Ann", (256, 190));
    assert!(scene.client("Ann").maps.as_ref().unwrap().catcher.is_some());
    scene
}

#[track_caller]
fn assert_closed(scene: &mut Scene) {
    assert!(!has_screen(scene, "Ann"));
    assert_eq!(scene.watched(), [""; 0]);
    assert_eq!(scene.client("Ann").transcript(), "");
}

#[test]
fn by_its_button() {
    let mut scene = browsing();
    click_on(&mut scene, "Ann", "Close");
    assert_closed(&mut scene);
}

#[test]
fn on_walking_away_but_not_on_stepping_back() {
    let mut scene = browsing();
    scene.pose("Ann").eyes[2] -= 2.0;
    assert!(has_screen(&mut scene, "Ann"));
    scene.pose("Ann").eyes[2] -= 2.0;
    assert_closed(&mut scene);
}

#[test]
fn on_going_to_another_world() {
    let mut scene = browsing();
    scene.pose("Ann").world += 1;
    assert_closed(&mut scene);
}

#[test]
fn after_ninety_seconds_with_no_click() {
    let mut scene = browsing();
    scene.seconds(80);
    click_on(&mut scene, "Ann", "▶");
    scene.seconds(85);
    assert!(has_screen(&mut scene, "Ann"));
    scene.seconds(5);
    assert_closed(&mut scene);
}

#[test]
fn after_a_long_look_elsewhere_but_not_a_glance() {
    let mut scene = browsing();
    scene.pose("Ann").yaw += 120.0;
    scene.seconds(8);
    assert_eq!(scene.client("Ann").maps.as_ref().unwrap().catcher, None);
    scene.look_at("Ann", (256, 190));
    scene.pose("Ann").yaw += 120.0;
    scene.seconds(8);
    assert!(has_screen(&mut scene, "Ann"));
    scene.seconds(2);
    assert_closed(&mut scene);
}

#[test]
fn but_it_comes_round_to_a_player_who_asks_again_and_only_then() {
    let mut scene = browsing();
    let facing = |scene: &mut Scene| scene.client("Ann").maps.as_ref().unwrap().wall.facing;
    let before = facing(&mut scene);
    scene.command("Ann", "toy1");
    scene.pose("Ann").yaw += 180.0;
    scene.seconds(4);
    scene.command("Bo", "toy1 join");
    scene.seconds(4);
    assert_eq!(facing(&mut scene), before);
    scene.command("Ann", "games");
    scene.seconds(20);
    assert_ne!(facing(&mut scene), before);
}

#[test]
fn at_the_first_swing_at_anything_else() {
    let mut scene = browsing();
    scene.pose("Ann").pitch = 80.0;
    scene.press_button("Ann");
    assert_closed(&mut scene);
}

#[test]
fn for_good_when_its_player_is_hurt() {
    let mut scene = browsing();
    scene.pose("Ann").flags |= Pose::HURT;
    scene.tick();
    assert!(scene.client("Ann").maps.is_none());
    scene.pose("Ann").flags &= !Pose::HURT;
    scene.seconds(8);
    assert_closed(&mut scene);
}

#[test]
fn when_its_players_game_begins_and_it_does_not_return_afterwards() {
    let mut scene = browsing();
    scene.gather("toy1", &["Bo", "Ann"]);
    assert!(scene.reading("Ann").contains("Toy 7"));
    ask(&mut scene, "Bo", "toy1 start");
    assert_eq!(scene.reading("Ann"), "0 moves");
    scene.console_command("toy1 stop");
    assert!(!has_screen(&mut scene, "Ann"));
}

#[test]
fn when_its_player_quits_or_madang_stops() {
    let mut scene = browsing();
    scene.quit("Ann");
    scene.join("Ann");
    assert!(!has_screen(&mut scene, "Ann"));

    let mut scene = browsing();
    scene.shut_down();
    assert!(scene.client("Ann").maps.is_none());
}
