use madang_engine::{Abilities, Facing};
use madang_testkit::Scene;

use crate::{assert_refused, duel, pixels, play, populate, server, sit};

#[test]
fn what_is_under_the_crosshair_lights_up_for_that_player_alone() {
    let mut scene = duel("turn=0");
    scene.look_at("Ann", (-200, 0));
    let plain = pixels(&mut scene, "Ann");
    let others = pixels(&mut scene, "Bo");
    scene.point("Ann", "c3");
    assert_ne!(pixels(&mut scene, "Ann"), plain);
    assert_eq!(pixels(&mut scene, "Bo"), others);
    scene.look_at("Ann", (-200, 0));
    assert_eq!(pixels(&mut scene, "Ann"), plain);
}

#[test]
fn a_click_counts_once_from_any_side_and_beyond_reach() {
    for yaw in [0.0, 90.0, 180.0, -90.0] {
        let mut scene = server(&["Ann", "Bo"]);
        scene.pose("Ann").yaw = yaw;
        scene.pose("Bo").eyes[1] = 90.0;
        sit(&mut scene, "");
        let (sin, cos) = f64::from(yaw).to_radians().sin_cos();
        scene.pose("Ann").eyes = [0.5 + 9.0 * sin, 66.0, 0.5 - 9.0 * cos];
        scene.clear_chat();
        scene.pick("Ann", "o15");
        assert_eq!(scene.client("Ann").transcript(), "");
        scene.command("Bo", "move o15");
        scene.assert_told("Bo", "already a stone on o15");
    }
}

#[test]
fn a_held_button_is_one_click() {
    let mut scene = duel("");
    scene.point("Ann", "table-resign");
    for _ in 0..5 {
        scene.press_button("Ann");
        scene.ticks(2);
    }
    assert!(scene.results.is_empty());
    assert!(scene.reading("Ann").contains("Click again to resign"));
    scene.press_button("Ann");
    scene.assert_told("Bo", "Bo won! Ann resigned");
}

#[test]
fn a_click_that_does_nothing_says_why_unless_it_was_not_for_the_table() {
    let mut scene = duel("");
    let shelf = scene.saved_rooms.clone();
    scene.pick("Bo", "h8");
    assert_refused(&mut scene, "Bo", "It is not your turn.");
    scene.look_at("Ann", (-10, 100));
    scene.press_button("Ann");
    assert_refused(&mut scene, "Ann", "There is nothing to pick there.");
    scene.client("Ann").action_bar.clear();
    scene.look_at("Ann", (-300, 100));
    scene.press_button("Ann");
    assert_eq!(scene.client("Ann").action_bar, "");
    assert_eq!(scene.saved_rooms, shelf);
}

#[test]
fn clicks_are_caught_only_while_the_player_looks_at_the_screen() {
    let mut scene = duel("");
    let catcher = |scene: &mut Scene| scene.client("Ann").maps.as_ref().unwrap().catcher;
    assert_eq!(catcher(&mut scene), Some([0.5, 65.62, 0.5]));
    scene.pose("Ann").eyes[2] = -1.0;
    scene.tick();
    assert_eq!(catcher(&mut scene), Some([0.5, 65.62, -1.0]));
    scene.pose("Ann").yaw = 180.0;
    scene.tick();
    assert_eq!(catcher(&mut scene), None);
}

#[test]
fn friends_share_a_wall_and_a_screen_follows_whoever_goes_far() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.pose("Bo").eyes[0] = 1.9;
    sit(&mut scene, "");
    let wall = |scene: &mut Scene, name| {
        scene.settle();
        scene.client(name).maps.as_ref().unwrap().wall
    };
    assert_eq!(wall(&mut scene, "Ann"), wall(&mut scene, "Bo"));

    scene.pose("Bo").yaw = 90.0;
    scene.command("Bo", "madang screen");
    assert_eq!(wall(&mut scene, "Bo").facing, Facing::East);
    scene.pose("Bo").world = 7;
    assert_eq!(
        (wall(&mut scene, "Bo").world, wall(&mut scene, "Ann").world),
        (7, 0)
    );
    scene.pose("Ann").eyes[2] = 500.5;
    assert_eq!(wall(&mut scene, "Ann").corner[2], 504);
}

#[test]
fn a_host_that_cannot_patch_shows_the_same_with_at_most_a_map_a_tick() {
    let abilities = Abilities {
        partial_maps: false,
        ..Abilities::default()
    };
    let mut whole = populate(
        Scene::with(crate::toys::all(), abilities, 0),
        &["Ann", "Bo"],
    );
    let mut patched = duel("turn=0");
    sit(&mut whole, "turn=0");
    whole.settle();
    whole.client("Ann").pixels_sent = 0;
    for tick in 0..60 {
        whole.pose("Ann").yaw = if tick % 2 == 0 { 20.0 } else { -10.0 } - tick as f32 / 4.0;
        whole.tick();
    }
    let maps = whole.client("Ann").pixels_sent as f32 / 128.0 / 128.0;
    assert!(
        maps.fract() == 0.0 && (10.0..=64.0).contains(&maps),
        "{maps}"
    );

    whole.pose("Ann").yaw = 0.0;
    play(&mut whole, "h8 c3");
    play(&mut patched, "h8 c3");
    assert_eq!(pixels(&mut whole, "Ann"), pixels(&mut patched, "Ann"));
}

#[test]
fn a_still_table_sends_nothing() {
    let mut scene = duel("turn=0");
    scene.seconds(1);
    let sent = scene.client("Ann").wire.len();
    scene.seconds(5);
    assert_eq!(scene.client("Ann").wire.len(), sent);
}

#[test]
fn a_slip_onto_resign_is_undone_by_any_other_click() {
    let mut scene = duel("");
    let draw = scene
        .picture("Ann")
        .spots()
        .iter()
        .find(|spot| spot.name == "table-draw")
        .unwrap()
        .rect
        .centre();
    scene.pick("Ann", "table-resign");
    scene.look_at("Ann", draw);
    scene.press_button("Ann");
    scene.pick("Ann", "table-resign");
    assert!(scene.results.is_empty());
}
