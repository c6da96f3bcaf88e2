use crate::{omok, play};

#[test]
fn only_time_beyond_the_turn_comes_off_the_clock() {
    let mut scene = omok("turn=10 clock=1");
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
    let mut scene = omok("turn=10");
    scene.seconds(4);
    scene.quit("Ann");
    assert_eq!(
        scene.client("Bo").bar_text(),
        "Waiting for Ann to come back"
    );
    scene.seconds(50);
    scene.join("Ann");
    assert_eq!(scene.client("Ann").bar_text(), "Your move · 6 s");
    assert!(scene.reading("Ann").contains("Omok"));
}

#[test]
fn staying_away_loses() {
    let mut scene = omok("");
    scene.quit("Ann");
    scene.seconds(61);
    scene.assert_told("Bo", "Bo won! Ann left the table");
    scene.join("Ann");
    scene.assert_told("Ann", "Bo won! Ann left the table");
}

#[test]
fn marking_a_dead_stone_does_not_restart_the_clock() {
    let mut scene = crate::server(&["Ann", "Bo"]);
    scene.command("Ann", "baduk 9 turn=10");
    scene.command("Bo", "baduk join");
    scene.settle();
    play(&mut scene, "a1 e5 pass pass");
    scene.seconds(6);
    scene.command("Ann", "move mark-E5");
    scene.seconds(5);
    scene.assert_told("Bo", "Ann ran out of time");
}
