//! `/<game> rules` on the screen.

use madang_testkit::Scene;

use super::{ask, assert_shown, click_on, has_screen, server};

/// It is Ann's move against Bo.
fn game(label: &str) -> Scene {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    scene.gather(label, &["Ann", "Bo"]);
    ask(&mut scene, "Ann", &format!("{label} start"));
    scene.clear_chat();
    scene
}

#[test]
fn the_pages_turn_both_ways_and_the_last_leads_to_the_game() {
    let mut scene = server(&["Ann"]);
    ask(&mut scene, "Ann", "games toy1");
    click_on(&mut scene, "Ann", "Rules");
    assert_shown(&mut scene, "Ann", "Toy 1 The aim Finish first.");
    click_on(&mut scene, "Ann", "Next ▶");
    assert_shown(&mut scene, "Ann", "Take turns.");
    click_on(&mut scene, "Ann", "◀ Back");
    assert_shown(&mut scene, "Ann", "1/3");
    ask(&mut scene, "Ann", "toy1 rules 9");
    assert_shown(&mut scene, "Ann", "counts double.");
    click_on(&mut scene, "Ann", "Play it");
    assert_shown(&mut scene, "Ann", "Open a room");
    assert_eq!(scene.client("Ann").transcript(), "");
}

#[test]
fn they_lie_over_a_game_on_the_same_wall_and_no_click_on_them_is_a_move() {
    let mut scene = game("toy1");
    let wall = scene.client("Bo").maps.as_ref().unwrap().wall;
    ask(&mut scene, "Bo", "toy1 rules");
    scene.click_pixel("Bo", (256, 150));
    click_on(&mut scene, "Bo", "Next ▶");
    click_on(&mut scene, "Bo", "Back to the game");
    // The second half of a double click.
    scene.press_button("Bo");
    assert_eq!(scene.reading("Bo"), "0 moves");
    assert_eq!(scene.client("Bo").maps.as_ref().unwrap().wall, wall);
    scene.click_pixel("Bo", (256, 150));
    assert_eq!(scene.reading("Bo"), "1 moves");
}

#[test]
fn a_reader_whose_move_it_becomes_is_shown_that_and_the_way_back() {
    let mut scene = game("toy1");
    ask(&mut scene, "Bo", "toy1 rules");
    assert!(!scene.reading("Bo").contains("Your move"));
    scene.click_pixel("Ann", (256, 150));
    click_on(&mut scene, "Bo", "Your move · Go back");
    assert_eq!(scene.reading("Bo"), "1 moves");

    ask(&mut scene, "Ann", "toy1 rules");
    scene.command("Bo", "toy1 stop");
    assert_shown(&mut scene, "Ann", "Your vote is wanted");
}

#[test]
fn they_come_to_a_player_who_has_turned_from_their_game() {
    let mut scene = game("toy1");
    let facing = scene.client("Bo").maps.as_ref().unwrap().wall.facing;
    scene.pose("Bo").yaw += 180.0;
    scene.tick();
    ask(&mut scene, "Bo", "toy1 rules");
    assert_shown(&mut scene, "Bo", "Finish first.");
    assert_ne!(
        scene.client("Bo").maps.as_ref().unwrap().wall.facing,
        facing
    );
}

#[test]
fn a_spectator_turns_the_pages_and_then_has_their_mouse_back() {
    let mut scene = game("toy1");
    ask(&mut scene, "Cy", "toy1 watch");
    ask(&mut scene, "Cy", "toy1 rules");
    click_on(&mut scene, "Cy", "Next ▶");
    assert_shown(&mut scene, "Cy", "Take turns.");
    click_on(&mut scene, "Cy", "Back to the game");
    assert_eq!(scene.reading("Cy"), "0 moves");
    assert_eq!(scene.client("Cy").maps.as_ref().unwrap().catcher, None);
}

#[test]
fn they_outlast_the_game_under_them() {
    let mut scene = game("toy1");
    ask(&mut scene, "Bo", "toy1 rules");
    scene.console_command("toy1 stop");
    click_on(&mut scene, "Bo", "Close");
    assert!(!has_screen(&mut scene, "Bo"));
}

#[test]
fn a_picture_that_panics_ends_neither_the_engine_nor_the_readers_game() {
    let mut scene = game("toy4");
    for name in ["Bo", "Cy"] {
        ask(&mut scene, name, "toy4 rules");
        click_on(&mut scene, name, "Next ▶");
        scene.settle();
        scene.assert_told(name, "Take turns.");
    }
    assert!(scene.console.was_told("A bug in a game's pictures"));
    assert!(!has_screen(&mut scene, "Cy"));
    scene.click_pixel("Bo", (256, 150));
    assert_eq!(scene.reading("Ann"), "1 moves");
}
