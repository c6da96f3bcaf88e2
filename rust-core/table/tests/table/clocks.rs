use madang_testkit::Scene;

use crate::toys::ante::Ante;
use crate::{duel, play};

/// The times on a player's panel, from the top.
fn clocks(scene: &mut Scene, name: &str) -> Vec<String> {
    let picture = scene.picture(name);
    let lines = picture.lines().map(|(_, line)| line.to_owned());
    lines.filter(|line| line.contains(':')).collect()
}

#[test]
fn both_clocks_are_on_the_screen_and_the_movers_ticks() {
    let mut scene = duel("");
    assert_eq!(clocks(&mut scene, "Bo"), ["10:30", "10:30"]);
    scene.seconds(41);
    assert_eq!(clocks(&mut scene, "Bo"), ["9:49", "10:30"]);
    assert_eq!(scene.client("Bo").bar_text(), "Ann to move · 9:49");
    play(&mut scene, "h8");
    scene.seconds(2);
    assert_eq!(clocks(&mut scene, "Ann"), ["10:19", "10:28"]);
}

#[test]
fn a_second_on_the_clock_is_a_small_patch() {
    let mut scene = duel("");
    scene.client("Bo").pixels_sent = 0;
    scene.seconds(60);
    let each = scene.client("Bo").pixels_sent / 60;
    println!("{each} pixels a second");
    assert!((1..400).contains(&each), "{each}");
}

#[test]
fn a_long_list_of_seats_shows_the_running_clock_and_all_of_them_when_pointed_at() {
    let mut scene = madang_table::testing::scene::<Ante>("", 6);
    assert_eq!(clocks(&mut scene, "Cy"), ["1:30"]);
    scene.point("Cy", "table-seats");
    assert_eq!(clocks(&mut scene, "Cy").len(), 6);
}

#[test]
fn each_move_adds_the_increment_and_a_restart_keeps_it() {
    let mut scene = duel("clock=3 increment=5");
    scene.seconds(2);
    play(&mut scene, "h8 h9");
    scene.restart();
    scene.join("Ann");
    scene.join("Bo");
    assert_eq!(clocks(&mut scene, "Ann"), ["3:03", "3:05"]);
}

#[test]
fn only_time_beyond_the_turn_comes_off_the_clock() {
    let mut scene = duel("turn=10 clock=1");
    scene.seconds(30);
    play(&mut scene, "h8 h9");
    assert_eq!(scene.client("Ann").bar_text(), "Your move · 50 s");
    scene.seconds(49);
    assert!(scene.results.is_empty());
    scene.seconds(1);
    scene.assert_told("Bo", "Bo won! Ann ran out of time");
}

#[test]
fn a_clock_stands_still_while_its_player_is_away() {
    let mut scene = duel("turn=10");
    scene.seconds(4);
    scene.quit("Ann");
    assert_eq!(
        scene.client("Bo").bar_text(),
        "Waiting for Ann to come back"
    );
    scene.seconds(50);
    scene.join("Ann");
    assert_eq!(scene.client("Ann").bar_text(), "Your move · 6 s");
    assert!(scene.reading("Ann").contains("Row"));
}

#[test]
fn staying_away_loses() {
    let mut scene = duel("");
    scene.quit("Ann");
    scene.seconds(61);
    scene.assert_told("Bo", "Bo won! Ann left the table");
    scene.join("Ann");
    scene.assert_told("Ann", "Bo won! Ann left the table");
}
