use madang_table::testing::scene;
use madang_testkit::Scene;

use crate::assert_shown;
use crate::toys::night::Night;
use crate::toys::row::Row;

fn standings(scene: &Scene) -> Vec<(&str, u32, bool)> {
    let standings = scene.results[0].standings.iter();
    standings.map(|it| (&*it.name, it.place, it.won)).collect()
}

/// Each of `players` in turn puts a stone on a row of their own, with time for the opponent.
fn go_round(scene: &mut Scene, players: &[&str], column: char) {
    for (row, name) in (1..).zip(players) {
        scene.seconds(1);
        scene.command(name, &format!("move {column}{row}"));
    }
}

#[test]
fn the_opponent_takes_over_a_leavers_seat_even_across_a_restart() {
    let mut scene = scene::<Row>("party", 4);
    scene.command("Bob", "row leave");
    assert_shown(&mut scene, "Ann", "A bot plays on for Bob.");
    go_round(&mut scene, &["Ann", "Cy", "Dee"], 'a');
    scene.point("Ann", "table-log");
    assert!(scene.reading("Ann").contains("Bob plays"));
    scene.restart();
    for name in ["Ann", "Bob", "Cy", "Dee"] {
        scene.join(name);
    }
    for column in 'b'..='e' {
        go_round(&mut scene, &["Ann", "Cy", "Dee"], column);
    }
    assert_eq!(
        standings(&scene),
        [
            ("Ann", 1, true),
            ("Cy", 2, false),
            ("Dee", 2, false),
            ("Bob", 4, false)
        ]
    );
    assert!(scene.results[0].ranked && scene.client("Bob").maps.is_none());
}

#[test]
fn a_win_in_a_leavers_name_is_no_win_for_them_nor_for_all_the_rest() {
    let mut scene = scene::<Row>("party", 3);
    scene.command("Ann", "row resign");
    scene.command("Ann", "move h8");
    scene.assert_told("Ann", "You are already out of this game.");
    for column in 'a'..='e' {
        go_round(&mut scene, &["Bob", "Cy"], column);
    }
    assert_eq!(
        standings(&scene),
        [("Bob", 1, false), ("Cy", 1, false), ("Ann", 3, false)]
    );
}

#[test]
fn the_last_to_stay_wins_and_the_first_to_go_is_last() {
    let mut scene = scene::<Row>("party turn=5", 4);
    scene.command("Cy", "row stop");
    scene.seconds(5);
    assert_shown(&mut scene, "Bob", "A bot plays on for Ann.");
    let reading = scene.reading("Bob");
    assert!(reading.contains("Ann Out of time") && reading.contains("Cy Resigned"));
    assert!(scene.results.is_empty());
    scene.command("Bob", "row leave");
    assert_eq!(
        standings(&scene),
        [
            ("Dee", 1, true),
            ("Bob", 2, false),
            ("Ann", 3, false),
            ("Cy", 4, false)
        ]
    );
}

#[test]
fn a_team_plays_on_while_one_of_it_stays() {
    let mut scene = scene::<Row>("teams", 4);
    scene.command("Ann", "row leave");
    assert!(scene.results.is_empty());
    scene.command("Cy", "row leave");
    scene.assert_told("Bob", "Bob, Dee won! Cy left the table");
}

#[test]
fn with_no_opponent_the_others_play_on_too() {
    let mut scene = scene::<Night>("", 5);
    scene.command("Cy", "night leave");
    assert_shown(&mut scene, "Ann", "seat is played automatically");
    assert!(scene.results.is_empty());
    scene.seconds(60);
    assert_eq!(standings(&scene)[4], ("Cy", 5, false));
}

#[test]
fn opponents_do_not_play_on_with_nobody_left_to_play_for() {
    let mut scene = scene::<Row>("party bots=3", 1);
    scene.command("Ann", "row resign");
    assert_eq!(standings(&scene), [("Ann", 4, false)]);
}

#[test]
fn a_table_with_no_seat_to_spare_plays_on_to_a_result() {
    let mut scene = scene::<Night>("", 4);
    scene.command("Cy", "night leave");
    scene.seconds(60);
    assert_eq!(standings(&scene)[3], ("Cy", 4, false));
}
