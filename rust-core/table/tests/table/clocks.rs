use crate::{duel, play};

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
