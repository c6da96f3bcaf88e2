//! Where a screen stands in the open, checked with a camera of the tests' own.

use madang_engine::{Abilities, Facing, Pose, Screen, View, Wall};
use madang_render::Picture;
use madang_testkit::Scene;

use crate::toys::{Puppet, WHOLE_MAPS};

/// As Madang's own hosts are.
pub(crate) const FULL_HOST: Abilities = Abilities {
    partial_maps: true,
    reads_blocks: true,
    turns_players: true,
    ..WHOLE_MAPS
};

/// The game's HUD in a window of 1920 by 1080, as left, top, right and bottom.
const HUD: [[f64; 4]; 3] = [
    [596.0, 884.0, 1324.0, 1080.0],
    [480.0, 984.0, 1440.0, 1080.0],
    [0.0, 0.0, 1920.0, 68.0],
];

pub(crate) fn blank(columns: u8, rows: u8) -> View {
    View {
        screen: Some(Screen::new(columns, rows, |_| Picture::default())),
        ..View::default()
    }
}

pub(crate) fn wall(scene: &mut Scene, name: &str) -> Option<Wall> {
    scene.ticks(6);
    Some(scene.client(name).maps.as_ref()?.wall)
}

/// Points all over a wall, an eighth of a block apart, and a hair inside its edges.
pub(crate) fn points(wall: Wall) -> Vec<[f64; 3]> {
    let ([right_x, right_z], [back_x, back_z]) = match wall.facing {
        Facing::North => ([-1.0, 0.0], [0.0, 1.0]),
        Facing::South => ([1.0, 0.0], [0.0, -1.0]),
        Facing::East => ([0.0, -1.0], [-1.0, 0.0]),
        Facing::West => ([0.0, 1.0], [1.0, 0.0]),
    };
    let steps = |maps: u8| {
        (0..=maps * 8)
            .map(move |step| (f64::from(step) / 8.0).clamp(0.001, f64::from(maps) - 0.001))
    };
    let [x, y, z] = wall.corner.map(|axis| f64::from(axis) + 0.5);
    let mut points = Vec::new();
    for down in steps(wall.rows) {
        for across in steps(wall.columns) {
            points.push([
                x + right_x * (across - 0.5) + back_x * 7.0 / 16.0,
                y + 0.5 - down,
                z + right_z * (across - 0.5) + back_z * 7.0 / 16.0,
            ]);
        }
    }
    points
}

fn in_window(pose: &Pose, point: [f64; 3]) -> (f64, f64) {
    let (yaw_sin, yaw_cos) = f64::from(pose.yaw).to_radians().sin_cos();
    let (pitch_sin, pitch_cos) = f64::from(pose.pitch).to_radians().sin_cos();
    let along =
        |axis: [f64; 3]| -> f64 { (0..3).map(|i| (point[i] - pose.eyes[i]) * axis[i]).sum() };
    let depth = along([-yaw_sin * pitch_cos, -pitch_sin, yaw_cos * pitch_cos]);
    let right = along([-yaw_cos, 0.0, -yaw_sin]);
    let up = along([-yaw_sin * pitch_sin, pitch_cos, yaw_cos * pitch_sin]);
    assert!(depth > 0.0);
    let focal = 540.0 / 35_f64.to_radians().tan();
    (960.0 + focal * right / depth, 540.0 - focal * up / depth)
}

#[track_caller]
pub(crate) fn assert_clear_of_the_hud(pose: &Pose, wall: Wall) {
    for point in points(wall) {
        let (x, y) = in_window(pose, point);
        let is_in = |[left, top, right, bottom]: [f64; 4]| {
            (left..right).contains(&x) && (top..bottom).contains(&y)
        };
        assert!(
            is_in([0.0, 0.0, 1920.0, 1080.0]) && !HUD.into_iter().any(is_in),
            "{x}, {y} of {wall:?} from {pose:?}"
        );
    }
}

/// Ann asks for her screen at many yaws and places in a block, standing and crouching.
fn from_everywhere(abilities: Abilities, size: (u8, u8), check: impl Fn(&mut Scene, Pose, Wall)) {
    let (mut scene, puppet) = Puppet::start_on(abilities, &["Ann"]);
    for step in 0..160_u8 {
        let share = |of: u8| f64::from(step % of) / f64::from(of);
        let pose = scene.pose("Ann");
        pose.eyes = [
            -8.0 + share(7),
            [65.62, 65.27, 66.12][usize::from(step % 3)],
            3.0 + share(11),
        ];
        pose.yaw = f32::from(step) * 11.25 - 720.0;
        pose.pitch = f32::from(step % 5) * 30.0 - 60.0;
        let before = *pose;
        puppet.show(&mut scene, &["Ann"], &blank(size.0, size.1));
        let wall = wall(&mut scene, "Ann").unwrap_or_else(|| panic!("none for {before:?}"));
        check(&mut scene, before, wall);
        puppet.show(&mut scene, &["Ann"], &View::default());
    }
}

#[test]
fn a_player_is_turned_to_the_middle_of_a_screen_that_no_part_of_the_hud_covers() {
    for size in [(4, 3), (4, 4), (1, 1)] {
        from_everywhere(FULL_HOST, size, |scene, _, wall| {
            let pose = *scene.pose("Ann");
            let points = points(wall);
            let (x, y) = in_window(&pose, points[points.len() / 2]);
            assert!((x - 960.0).hypot(y - 540.0) < 1.0, "{x}, {y}");
            assert_clear_of_the_hud(&pose, wall);
        });
    }
}

#[test]
fn every_pixel_of_a_table_is_at_least_a_pixel_of_the_window() {
    from_everywhere(FULL_HOST, (4, 3), |scene, _, wall| {
        let pose = *scene.pose("Ann");
        for pair in points(wall)[1..32].windows(2) {
            let width = in_window(&pose, pair[1]).0 - in_window(&pose, pair[0]).0;
            assert!(width >= 16.0, "{width} for {pose:?}");
        }
    });
}

#[test]
fn a_host_that_cannot_turn_players_has_the_screen_shifted_to_where_they_face() {
    for size in [(4, 3), (4, 4), (1, 1)] {
        from_everywhere(WHOLE_MAPS, size, |scene, before, wall| {
            assert_eq!(*scene.pose("Ann"), before);
            scene.aim("Ann", (i32::from(size.0) * 64, i32::from(size.1) * 64));
            let pose = *scene.pose("Ann");
            let turn = (pose.yaw - before.yaw + 180.0).rem_euclid(360.0) - 180.0;
            assert!(turn.abs() <= 12.1, "{turn}");
            assert_clear_of_the_hud(&pose, wall);
        });
    }
}

#[test]
fn friends_side_by_side_share_a_wall_unless_one_asks_for_their_own() {
    let (mut scene, puppet) = Puppet::start_on(FULL_HOST, &["Ann", "Bo"]);
    scene.pose("Ann").eyes = [0.2, 65.62, 0.9];
    scene.pose("Bo").eyes = [1.1, 65.62, 0.9];
    puppet.show(&mut scene, &["Ann", "Bo"], &blank(4, 3));
    let shared = wall(&mut scene, "Ann").unwrap();
    assert_eq!(wall(&mut scene, "Bo"), Some(shared));
    scene.command("Bo", "madang screen");
    assert_ne!(wall(&mut scene, "Bo").unwrap(), shared);
}
