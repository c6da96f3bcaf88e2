//! A screen among blocks, friends and monsters.

use madang_engine::{Block, Cuboid, Facing, Pose, View, Wall};
use madang_testkit::Scene;

use crate::placing::{FULL_HOST, assert_clear_of_the_hud, blank, points, wall};
use crate::toys::Puppet;

const NO_ROOM: &str = "There is no room for the screen here";
const MIDDLE: (i32, i32) = (256, 192);

/// Ann stands on a floor, facing south. Bo is far off.
fn field() -> (Scene, Puppet) {
    let (mut scene, puppet) = Puppet::start_on(FULL_HOST, &["Ann", "Bo"]);
    scene.world.fill([-9, 60, -9], [9, 63, 9], Block::Solid);
    scene.pose("Ann").eyes = [0.5, 65.62, 0.5];
    scene.pose("Bo").eyes = [90.5, 65.62, 0.5];
    (scene, puppet)
}

fn cave(min: [i32; 3], max: [i32; 3]) -> (Scene, Puppet) {
    let (mut scene, puppet) = field();
    scene.world.fill([-9, 64, -9], [9, 72, 9], Block::Solid);
    scene.world.fill(min, max, Block::Air);
    (scene, puppet)
}

fn open(scene: &mut Scene, puppet: &Puppet) -> Option<Wall> {
    puppet.show(scene, &["Ann"], &View::default());
    scene.clear_chat();
    puppet.show(scene, &["Ann"], &blank(4, 3));
    wall(scene, "Ann")
}

/// Points along every line of sight from Ann to a wall.
fn sight_lines(scene: &mut Scene, wall: Wall) -> Vec<[f64; 3]> {
    let eyes = scene.pose("Ann").eyes;
    let mut all = Vec::new();
    for point in points(wall) {
        for step in 1..=30 {
            all.push([0, 1, 2].map(|i| eyes[i] + (point[i] - eyes[i]) * f64::from(step) / 30.0));
        }
    }
    all
}

/// At how many of 16 yaws Ann gets a screen. Each is seen whole, and each refusal is explained.
fn screens_at_16_yaws(scene: &mut Scene, puppet: &Puppet) -> usize {
    let mut count = 0;
    for step in 0..16_u8 {
        scene.pose("Ann").yaw = f32::from(step) * 22.5;
        let Some(wall) = open(scene, puppet) else {
            scene.assert_told("Ann", NO_ROOM);
            continue;
        };
        assert_clear_of_the_hud(scene.pose("Ann"), wall);
        let friend = scene.pose("Bo").eyes;
        for point in sight_lines(scene, wall) {
            let block = point.map(|axis| axis.floor() as i32);
            assert_eq!(scene.world.block(block), Block::Air, "{block:?}, {wall:?}");
            let from_friend = (point[0] - friend[0])
                .abs()
                .max((point[2] - friend[2]).abs());
            assert!(
                from_friend >= 0.3 || point[1] > friend[1] + 0.18,
                "{wall:?}"
            );
        }
        count += 1;
    }
    count
}

fn clicks_after_a_press(scene: &mut Scene, puppet: &Puppet) -> usize {
    scene.press_button("Ann");
    scene.ticks(7);
    puppet.seen().clicks.len()
}

fn is_catching(scene: &mut Scene) -> bool {
    let maps = scene.client("Ann").maps.as_ref();
    maps.is_some_and(|maps| maps.catcher.is_some())
}

#[test]
fn a_small_room_has_space_for_someone_who_stands_back() {
    let (mut scene, puppet) = cave([-2, 64, -2], [2, 66, 2]);
    assert_eq!(screens_at_16_yaws(&mut scene, &puppet), 0);
    scene.pose("Ann").eyes[2] = -1.5;
    scene.press("Ann", "madang screen");
    assert_eq!(wall(&mut scene, "Ann").unwrap().facing, Facing::North);
    assert_eq!(screens_at_16_yaws(&mut scene, &puppet), 16);
}

#[test]
fn a_tunnel_has_none_and_the_game_goes_on() {
    let (mut scene, puppet) = cave([-1, 64, -9], [1, 66, 9]);
    assert_eq!(screens_at_16_yaws(&mut scene, &puppet), 0);
    scene.seconds(20);
    assert_eq!(scene.client("Ann").chat.len(), 1);
    assert_eq!(clicks_after_a_press(&mut scene, &puppet), 0);
    let ann = madang_testkit::id("Ann");
    assert!(!puppet.step(&mut scene, move |room| room.sees_screen(ann)));
}

#[test]
fn a_slope_and_a_meadow_have_room() {
    let (mut scene, puppet) = field();
    for z in -4..9 {
        scene.world.fill([-9, 60, z], [9, 72, z], Block::Air);
        scene.world.fill([-9, 59, z], [9, 63 + z, z], Block::Solid);
    }
    assert_eq!(screens_at_16_yaws(&mut scene, &puppet), 16);

    let (mut scene, puppet) = field();
    scene.world.fill([-9, 64, -9], [9, 64, 9], Block::Passable);
    assert_eq!(screens_at_16_yaws(&mut scene, &puppet), 16);
}

#[test]
fn no_friend_hides_any_of_it() {
    let (mut scene, puppet) = field();
    for (x, z) in [(0.5, 3.0), (1.2, 1.2), (-3.4, 0.0)] {
        scene.pose("Bo").eyes = [x, 65.62, z];
        assert_eq!(screens_at_16_yaws(&mut scene, &puppet), 16);
    }
}

#[test]
fn it_never_overlaps_a_painting() {
    let (mut scene, puppet) = cave([-2, 64, 0], [2, 66, 4]);
    assert!(open(&mut scene, &puppet).is_some());
    scene.world.hanging.push(Cuboid {
        min: [0.0, 65.0, 4.9375],
        max: [1.0, 66.0, 5.0],
    });
    assert_eq!(open(&mut scene, &puppet), None);
}

#[test]
fn it_waits_a_while_for_chunks_that_are_not_loaded() {
    let (mut scene, puppet) = field();
    scene.world.fill([-9, 64, -9], [9, 72, 9], Block::Unknown);
    assert_eq!(open(&mut scene, &puppet), None);
    assert_eq!(scene.client("Ann").transcript(), "");
    scene.seconds(5);
    scene.assert_told("Ann", NO_ROOM);

    assert_eq!(open(&mut scene, &puppet), None);
    scene.world.fill([-9, 64, -9], [9, 72, 9], Block::Air);
    assert!(wall(&mut scene, "Ann").is_some());
}

#[test]
fn a_block_in_the_way_stops_a_click_at_once_and_frees_the_mouse() {
    let (mut scene, puppet) = field();
    open(&mut scene, &puppet);
    assert!(is_catching(&mut scene));
    scene.world.fill([0, 65, 2], [0, 65, 2], Block::Solid);
    assert_eq!(clicks_after_a_press(&mut scene, &puppet), 0);
    assert!(!is_catching(&mut scene));

    scene.look_at("Ann", (10, 10));
    assert_eq!(clicks_after_a_press(&mut scene, &puppet), 1);
    scene.world.fill([0, 65, 2], [0, 65, 2], Block::Passable);
    scene.look_at("Ann", MIDDLE);
    assert_eq!(clicks_after_a_press(&mut scene, &puppet), 1);
}

#[test]
fn nobody_clicks_from_the_next_room() {
    let (mut scene, puppet) = field();
    scene.world.fill([-9, 64, -3], [9, 70, -3], Block::Solid);
    open(&mut scene, &puppet);
    for (z, clicks) in [(-6.5, 0), (-1.5, 1)] {
        scene.pose("Ann").eyes[2] = z;
        scene.look_at("Ann", MIDDLE);
        assert_eq!(clicks_after_a_press(&mut scene, &puppet), clicks);
    }
}

#[test]
fn whoever_walks_away_is_told_once_and_gets_it_back_by_asking() {
    let (mut scene, puppet) = field();
    open(&mut scene, &puppet);
    for _ in 0..300 {
        scene.pose("Ann").eyes[0] -= 0.25;
        scene.tick();
    }
    assert_eq!(wall(&mut scene, "Ann"), None);
    scene.assert_told("Ann", "You have left your screen behind");
    assert_eq!(scene.client("Ann").chat.len(), 1);
    scene.press("Ann", "madang screen");
    assert!(wall(&mut scene, "Ann").unwrap().corner[0] < -70);
    assert_eq!(clicks_after_a_press(&mut scene, &puppet), 1);
}

#[test]
fn someone_who_is_hurt_has_their_mouse_at_once_and_the_screen_back_when_it_is_over() {
    let (mut scene, puppet) = field();
    let before = open(&mut scene, &puppet);
    for _ in 0..3 {
        scene.pose("Ann").flags |= Pose::HURT;
        scene.tick();
        assert!(scene.client("Ann").maps.is_none());
        scene.pose("Ann").flags = Pose::PRESENT;
        scene.seconds(4);
        assert_eq!(clicks_after_a_press(&mut scene, &puppet), 0);
    }
    scene.pose("Ann").yaw = 170.0;
    scene.seconds(2);
    assert_eq!(wall(&mut scene, "Ann"), before);
    assert_eq!(scene.pose("Ann").yaw, 170.0);
}
